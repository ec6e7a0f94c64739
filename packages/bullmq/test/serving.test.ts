import { once } from 'node:events'
import { serve } from '@pool/bullmq'
import { countLimit, createPool, rateLimit } from '@pool/core'
import { fork } from '@pool/fork'
import { spawn } from '@pool/spawn'
import { expect, onTestFinished, test } from 'vitest'
import { eventually, range, rejection } from '../../../test/support.js'
import { describeWithRedis, fixture, openQueue, sharedRedis } from './support.js'

describeWithRedis('serving', () => {
  const redis = sharedRedis()

  test('a call through a proxy arrives with its own arguments', async () => {
    const queue = openQueue(redis)
    queue.serveHere()
    expect(await queue.pool().proxy().list(1, [2])).toEqual([1, [2]])
  })

  test('each machine takes what its own limits allow, and the rest stay in Redis', async () => {
    const queue = openQueue(redis)
    const small = queue.serveHere({ max: 4, limits: [countLimit(1)] })
    const large = queue.serveHere({ max: 2, concurrency: 2 })
    const wait = queue.pool().task('wait')
    for (const label of range(9)) wait.run({ label }).catch(() => {})
    await eventually(async () => {
      expect(queue.labels()).toHaveLength(5)
      expect([await queue.active(), await queue.waiting()]).toEqual([5, 4])
      expect([small.pool.stats(), large.pool.stats()]).toMatchObject([
        { running: 1, queued: 0 },
        { running: 4, queued: 0 },
      ])
    })
  })

  test('tasks taken ahead go to another machine when a slow one lands among tiny ones', async () => {
    const queue = openQueue(redis)
    const pool = queue.pool({ concurrency: 2000 })
    const tiny = (labels) => Promise.all(labels.map((label) => pool.task('mark').run(label)))
    const labels = range(1200)
    const before = tiny(labels.slice(0, 600))
    pool
      .task('wait')
      .run({ label: 'slow' })
      .catch(() => {})
    const after = tiny(labels.slice(600))
    await eventually(async () => expect(await queue.waiting()).toBe(1201))
    queue.serveHere()
    await before
    await eventually(async () => expect([await queue.active(), queue.labels().at(-1)]).toEqual([1, 'slow']))
    queue.serveHere()
    await after
    expect(queue.labels().toSorted()).toEqual([...labels, 'slow'].toSorted())
  })

  test('tasks wait for a machine, and the pool says once that there is none', async () => {
    const queue = openQueue(redis)
    const done = queue.pool({}, { lostAfter: 1500 }).task('echo').run(1)
    await eventually(() => expect(queue.errors).toHaveLength(1))
    queue.serveHere()
    expect(await done).toBe(1)
    expect(queue.errors.splice(0)).toEqual([expect.stringContaining('no machine')])
  })

  test('a rate limit of the serving pool holds', async () => {
    const queue = openQueue(redis)
    queue.serveHere({ limits: [rateLimit({ count: 2, per: 600_000 })] })
    const mark = queue.pool().task('mark')
    const runs = range(5).map((label) => mark.run(label))
    await Promise.all(runs.slice(0, 2))
    await eventually(async () => expect([await queue.active(), await queue.waiting()]).toEqual([0, 3]))
    expect(queue.labels()).toEqual([0, 1])
    queue.serveHere()
    await Promise.all(runs)
  })

  test('a paused pool takes nothing until it is resumed', async () => {
    const queue = openQueue(redis)
    const { pool, server } = queue.serveHere()
    pool.pause()
    await server.ready()
    const done = queue.pool().task('echo').run(1)
    await eventually(async () => expect(await queue.waiting()).toBe(1))
    pool.resume()
    expect(await done).toBe(1)
  })

  test('a pool whose shared limit is held by an idle neighbour still gets its turn', async () => {
    const queue = openQueue(redis)
    const limits = [countLimit(1)]
    const neighbour = createPool(fork(fixture('tasks.js')), { min: 1, limits, globalLimit: false })
    onTestFinished(() => neighbour.destroy())
    await neighbour.ready()
    queue.serveHere({ limits })
    expect(await queue.pool().task('echo').run(1)).toBe(1)
  })

  test('a spawn pool serves commands: results, failures and lines', async () => {
    const queue = openQueue(redis)
    queue.serveHere(
      { max: 2 },
      spawn((code) => [process.execPath, '-e', code]),
    )
    const pool = queue.pool()
    const outputs = await pool.map(range(4).map((number) => `process.stdout.write('${number}')`))
    expect(outputs.map(({ stdout }) => stdout)).toEqual(['0', '1', '2', '3'])
    expect(await rejection(pool.run('process.exit(7)'))).toMatchObject({
      code: 'ERR_POOL_COMMAND_FAILED',
      exitCode: 7,
    })
    const lines = []
    for await (const line of pool.stream('for (let i = 0; i < 100; i++) console.log(String(i))'))
      lines.push(line)
    expect(lines).toEqual(range(100).map(String))
  })

  test('close finishes running tasks, leaves the rest to others, and lets the process end', async () => {
    const queue = openQueue(redis)
    const leaving = await queue.machine()
    const wait = queue.pool().task('wait')
    const runs = [wait.run({ label: 'running', ms: 1500 }), wait.run({ label: 'queued', ms: 0 })]
    await eventually(() => expect(queue.labels()).toEqual(['running']))
    leaving.send('close')
    expect(await leaving.exited).toEqual([0, null])
    queue.serveHere()
    expect(await Promise.all(runs)).toMatchObject([{ machine: leaving.pid }, { machine: process.pid }])
  })

  test('closing in the middle of a burst loses and repeats nothing', async () => {
    const queue = openQueue(redis)
    const first = queue.serveHere()
    const second = queue.serveHere()
    const onSettled = ({ done }) => {
      if (done === 300) void first.server.close()
      if (done === 600) second.pool.close().then(() => queue.serveHere())
    }
    expect(await queue.pool().task('mark').map(range(2500), { onSettled })).toEqual(range(2500))
    expect(queue.labels().sort((a, b) => a - b)).toEqual(range(2500))
  })

  test('a serving pool that is destroyed counts as a lost worker, which retries covers', async () => {
    const queue = openQueue(redis)
    const { pool } = queue.serveHere()
    const run = queue
      .pool({ retries: 1 })
      .task('wait')
      .run({ label: 'task', ms: [50_000, 0] })
    await eventually(() => expect(queue.labels()).toHaveLength(1))
    await pool.destroy()
    queue.serveHere()
    expect(await run).toMatchObject({ attempt: 2 })
  })

  test('a machine whose workers cannot start leaves the tasks to the others, and says so', async () => {
    const queue = openQueue(redis)
    const sound = queue.serveHere()
    const broken = queue.serveHere({ max: 4 }, fork(fixture('broken.js')))
    await Promise.all([sound.server.ready(), broken.server.ready()])
    const pool = queue.pool()
    const controller = new AbortController()
    pool
      .task('wait')
      .run({ label: 'first' }, { signal: controller.signal })
      .catch(() => {})
    await eventually(() => expect(queue.labels()).toEqual(['first']))
    const marks = pool.task('mark').map(range(20))
    await eventually(() => expect(broken.pool.stats().died).toBeGreaterThan(4))
    controller.abort()
    expect(await marks).toEqual(range(20))
    await broken.server.close()
    expect(queue.errors.splice(0)).toEqual([expect.stringContaining('badly deployed')])
  })

  test('tasks reject when no machine can start a worker', async () => {
    const queue = openQueue(redis)
    const machines = range(2).map(() => queue.serveHere({}, fork(fixture('broken.js'))))
    await Promise.all(machines.map(({ server }) => server.ready()))
    const pool = queue.pool()
    for (const error of await Promise.all(range(4).map((input) => rejection(pool.run(input)))))
      expect(error).toMatchObject({ code: 'ERR_POOL_WORKER_START' })
    queue.errors.length = 0
  })

  test('a command that can start nowhere rejects while other tasks keep the machines fit', async () => {
    const queue = openQueue(redis)
    const transport = spawn((program) => [program, '--version'])
    const machines = range(2).map(() => queue.serveHere({ max: 2 }, transport))
    await Promise.all(machines.map(({ server }) => server.ready()))
    const pool = queue.pool()
    let error: unknown
    void rejection(pool.run('no-such-program')).then((failure) => {
      error = failure
    })
    while (error === undefined) await pool.map(range(4).map(() => process.execPath))
    expect(error).toMatchObject({ code: 'ERR_POOL_WORKER_START' })
    queue.errors.length = 0
  })

  test('a server whose database does not exist does not serve database 0 instead', async () => {
    const queue = openQueue(redis)
    const pool = createPool(fork(fixture('tasks.js'))).on('error', () => {})
    const server = serve(pool, { ...queue.options, connection: `${redis.url}/99` })
    onTestFinished(() => Promise.all([server.close(), pool.destroy()]).then(() => {}))
    await expect(server.ready()).rejects.toThrow('DB index')
    const refusals = async () =>
      Number(/cmdstat_select:calls=(\d+)/.exec(await queue.client.info('commandstats'))?.[1])
    await eventually(async () => expect(await refusals()).toBeGreaterThan(12))
    expect(await queue.client.keys(`${queue.prefix}*`)).toEqual([])
  })

  test('close does not wait for ever on a stream that nobody reads', async () => {
    const queue = openQueue(redis, { lostAfter: 2000 })
    const { server } = queue.serveHere()
    const items = queue.pool().task('count').stream(Number.POSITIVE_INFINITY)
    await items.next()
    await server.close()
    const drain = async () => {
      for await (const _ of items);
    }
    expect(await rejection(drain())).toMatchObject({ message: expect.stringContaining('shut down') })
  })

  test('a script that ends without close exits once its tasks are done, and leaves no key', async () => {
    const queue = openQueue(redis)
    queue.serveHere()
    const script = queue.submitter([['echo', 'done']])
    script.channel.unref()
    const [output] = await once(script.stdout, 'data')
    expect(JSON.parse(output)).toEqual(['done'])
    expect(await script.exited).toEqual([0, null])
    await eventually(async () => expect(await queue.leftovers()).toEqual([]))
  })
})
