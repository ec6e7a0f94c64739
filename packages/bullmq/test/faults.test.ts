import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { inspect } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { eventually, range, rejection } from '../../../test/support.js'
import { describeWithRedis, openQueue, ownRedis, sharedRedis } from './support.js'

const lostAfter = 3000

/** Stands between clients and Redis. `cuts` is asked about each chunk, and may have it lost with its connection. */
async function unreliableLink(port, cuts = () => false) {
  const sockets = new Set()
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port, host: '127.0.0.1', noDelay: true })
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.add(from)
      from.on('data', (chunk) => (cuts(chunk, from === upstream) ? from.destroy() : to.write(chunk)))
      from.on('error', () => {}).on('close', () => to.destroy())
    }
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy()
    server.close()
  })
  return {
    connection: `redis://127.0.0.1:${server.address().port}`,
    /** The connections so far go silent without closing. */
    freeze() {
      for (const socket of sockets) socket.pause()
    },
  }
}

describeWithRedis('machines and submitters that fail', () => {
  const redis = sharedRedis()

  test('when a machine dies, its tasks reject or are retried, and the others serve the queue', async () => {
    const queue = openQueue(redis, { lostAfter })
    const survivor = await queue.machine()
    const wait = queue.pool().task('wait')
    const hold = new AbortController()
    const held = rejection(wait.run({ label: 'held' }, { signal: hold.signal }))
    await eventually(() => expect(queue.labels()).toEqual(['held']))
    const doomed = await queue.machine({ size: 1, concurrency: 2 })
    const lost = rejection(wait.run({ label: 'lost' }))
    const retried = wait.run({ label: 'retried', ms: [50_000, 0] }, { retries: 1 })
    const queued = range(3).map((label) => wait.run({ label, ms: 0 }))
    await eventually(() => expect(queue.labels()).toHaveLength(3))
    doomed.kill('SIGKILL')
    hold.abort()
    await held
    expect(await Promise.all(queued)).toMatchObject(range(3).map(() => ({ machine: survivor.pid })))
    expect(await lost).toMatchObject({
      code: 'ERR_POOL_WORKER_EXITED',
      message: expect.stringContaining('died'),
    })
    expect(await retried).toMatchObject({ machine: survivor.pid, attempt: 2 })
    await eventually(async () => expect([await queue.active(), await queue.waiting()]).toEqual([0, 0]))
    expect(queue.labels().filter((label) => label === 'lost')).toHaveLength(1)
  })

  test('a stalled machine loses its task even with no other machine, cancels it on waking, and serves on', async () => {
    const queue = openQueue(redis, { lostAfter })
    const machine = await queue.machine()
    const pool = queue.pool()
    const lost = rejection(pool.task('wait').run({ label: 'stalled' }))
    await eventually(() => expect(queue.labels()).toEqual(['stalled']))
    machine.kill('SIGSTOP')
    expect(await lost).toMatchObject({ code: 'ERR_POOL_WORKER_EXITED' })
    machine.kill('SIGCONT')
    await pool.task('mark').run('next')
    expect(queue.labels('abort')).toHaveLength(1)
    expect(queue.labels()).toEqual(['stalled', 'next'])
  })

  test('a job that BullMQ requeues while its task runs is not run again', async () => {
    const queue = openQueue(redis, { lostAfter })
    queue.serveHere({ max: 2 })
    const submitter = queue.submitter([['wait', { label: 'once' }]])
    await eventually(() => expect(queue.labels()).toEqual(['once']))
    submitter.kill('SIGSTOP')
    await queue.client.del(await queue.client.keys(`${queue.prefix}*:lock`))
    await eventually(async () => {
      const events = await queue.client.xrange(`${queue.prefix}events`, '-', '+')
      expect(events.flat(2)).toEqual(expect.arrayContaining(['stalled', 'failed']))
    })
    expect(queue.labels()).toEqual(['once'])
  })

  test("a dead submitter's task ends at its timeout, and all that it left expires", async () => {
    const queue = openQueue(redis, { lostAfter })
    queue.serveHere()
    const submitter = queue.submitter([
      ['wait', { label: 'timed' }, { timeout: 1500 }],
      ['mark', 'finished'],
      ['wait', { label: 'endless' }],
      ['mark', 'dropped'],
    ])
    await eventually(async () => expect([queue.labels(), await queue.waiting()]).toEqual([['timed'], 3]))
    submitter.kill('SIGKILL')
    await eventually(() => expect(queue.labels()).toEqual(['timed', 'finished', 'endless']))
    expect(queue.labels('abort')).toEqual([expect.stringContaining('timeout')])

    const own = await queue.client.keys(`${queue.prefix}pool:*:*`)
    expect(own).toHaveLength(2)
    for (const key of own) {
      expect(await queue.client.pttl(key)).toBeGreaterThan(0)
      await queue.client.pexpire(key, 1)
    }
    await eventually(async () => {
      expect(queue.labels('abort')[1]).toContain('no longer waits')
      for (const key of await queue.leftovers()) {
        expect(key).toMatch(/:inbox$/)
        expect(await queue.client.pttl(queue.prefix + key)).toBeGreaterThan(0)
      }
    })
    expect(queue.labels()).not.toContain('dropped')
  })

  test('connections cut at any step lose no result, item or progress report, and run no task twice', async () => {
    let seed = 7
    let cutsLeft = 0
    const { connection } = await unreliableLink(redis.port, () => {
      seed = (seed * 48_271) % 2_147_483_647
      return seed % 15 === 0 && cutsLeft-- > 0
    })
    const queue = openQueue(redis, { connection, lostAfter: 4000 })
    const pool = queue.pool({ min: 1, concurrency: 16 })
    await Promise.all([pool.ready(), queue.serveHere().server.ready(), queue.serveHere().server.ready()])
    cutsLeft = 80
    const steps = []
    const items = []
    const stream = async () => {
      for await (const item of pool.task('count').stream(500)) items.push(item)
    }
    const [outputs] = await Promise.all([
      pool.task('mark').map(range(1000)),
      pool.task('steps').run(200, { onProgress: ({ step }) => steps.push(step - 1) }),
      stream(),
    ])
    expect(cutsLeft).toBeLessThan(60)
    expect([outputs, steps, items]).toEqual([range(1000), range(200), range(500)])
    expect(queue.labels().sort((a, b) => a - b)).toEqual(range(1000))
  })

  test('a connection that goes silent without closing is replaced', async () => {
    const { connection, freeze } = await unreliableLink(redis.port)
    const queue = openQueue(redis)
    queue.serveHere()
    const echo = queue.pool({}, { connection, lostAfter }).task('echo')
    await echo.run(1)
    freeze()
    expect(await echo.run(2)).toBe(2)
  })
})

