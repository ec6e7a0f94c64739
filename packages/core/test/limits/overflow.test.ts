import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { countLimit, createPool, rateLimit, type TaskEvents } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'
import { describe, expect, onTestFinished } from 'vitest'
import { range } from '../../../../test/support.js'
import { inBackground, now, setUp, sleep, test, track } from '../support.js'

/** A limit on running tasks. */
function oneTaskAtATime() {
  let running = 0
  return {
    checkTask: () => (running > 0 ? 'one at a time' : undefined),
    taskStarted: () => running++,
    taskEnded: () => running--,
  }
}

function overflows() {
  const published = []
  const note = (message) => published.push(message)
  subscribe('pool:worker:overflow', note)
  onTestFinished(() => unsubscribe('pool:worker:overflow', note))
  return published
}

async function pipe(source, sink, options?) {
  const outputs = []
  for await (const item of source.task('count').stream(100, options))
    outputs.push(await sink.run(item, options))
  expect(outputs).toEqual(range(100))
}

const deadlock = (pattern) => [{ code: 'ERR_POOL_DEADLOCK', message: expect.stringMatching(pattern) }]

describe.each(['many', 'one'])('with workers that take %s', (takes) => {
  describe('a stream whose consumer awaits a task', () => {
    test("gets an overflow worker after a second, under the pool's own max, and that worker leaves", async () => {
      const published = overflows()
      const { pool, fake, starts } = setUp({ max: 1, keepAlive: 60_000 }, { takes })
      await pipe(pool, pool)
      expect(starts.find(({ id }) => id === 0).at).toBeGreaterThanOrEqual(1000)
      expect(now()).toBeLessThan(2000)
      expect(published[0]).toMatchObject({ pool, cause: 'stream', worker: { id: 2 } })
      await sleep(1100)
      expect(fake.workers.map(({ id }) => id)).toEqual(takes === 'many' ? [1] : [])
      expect(pool.faults).toEqual([])
    })

    for (const [name, limit] of Object.entries({ workers: () => countLimit(1), tasks: oneTaskAtATime })) {
      test(`of another pool gets one under a shared limit on ${name}`, async () => {
        const limits = [limit()]
        await pipe(setUp({ limits }, { takes }).pool, setUp({ limits }, { takes }).pool)
        expect(now()).toBeLessThan(3000)
      })
    }

    test('gets one though the stream has credit left', async () => {
      async function* quiet(_, { signal }) {
        yield 1
        await sleep(100_000, signal)
      }
      const { pool } = setUp({ max: 1 }, { takes, tasks: { quiet } })
      await pool.task('quiet').stream().next()
      expect(await pool.run(2)).toBe(2)
      expect(now()).toBeLessThan(1100)
    })

    test('gets one for a task that was queued before the stream began', async () => {
      const { pool } = setUp({ max: 1 }, { takes })
      pool.pause()
      const older = pool.run('older', { priority: -1 })
      await sleep(10)
      const first = pool.task('count').stream(100).next()
      pool.resume()
      await first
      expect(await older).toBe('older')
    })

    test('gets it for that task, and not for the streams and batches that wait too', async () => {
      const { pool } = setUp({ max: 2 }, { takes })
      inBackground(pool.map(range(1e6), { priority: -1 }))
      await sleep(5)
      await Promise.all(range(10).map(() => pipe(pool, pool)))
      expect(now()).toBeLessThan(8000)
      expect(pool.faults).toEqual([])
    })

    test('is named in an error event when one overflow worker is not enough', async () => {
      const { pool, fake } = setUp({ max: 1 }, { takes })
      for (const _ of range(2)) await pool.task('count').stream(100).next()
      inBackground(pool.run(1))
      await sleep(60_000)
      expect(fake.workers).toHaveLength(2)
      expect(pool.faults).toMatchObject(deadlock(/max of 1 worker.*consumer of a stream.*raise the limit/))
    })
  })

  describe('a task that is submitted inside onRequest', () => {
    test('overflows at once, at any depth', async () => {
      const published = overflows()
      const onRequest = async (depth) => {
        await sleep(1)
        return depth === 0 ? pool.run('bottom') : pool.task('ask').run(depth - 1)
      }
      const { pool } = setUp({ max: 1, onRequest }, { takes })
      const answers = await Promise.all([3, 1].map((depth) => pool.task('ask').run(depth)))
      expect(answers).toEqual(['bottom', 'bottom'])
      expect(now()).toBeLessThan(100)
      expect(new Set(published.map(({ cause }) => cause))).toEqual(new Set(['request']))
    })

    test('gets one overflow worker for each worker that waits, however many tasks it submits', async () => {
      const onRequest = () => pool.map(range(20).map((id) => ({ id, ms: 10 })))
      const { pool, fake } = setUp({ max: 2, onRequest }, { takes })
      const all = pool.task('ask').map(range(2))
      await sleep(100)
      expect(fake.workers).toHaveLength(4)
      expect(await all).toEqual([range(20), range(20)])
    })

    test('overflows when two pools wait for each other', async () => {
      const [a, b] = range(2).map(
        (index) =>
          setUp({ max: 1, onRequest: (id) => sleep(10).then(() => [b, a][index].run(id)) }, { takes }).pool,
      )
      expect(await Promise.all([a.task('ask').run(1), b.task('ask').run(2)])).toEqual([1, 2])
      expect(now()).toBeLessThan(100)
    })

    test("waits for another pool's max when that pool is only busy", async () => {
      const { pool: gpu, starts } = setUp({ max: 1 }, { takes })
      const { pool } = setUp({ onRequest: (id) => gpu.run(id) }, { takes })
      await Promise.all([gpu.run({ id: 'long', ms: 10_000 }), pool.task('ask').run('asked')])
      expect(starts[1].at).toBeGreaterThanOrEqual(10_000)
      expect([...gpu.faults, ...pool.faults]).toEqual([])
    })

    test('still keeps to a rate limit', async () => {
      const limits = [rateLimit({ count: 1, per: 2000 })]
      const { pool, starts } = setUp({ max: 1, limits, onRequest: (id) => pool.run(id) }, { takes })
      expect(await pool.task('ask').run(1)).toBe(1)
      expect(starts[0].at).toBeGreaterThanOrEqual(2000)
    })
  })

  test('an onRequest that is only slow gets no overflow worker', async () => {
    const { pool, fake } = setUp({ max: 1, onRequest: (id) => sleep(3000).then(() => id) }, { takes })
    const all = pool.task('ask').map(range(5))
    for (const _ of range(140)) {
      await sleep(100)
      expect(fake.workers.length).toBeLessThanOrEqual(1)
    }
    expect(await all).toEqual(range(5))
    expect(pool.faults).toEqual([])
  })

  test('an onRequest that awaits a task from outside it is named in an error event, once', async () => {
    const { pool, fake } = setUp({ max: 1, onRequest: () => outside }, { takes })
    inBackground(pool.task('ask').run(1))
    const outside = pool.run(2)
    await sleep(60_000)
    expect(fake.workers).toHaveLength(1)
    expect(pool.faults).toMatchObject(deadlock(/onRequest.*submit them inside it/))
  })
})

