import { bullmq } from '@pool/bullmq'
import { createPool, PoolError } from '@pool/core'
import { Queue } from 'bullmq'
import { Redis } from 'ioredis'
import { expect, onTestFinished, test } from 'vitest'
import { eventually, range, rejection } from '../../../test/support.js'
import { describeWithRedis, openQueue, sharedRedis } from './support.js'

describeWithRedis('tasks through a queue', () => {
  const redis = sharedRedis()

  test('two machines share a burst, each task runs once, and nothing is left in Redis', async () => {
    const queue = openQueue(redis)
    const machines = await Promise.all([queue.machine(), queue.machine()])
    const [first, second] = [queue.pool(), queue.pool()]
    const inputs = range(3000)
    const outputs = await Promise.all([
      first.task('mark').map(inputs.slice(0, 1500)),
      Promise.all(inputs.slice(1500).map((input) => second.task('mark').run(input))),
    ])
    expect(outputs.flat()).toEqual(inputs)
    expect(queue.labels().sort((a, b) => a - b)).toEqual(inputs)
    expect(new Set(queue.log('start').map(({ machine }) => machine))).toEqual(
      new Set(machines.map(({ pid }) => pid)),
    )
    await eventually(async () => {
      for (const key of await queue.leftovers()) {
        expect(key).toMatch(/:inbox$/)
        expect(await queue.client.xlen(queue.prefix + key)).toBe(0)
      }
    })
    await Promise.all([first.close(), second.close()])
    expect(await queue.leftovers()).toEqual([])
  })

  test('values cross as they do with fork', async () => {
    const queue = openQueue(redis)
    queue.serveHere()
    const echo = queue.pool().task('echo')
    const cycle = { map: new Map([[1n, new Set([Number.NaN, -0])]]), when: new Date(5), text: '\ud800日本語' }
    Object.assign(cycle, { cycle })
    for (const value of [undefined, null, '', cycle, new Float32Array([0.5]), Buffer.from([0, 255])])
      expect(await echo.run(value)).toStrictEqual(value)
    const large = range(3).map((fill) => Buffer.alloc(5 * 2 ** 20, fill))
    expect((await echo.map(large)).map((bytes, index) => bytes.equals(large[index]))).toEqual([
      true,
      true,
      true,
    ])
  })

  test('errors arrive as they do with fork, and fail only their own task', async () => {
    const queue = openQueue(redis)
    queue.serveHere()
    const pool = queue.pool()
    const thrown = await rejection(pool.task('fail').run({ status: 418 }))
    expect(thrown).toBeInstanceOf(RangeError)
    expect(thrown).toMatchObject({ message: 'out of cheese', status: 418, cause: { message: 'no milk' } })
    expect(thrown.stack).toContain('fixtures/tasks.js')
    for (const value of [undefined, 'text', { code: 'ERR_POOL_CLOSED' }])
      expect(await rejection(pool.task('raise').run(value))).toEqual(value)

    const failures = await Promise.all(
      [
        pool.task('echo').run({ callback() {} }),
        pool.task('unsendable').run(),
        pool.task('missing').run(),
        pool.run({ act: 'crash', value: 3 }, { retries: 1 }),
      ].map(rejection),
    )
    for (const failure of failures) expect(failure).toBeInstanceOf(PoolError)
    expect(failures).toMatchObject([
      { code: 'ERR_POOL_SERIALIZE', message: expect.stringContaining('callback') },
      { code: 'ERR_POOL_SERIALIZE', message: expect.stringContaining('callback') },
      { code: 'ERR_POOL_UNKNOWN_TASK' },
      { code: 'ERR_POOL_WORKER_EXITED', exitCode: 3, attempts: 2 },
    ])
    expect(await pool.task('echo').run(1)).toBe(1)
    expect(pool.stats()).toMatchObject({ spawned: 1, died: 0 })
  })

  test('progress arrives whole, in order and before the result', async () => {
    const queue = openQueue(redis)
    queue.serveHere()
    const seen = []
    await queue
      .pool()
      .task('steps')
      .run(50, { onProgress: (value) => seen.push(value) })
    expect(seen).toEqual(range(50).map((index) => ({ step: index + 1, at: new Date(index + 1) })))
  })

  test('any finite priority counts, higher first, and equal ones keep their order', async () => {
    const queue = openQueue(redis)
    const now = Date.now()
    const ranked = [Number.MAX_VALUE, now + 1, now, 2 ** 21, 1, 0.2, 0.1, 1e-300]
    const priorities = [...ranked, 0, -1e-9, -0.1, -0.2, -1, -now, -now - 1, -Number.MAX_VALUE]
    const pool = queue.pool()
    const done = []
    for (const round of [0, 1]) {
      for (const priority of priorities.toReversed()) {
        done.push(pool.task('mark').run(`${priority} ${round}`, { priority }))
        await eventually(async () => expect(await queue.waiting()).toBe(done.length))
      }
    }
    queue.serveHere()
    await Promise.all(done)
    expect(queue.labels()).toEqual(priorities.flatMap((priority) => [`${priority} 0`, `${priority} 1`]))
  })

  test('the timeout counts from the start, not from the wait in Redis, and spares other tasks', async () => {
    const queue = openQueue(redis)
    await queue.serveHere({ max: 2, min: 2 }).pool.ready()
    const wait = queue.pool().task('wait')
    const long = wait.run({ label: 'long', ms: 1600 })
    const late = rejection(wait.run({ label: 'late' }, { timeout: 1200 }))
    const queued = wait.run({ label: 'queued', ms: 0 }, { timeout: 1000 })
    expect(await late).toMatchObject({ code: 'ERR_POOL_TIMEOUT' })
    expect(await Promise.all([long, queued])).toMatchObject([{ label: 'long' }, { label: 'queued' }])
    expect(queue.labels('abort')).toEqual([expect.stringContaining('timeout')])
  })

  test('a retry after a timeout waits until the blocked attempt is gone', async () => {
    const queue = openQueue(redis)
    await queue.serveHere({ max: 2, min: 2 }).pool.ready()
    const options = { timeout: 1000, retries: { count: 1, delay: 0 } }
    expect(await queue.pool().task('spinOnce').run('spin', options)).toEqual({ overlaps: false })
  })

  test('an abort removes a queued task, and reaches a running one with its reason', async () => {
    const queue = openQueue(redis)
    queue.serveHere()
    const pool = queue.pool()
    const [running, queued, unsent] = range(3).map(() => new AbortController())
    const run = (label, { signal }) => rejection(pool.task('wait').run({ label }, { signal }))
    const failures = [run('running', running), run('queued', queued)]
    const spared = pool.task('mark').run('spared')
    await eventually(() => expect(pool.stats()).toMatchObject({ running: 1, queued: 2 }))
    await eventually(() => expect(queue.labels()).toEqual(['running']))
    failures.push(run('unsent', unsent))
    unsent.abort(new Error('at once'))
    queued.abort(new Error('not needed'))
    await eventually(async () => expect(await queue.waiting()).toBe(1))
    running.abort(new Error('enough'))
    expect(await Promise.all(failures)).toEqual([running, queued, unsent].map(({ signal }) => signal.reason))
    await spared
    expect(queue.labels()).toEqual(['running', 'spared'])
    expect(queue.labels('abort')).toEqual(['enough'])
    expect(pool.stats()).toMatchObject({ spawned: 1, died: 0 })
  })

  test('destroy cancels running tasks and empties the queue', async () => {
    const queue = openQueue(redis)
    queue.serveHere()
    const pool = queue.pool()
    const failures = range(300).map((label) => rejection(pool.task('wait').run({ label })))
    await eventually(() => expect(queue.labels()).toEqual([0]))
    await pool.destroy()
    for (const failure of await Promise.all(failures)) expect(failure.code).toBe('ERR_POOL_CLOSED')
    expect(await queue.waiting()).toBe(0)
    await eventually(() => expect(queue.labels('abort')).toHaveLength(1))
    expect(queue.labels()).toEqual([0])
  })

  test('pause takes back what waits in Redis, and resume runs it in order', async () => {
    const queue = openQueue(redis)
    const pool = queue.pool()
    const done = Promise.all(range(20).map((label) => pool.task('mark').run(label)))
    await eventually(async () => expect(await queue.waiting()).toBe(20))
    pool.pause()
    await eventually(async () => expect(await queue.waiting()).toBe(0))
    queue.serveHere()
    await queue.pool().task('mark').run('other')
    expect(queue.labels()).toEqual(['other'])
    pool.resume()
    await done
    expect(queue.labels()).toEqual(['other', ...range(20)])
  })

  test('a stream delivers every item in order, and leaving it ends the task', async () => {
    const queue = openQueue(redis)
    queue.serveHere()
    const count = queue.pool().task('count')
    const items = []
    for await (const item of count.stream(20_000)) items.push(item)
    expect(items).toEqual(range(20_000))
    for await (const item of count.stream(Number.POSITIVE_INFINITY)) if (item === 3) break
    await eventually(() => expect(queue.labels('end')).toHaveLength(2))
    expect(await count.run(3)).toEqual([0, 1, 2])
  })

  test("a paused stream holds its task back, yet its consumer can run a task on the machine's only worker", async () => {
    const queue = openQueue(redis)
    queue.serveHere()
    const pool = queue.pool()
    for await (const _ of pool.task('noted').stream(100_000)) {
      expect(await pool.task('echo').run('nested')).toBe('nested')
      expect(queue.labels('yield').length).toBeLessThan(200)
      break
    }
  })

  test("a job that someone removes rejects, and BullMQ's own tools see and pause the queue", async () => {
    const queue = openQueue(redis, { prefix: 'custom' })
    const admin = new Queue(queue.options.queue, { connection: queue.client, prefix: 'custom' })
    onTestFinished(() => admin.close())
    await admin.pause()
    await queue.serveHere().server.ready()
    const pool = queue.pool({}, { lostAfter: 3000 })
    const removed = rejection(pool.task('mark').run('removed'))
    const kept = pool.task('echo').run('kept')
    await eventually(async () => expect(await admin.getJobCounts('prioritized')).toEqual({ prioritized: 2 }))
    await (await admin.getPrioritized()).find(({ name }) => name === 'mark').remove()
    expect(await removed).toMatchObject({
      code: 'ERR_POOL_WORKER_EXITED',
      message: expect.stringContaining('removed'),
    })
    await admin.resume()
    expect(await kept).toBe('kept')
  })

  test('connects by URL, by options, or like an ioredis client, which it leaves open', async () => {
    const queue = openQueue(redis)
    queue.serveHere()
    const client = new Redis(redis.url)
    onTestFinished(() => client.disconnect())
    for (const connection of [
      new URL(redis.url),
      { url: redis.url },
      { host: '127.0.0.1', port: redis.port },
      client,
    ]) {
      const pool = createPool(bullmq({ ...queue.options, connection }))
      expect(await pool.task('echo').run(1)).toBe(1)
      await pool.close()
    }
    expect(await client.ping()).toBe('PONG')
  })

  test('messages, requests and reload throw clearly', async () => {
    const pool = openQueue(redis).pool({ min: 1 })
    await pool.ready()
    expect(() => pool.broadcast('hello')).toThrow(/messages/)
    await expect(pool.workers[0].request('hello')).rejects.toThrow(/requests/)
    await expect(pool.reload()).rejects.toThrow(/Reload the serving pools/)
  })
})
