import { createRequire } from 'node:module'
import { countLimit, createPool, globalLimit, PoolError, rateLimit } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'
import { expect, vi } from 'vitest'
import { range, rejection } from '../../../../test/support.js'
import { inBackground, now, setUp, setUpServers, sleep, test, track } from '../support.js'

const work = (count, ms = 100) => range(count).map((id) => ({ id, ms }))

test("the global limit caps a pool's own max and size, unless the pool opts out", async () => {
  const capped = setUp({ size: 8 })
  const free = setUp({ size: 6, globalLimit: false })
  const servers = setUpServers({ size: 5 })
  await Promise.all([capped, free, servers].map(({ pool }) => pool.ready()))
  expect([capped, free, servers].map(({ fake }) => fake.workers.length)).toEqual([4, 6, 5])
  inBackground(capped.pool.map(work(20)))
  await sleep(10)
  expect(capped.pool.stats().limitedBy).toBe('the global limit of 4 workers')
})

test('lowering the global limit retires workers as they finish, and raising it starts more', async () => {
  const { pool, fake } = setUp()
  const all = pool.map(work(100))
  const sizes = []
  for (const change of [{}, { background: true }, { max: 2 }, { max: 1 }, { max: 5, background: false }]) {
    Object.assign(globalLimit, change)
    await sleep(250)
    sizes.push(fake.workers.length)
  }
  expect(sizes).toEqual([4, 3, 1, 1, 5])
  expect(await all).toEqual(range(100))
  expect(() => Object.assign(globalLimit, { max: 0 })).toThrow(/globalLimit.max/)
})

test('two copies of core share the global limit and recognise each other’s errors', async () => {
  const required = createRequire(import.meta.url)('@pool/core')
  expect(required.createPool).not.toBe(createPool)
  expect(required.globalLimit).toBe(globalLimit)
  const imported = setUp()
  const fake = fakeTransport({ tasks: { default: ({ ms }) => sleep(ms) } })
  const other = track(required.createPool(fake))
  inBackground(imported.pool.map(work(1000)))
  await sleep(50)
  inBackground(other.map(work(1000)))
  await sleep(1000)
  expect([imported.fake.workers.length, fake.workers.length]).toEqual([2, 2])
  expect(await rejection(other.run(0, { typo: 1 }))).toBeInstanceOf(PoolError)
})

test('a permit is held until the worker has exited', async () => {
  const limits = [countLimit(1)]
  const first = setUp({ limits }, { onStop: () => sleep(1000) })
  const second = setUp({ limits })
  await first.pool.run(1)
  await second.pool.run(2)
  expect(second.starts[0].at).toBeGreaterThan(1000)
})

test("an idle worker gives way at once to another pool's work, even below min, and comes back", async () => {
  const limits = [countLimit(2)]
  const idle = setUp({ limits, size: 2 })
  await idle.pool.ready()
  await setUp({ limits }).pool.run(1)
  expect(now()).toBeLessThan(50)
  await sleep(1000)
  expect(idle.fake.workers).toHaveLength(2)
})

for (const takes of ['many', 'one']) {
  test(`more busy pools than permits take turns (${takes})`, async () => {
    const limits = [countLimit(2)]
    const all = range(3).map(() => setUp({ limits }, { takes, onStart: () => sleep(30) }))
    for (const { pool } of all) inBackground(pool.map(work(10_000, 20)))
    await sleep(10_000)
    const counts = all.map(({ starts }) => starts.length)
    expect(Math.min(...counts)).toBeGreaterThan(Math.max(...counts) / 2)
  })
}

test('pools that have their fair shares keep their workers', async () => {
  const limits = [countLimit(3)]
  const all = range(2).map(() => setUp({ limits }))
  for (const { pool } of all) inBackground(pool.map(work(10_000, 20)))
  await sleep(5000)
  expect(all[0].pool.stats().spawned + all[1].pool.stats().spawned).toBeLessThanOrEqual(4)
})

test('a pool that its own limit holds back does not make others give way', async () => {
  const [narrow, wide] = [setUp({ limits: [countLimit(1)] }), setUp()]
  for (const { pool } of [narrow, wide]) inBackground(pool.map(work(10_000, 20)))
  await sleep(5000)
  expect([narrow, wide].map(({ pool }) => pool.stats().spawned)).toEqual([1, 3])
})

for (const ms of [0, 20, 1700]) {
  test(`a pool under two limits gets its turn when others fill each with ${ms ? `tasks of ${ms} ms` : 'idle workers'}`, async () => {
    const limits = [countLimit(1), countLimit(1)]
    for (const limit of limits) {
      const { pool } = setUp({ limits: [limit], min: 1 })
      if (ms) inBackground(pool.map(work(100_000, ms)))
      await sleep(700)
    }
    await setUp({ limits }).pool.run(1)
    expect(now()).toBeLessThan(2000 + 5 * ms)
  })
}

test('a rate limit holds in every window, across pools, and both get their turn', async () => {
  const limits = [rateLimit({ count: 3, per: 1000 })]
  const all = [setUp({ limits }, { sendsAhead: true }), setUp({ limits }, { takes: 'one' })]
  const done = Promise.all(all.map(({ pool }) => pool.map(range(15))))
  await sleep(4500)
  expect(all[0].pool.stats().limitedBy).toBe('a rate limit of 3 per 1000 ms')
  for (const { starts } of all) expect(starts.length).toBeGreaterThanOrEqual(5)
  await done
  const times = all.flatMap(({ starts }) => starts.map(({ at }) => at)).sort((a, b) => a - b)
  for (const index of range(27)) expect(times[index + 3] - times[index]).toBeGreaterThan(990)
  expect(now()).toBeLessThan(10_000)
})