test('a task that onRequest does not await is an ordinary task', async () => {
  const { pool } = setUp(
    { max: 1, onRequest: () => void sleep(10).then(() => pool.run(1)) },
    { tasks: { askThenWork: (_, { worker }) => worker.request().then(() => sleep(5000)) } },
  )
  await pool.task('askThenWork').run()
  await pool.idle()
  expect(pool.stats()).toMatchObject({ spawned: 1, completed: 2 })
})

test('workers that ask for a task of their own pool as they start are not multiplied', async () => {
  const { pool } = setUp(
    { max: 1, startTimeout: 1000, onRequest: () => pool.run(1) },
    { onStart: (worker) => worker.request() },
  )
  await expect(pool.run(0)).rejects.toMatchObject({ code: 'ERR_POOL_WORKER_START' })
  expect(pool.stats().spawned).toBeLessThanOrEqual(4)
})

test('a job that waits for its stdin source counts as waiting on the parent', async () => {
  const fake = fakeTransport({ tasks: { default: (ms) => sleep(ms) } })
  let reports: TaskEvents
  const launch = (context, events) => {
    reports ??= events
    return fake.launch(context, events)
  }
  const pool = track(createPool({ ...fake, launch }, { max: 1 }))
  inBackground(pool.run(100_000))
  const behind = pool.run(0)
  await sleep(5000)
  reports.waiting(1, true)
  await behind
  expect(now()).toBeCloseTo(6000, -2)
})

test('a consumer that is only slow gets no overflow worker', async () => {
  const { pool } = setUp({ max: 1 })
  for await (const item of pool.task('count').stream(100)) {
    if (item === 0) pool.run(1)
    await sleep(900)
  }
  await pool.idle()
  expect(pool.stats().spawned).toBe(1)
})

test('a stalled stream gets none while another worker makes progress', async () => {
  const { pool } = setUp({ max: 2 })
  await pool.task('count').stream(100).next()
  await pool.map(range(3).map((id) => ({ id, ms: 5000 })))
  expect(pool.stats().spawned).toBe(2)
})

test('a pool whose one worker is stalled gets a turn at a count limit that a busy pool shares', async () => {
  const limits = [countLimit(2)]
  const [piping, busy] = [setUp({ limits }), setUp({ limits })]
  inBackground(busy.pool.map(range(100_000).map((id) => ({ id, ms: 20 }))))
  await pipe(piping.pool, piping.pool)
  expect(now()).toBeLessThan(2000)
})

describe.each([1, 2])('a key whose worker waits on the parent, with max %i', (max) => {
  test('moves when the consumer of its stream waits for it, and says so', async () => {
    const { pool } = setUp({ max })
    await pipe(pool, pool, { key: 'a' })
    expect(now()).toBeLessThan(5000)
    expect(pool.faults).toMatchObject(deadlock(/Keys were moved/))
  })

  test('moves at once when the answer to its request waits for it', async () => {
    const { pool } = setUp({ max, onRequest: (id) => pool.run(id, { key: 'a' }) })
    expect(await pool.task('ask').run(5, { key: 'a' })).toBe(5)
    expect(now()).toBeLessThan(100)
  })

  test('stays while the parent is only slow', async () => {
    const { pool, starts } = setUp({ max, onRequest: () => sleep(3000) })
    const asking = pool.task('ask').run(0, { key: 'a' })
    await sleep(100)
    await Promise.all([asking, pool.run(1, { key: 'a' })])
    expect(starts).toMatchObject([{ worker: 1 }])
    expect(pool.faults).toEqual([])
  })
})

test('a key moves when a limit that stalled workers fill keeps its worker idle', async () => {
  const limits = [oneTaskAtATime()]
  const [source, sink] = [setUp({ limits }), setUp({ limits, size: 1 })]
  await sink.pool.run(0, { key: 'a' })
  await source.pool.task('count').stream(100).next()
  expect(await sink.pool.run(1, { key: 'a' })).toBe(1)
})
