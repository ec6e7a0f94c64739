import { Worker } from 'node:worker_threads'
import { PoolError } from '@pool/core'

/**
 * A transport that runs the exports of `module`, a file URL, in worker threads.
 * @returns {import('@pool/core').WorkerTransport}
 */
export function threads(module) {
  return {
    takes: 'many',
    unsupported: { maxRss: 'threads share the memory of their process' },

    prepare(input) {
      try {
        return structuredClone(input)
      } catch (cause) {
        throw new PoolError('ERR_POOL_SERIALIZE', cause.message, { cause })
      }
    },

    launch(_context, events) {
      const thread = new Worker(new URL('./thread.js', import.meta.url), { workerData: String(module) })
      const facts = {}
      thread.on('message', ([name, ...args]) => events[name](...args))
      thread.on('error', (error) => Object.assign(facts, { error }))
      thread.on('exit', (exitCode) => events.exit({ ...facts, exitCode }))
      // Core holds the process open for as long as there is work.
      thread.unref()
      return {
        run(jobs) {
          for (const { id, name, payload, attempt } of jobs)
            thread.postMessage(['run', id, name, payload, attempt])
        },
        cancel: (id) => thread.postMessage(['cancel', id]),
        stop: () => thread.postMessage(['stop']),
        kill: () => void thread.terminate(),
      }
    },
  }
}