test('a policy that throws is reported once, and holds work until it answers', async () => {
  let broken = true
  const checkTask = () => {
    if (broken) throw new Error('bad policy')
  }
  const { pool } = setUp({ limits: [{ checkTask }] })
  const task = pool.run(1)
  await sleep(1000)
  expect(pool.faults).toEqual([new Error('bad policy')])
  expect(pool.stats().limitedBy).toMatch(/checkTask fails: bad policy/)
  broken = false
  expect(await task).toBe(1)
})

test('a check that returns neither a reason nor undefined is told of, and refuses', async () => {
  for (const answer of [true, false, null, Promise.resolve()]) {
    const { pool, starts } = setUp({ limits: [{ checkTask: () => answer }] })
    pool.run(1).catch(() => {})
    await sleep(1000)
    expect(starts).toEqual([])
    expect(pool.faults).toMatchObject([
      { message: expect.stringMatching(/checkTask returns must be undefined/) },
    ])
  }
})

test('a watch that returns no function is told of, and harms nothing', async () => {
  const { pool } = setUp({ limits: [{ checkTask: () => undefined, watch: () => 5 }] })
  expect(await pool.run(1)).toBe(1)
  await pool.close()
  expect(pool.faults).toMatchObject([{ message: expect.stringMatching(/watch returns must be a function/) }])
})

test('the pool with the fewest workers goes first, and among equals the one that has waited longest', async () => {
  const limits = [countLimit(3)]
  const [holder, larger, early, late] = range(4).map(() => setUp({ limits }))
  for (const ms of [1000, 2000]) holder.pool.run({ ms })
  for (const { pool } of [larger, larger, early, late]) {
    inBackground(pool.run({ ms: 60_000 }))
    await sleep(10)
  }
  await sleep(1500)
  expect([larger, early, late].map(({ fake }) => fake.workers.length)).toEqual([1, 1, 0])
  await sleep(1000)
  expect([larger, early, late].map(({ fake }) => fake.workers.length)).toEqual([1, 1, 1])
})

test('waiting pools ask nothing while nothing changes', async () => {
  const limit = countLimit(1)
  inBackground(setUp({ limits: [limit] }).pool.run({ ms: 60_000 }))
  for (const _ of range(50)) inBackground(setUp({ limits: [limit] }).pool.run(1))
  await sleep(100)
  const check = vi.spyOn(limit, 'checkWorker')
  await sleep(10_000)
  expect(check).not.toHaveBeenCalled()
})

test("a user's policy is asked ten times a second for each waiting pool, and no more", async () => {
  const checkWorker = vi.fn(() => 'shut')
  const limits = [{ checkWorker }]
  const all = range(50).map(() => setUp({ limits }).pool.run(1))
  await sleep(50)
  checkWorker.mockClear()
  await sleep(1000)
  expect(checkWorker.mock.calls.length).toBeLessThanOrEqual(500)
  checkWorker.mockReturnValue(undefined)
  await Promise.all(all)
  expect(now()).toBeLessThan(1500)
})

test('a policy that calls `changed` from its own check does not starve the event loop', async () => {
  let changed = () => {}
  let checks = 0
  const policy = {
    checkTask() {
      if (++checks < 1000) changed()
      return 'shut'
    },
    watch(listener) {
      changed = listener
      return () => {}
    },
  }
  inBackground(setUp({ limits: [policy] }).pool.run(1))
  await new Promise(setImmediate)
  expect(checks).toBeLessThan(20)
})

test('a pool that waits for a limit that stays shut does not hold up the queue of another', async () => {
  const [open, shut] = [countLimit(1), countLimit(1)]
  inBackground(setUp({ limits: [shut] }).pool.run({ ms: 100_000 }))
  const { pool } = setUp({ limits: [open] })
  const all = pool.map(work(100, 20))
  await sleep(10)
  inBackground(setUp({ limits: [open, shut] }).pool.run(1))
  await all
  expect(now()).toBeLessThan(2500)
  expect(pool.stats().spawned).toBe(1)
})

test('a turn at a full count limit lasts several start-ups, also for callers that await each task', async () => {
  const limits = [countLimit(1)]
  const all = range(2).map(() => setUp({ limits }, { onStart: () => sleep(100) }).pool)
  await Promise.all(
    all.map(async (pool) => {
      for (const id of range(200)) await pool.run({ id, ms: 5 })
    }),
  )
  for (const pool of all) expect(pool.stats().spawned).toBeOneOf([2, 3])
})

test('a worker that is ready at once is not taken to be free to replace', async () => {
  const limits = [countLimit(1)]
  const all = range(2).map(() => setUp({ limits }).pool)
  await Promise.all(all.map((pool) => pool.map(work(100, 5))))
  expect(all[0].stats().spawned).toBeLessThan(10)
})

test('one-shot pools that share a limit on workers and one on tasks all get through', async () => {
  const limits = [countLimit(2), rateLimit({ count: 3, per: 50 })]
  const all = range(3).map(() => setUp({ limits }, { takes: 'one' }).pool)
  expect(await Promise.all(all.map((pool) => pool.map(work(30, 20))))).toEqual(all.map(() => range(30)))
})

test("ready waits for another pool's surplus workers to give way", async () => {
  const limits = [countLimit(3)]
  await setUp({ limits, keepAlive: 60_000 }).pool.map(work(3))
  const { pool } = setUp({ limits, size: 3 })
  await pool.ready()
  expect(pool.stats().idle).toBe(3)
})