describeWithRedis('a Redis that fails', () => {
  test('restarts with appendonly lose nothing and repeat nothing', async () => {
    // By default Redis holds writes back, though it has answered them, for as long as an fsync is under way.
    const redis = await ownRedis(['--appendonly', 'yes', '--appendfsync', 'always'])
    const queue = openQueue(redis, { lostAfter: 5000 })
    await Promise.all([queue.machine({ size: 1, concurrency: 2 }), queue.machine()])
    const pool = queue.pool({ concurrency: 64 })
    const long = pool.task('wait').run({ label: -1, ms: 500 })
    const restarts = []
    const onSettled = ({ done }) => {
      if (done % 500 === 100) restarts.push(Promise.all(restarts).then(redis.crash).then(redis.startAgain))
    }
    expect(await pool.task('mark').map(range(1500), { onSettled })).toEqual(range(1500))
    await Promise.all([long, ...restarts])
    expect(queue.labels().sort((a, b) => a - b)).toEqual([-1, ...range(1500)])
  })

  test('a restart without persistence rejects what was lost, and later tasks run', async () => {
    const redis = await ownRedis()
    const queue = openQueue(redis, { lostAfter })
    queue.serveHere()
    const pool = queue.pool()
    const lost = ['running', 'queued'].map((label) => rejection(pool.task('wait').run({ label })))
    await eventually(async () => expect([queue.labels(), await queue.waiting()]).toEqual([['running'], 1]))
    await redis.crash()
    await redis.startAgain()
    for (const error of await Promise.all(lost)) expect(error.message).toContain('appendonly')
    expect(await pool.task('echo').run(1)).toBe(1)
  })

  test('a long outage rejects with the address, is told once by a server, and both recover', async () => {
    const redis = await ownRedis()
    const queue = openQueue(redis, { lostAfter: 2000 })
    queue.serveHere()
    const echo = queue.pool().task('echo')
    await echo.run(1)
    await redis.crash()
    expect(await rejection(echo.run(2))).toMatchObject({
      code: 'ERR_POOL_WORKER_EXITED',
      message: expect.stringMatching(`127.0.0.1:${redis.port}.*has not answered`),
    })
    await eventually(() => expect(queue.errors).toHaveLength(1))
    await redis.startAgain()
    expect(await echo.run(3)).toBe(3)
    expect(queue.errors.splice(0)).toEqual([expect.stringContaining('has not answered')])
  })

  test('a full Redis rejects new tasks, and takes them again once it has room', async () => {
    const queue = openQueue(await ownRedis())
    const echo = queue.pool().task('echo')
    await queue.client.config('SET', 'maxmemory', '1')
    expect(await rejection(echo.run(1))).toMatchObject({ code: 'ERR_POOL_QUEUE_FULL' })
    await queue.client.config('SET', 'maxmemory', '0')
    queue.serveHere()
    expect(await echo.run(2)).toBe(2)
  })

  test('a wrong password is named as the cause and is not shown', async () => {
    const redis = await ownRedis(['--requirepass', 'right'])
    const queue = openQueue(redis, { connection: `redis://:hunter2@127.0.0.1:${redis.port}` })
    const error = await rejection(queue.pool().run(1))
    expect(error).toMatchObject({
      code: 'ERR_POOL_WORKER_START',
      message: expect.stringContaining('WRONGPASS'),
    })
    expect(inspect(error, { depth: 5 })).not.toContain('hunter2')
  })
})
