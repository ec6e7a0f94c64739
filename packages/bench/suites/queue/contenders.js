import { fileURLToPath } from 'node:url'

const queue = 'bench'
const same = (value) => value

/** Each contender's two halves. Both resolve once they are connected, and give a way to close them. */
export const contenders = {
  '@pool/bullmq': {
    async serve(connection) {
      const [{ serve }, { createPool }, { fork }] = await Promise.all([
        import('@pool/bullmq'),
        import('@pool/core'),
        import('@pool/fork'),
      ])
      const pool = createPool(fork(new URL('./tasks.js', import.meta.url)), { size: 2 })
      const server = serve(pool, { queue, connection })
      await Promise.all([pool.ready(), server.ready()])
      return () => server.close().then(() => pool.close())
    },
    async submit(connection) {
      const [{ bullmq }, { createPool }] = await Promise.all([import('@pool/bullmq'), import('@pool/core')])
      const pool = createPool(bullmq({ queue, connection }))
      return {
        runAll: (inputs) => Promise.all(inputs.map((input) => pool.run(input))),
        close: () => pool.close(),
      }
    },
  },

  'BullMQ sandboxed': {
    async serve(connection, setting) {
      const { Worker } = await import('bullmq')
      const processor = fileURLToPath(new URL('./processor.js', import.meta.url))
      const worker = new Worker(queue, processor, {
        connection,
        concurrency: Number.parseInt(setting, 10),
        removeOnComplete: { count: 0 },
      })
      await worker.waitUntilReady()
      return () => worker.close()
    },
    // Bulk adds and one listener for all results: `add` with `waitUntilFinished` for each job is slower.
    async submit(connection, { toJson = same, fromJson = same }) {
      const { Queue, QueueEvents } = await import('bullmq')
      // Results travel in the event stream, which must not be trimmed before they are read.
      const jobs = new Queue(queue, { connection, streams: { events: { maxLen: 100_000 } } })
      const events = new QueueEvents(queue, { connection, lastEventId: '0' })
      const waiting = new Map()
      let lastId = 0
      events.on('completed', ({ jobId, returnvalue }) => waiting.get(jobId).resolve(fromJson(returnvalue)))
      events.on('failed', ({ jobId, failedReason }) => waiting.get(jobId).reject(new Error(failedReason)))
      await Promise.all([jobs.waitUntilReady(), events.waitUntilReady()])

      async function runAll(inputs) {
        const outputs = []
        const chunk = Math.ceil(inputs.length / 16)
        for (let start = 0; start < inputs.length; start += chunk) {
          const bulk = inputs.slice(start, start + chunk).map((input) => {
            const jobId = `job-${++lastId}`
            outputs.push(new Promise((resolve, reject) => waiting.set(jobId, { resolve, reject })))
            return { name: 'default', data: { input: toJson(input) }, opts: { jobId } }
          })
          await jobs.addBulk(bulk)
        }
        return Promise.all(outputs)
      }
      return { runAll, close: () => Promise.all([jobs.close(), events.close()]) }
    },
  },
}
