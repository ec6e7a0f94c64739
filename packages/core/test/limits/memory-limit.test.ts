import { createPool, memoryLimit } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'
import * as fc from 'fast-check'
import { describe, expect, vi, test as vitest } from 'vitest'
import { MB, range, rejection } from '../../../../test/support.js'
import {
  inBackground,
  now,
  setUp,
  setUpServers,
  setUpWarm,
  simulate,
  sleep,
  test,
  track,
} from '../support.js'

/**
 * Tasks that wait, grow by `rate` MB a millisecond to `size` MB, and hold that, with a record of what they held
 * together. An input is a size, or `{ size, wait, hold, rate, before, after }`.
 */
function world() {
  const seen = { held: 0, peak: 0, running: 0, atOnce: 0, ended: [] }
  async function swell(input, { worker, signal }) {
    const {
      size,
      wait = 50,
      hold = 100,
      rate = 2,
      before,
      after,
    } = typeof input === 'number' ? { size: input } : input
    seen.atOnce = Math.max(seen.atOnce, ++seen.running)
    let own = 0
    const grow = async (to) => {
      while (own < to && !signal.aborted && !worker.exited) {
        await worker.whilePaused()
        const step = Math.min(rate, to - own)
        own += step
        worker.rss += step * MB
        seen.held += step
        seen.peak = Math.max(seen.peak, seen.held)
        await sleep(1)
      }
    }
    await sleep(wait)
    await before?.(grow, worker)
    await grow(size)
    await after?.(worker)
    await sleep(hold)
    await worker.whilePaused()
    worker.rss -= own * MB
    seen.held -= own
    seen.running--
    seen.ended.push(size)
  }
  function open(limit, { takes = 'many', ...options } = {}) {
    const fake = fakeTransport({ takes, tasks: { default: swell } })
    // The inputs hold functions, so they are not copied.
    const transport = Object.assign(Object.create(fake), { prepare: (input) => input })
    const pool = createPool(transport, { max: 8, globalLimit: false, limits: [limit], ...options })
    return Object.assign(track(pool), { fake })
  }
  return { seen, open }
}

const jobs = (count, size) => Array(count).fill(size)
const budget = (options?) => memoryLimit({ budget: '500MB', ...options })
const bySize = { weight: (input) => input.size ?? input }

async function until(condition) {
  while (!condition()) await sleep(1)
}

/** A pool that has learnt that its tasks are small, and has then been given four large ones. */
async function crowded(options?, task?, limit = budget()) {
  const { seen, open } = world()
  const pool = open(limit, options)
  await pool.map(jobs(8, 5))
  const results = range(4).map(() => pool.run({ size: 240, hold: 1000, ...task }))
  for (const result of results) inBackground(result)
  await sleep(500)
  return { seen, pool, results }
}

describe.each(['one', 'many'])('with workers that take %s', (takes) => {
  const tasksUpTo = (most) =>
    fc.array(
      fc.record({
        size: fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: most }), fc.constant(most)),
        wait: fc.constantFrom(0, 50, 400),
        hold: fc.constantFrom(30, 300),
        rate: fc.constantFrom(1, 2),
      }),
      { minLength: 8, maxLength: 16 },
    )
  const holds = (tasks, options) =>
    fc.assert(
      fc.property(tasks, (inputs) =>
        simulate(async () => {
          const { seen, open } = world()
          await open(budget(), { takes }).map(inputs, options)
          expect(seen.peak).toBeLessThanOrEqual(525)
        }),
      ),
      { seed: Number(process.env.MODEL_SEED ?? 1), numRuns: Number(process.env.MODEL_RUNS ?? 6) },
    )

  vitest('the budget holds for any order of tasks of up to half of it', () => holds(tasksUpTo(250)))

  vitest('with weights it holds for any tasks that fit', () => holds(tasksUpTo(500), bySize))

  test('it holds for tasks that all look small and then grow again', async () => {
    const { seen, open } = world()
    const before = (grow) => grow(30).then(() => sleep(1000))
    await open(budget(), { takes }).map([...jobs(16, 30), ...jobs(8, { size: 250, before })])
    expect(seen.peak).toBeLessThanOrEqual(525)
  })

  test('it holds when the weights say nothing', async () => {
    const { seen, open } = world()
    await open(budget(), { takes }).map([...jobs(16, 10), ...jobs(6, 240)], { weight: 1 })
    expect(seen.peak).toBeLessThanOrEqual(525)
  })

  test('tasks of one size run as many at a time as fit, from the first, and it says why others wait', async () => {
    const { seen, open } = world()
    const pool = open(budget(), { takes })
    const work = pool.map(jobs(10, 190))
    await sleep(200)
    expect(pool.stats()).toMatchObject({ running: 2, paused: 0 })
    await sleep(200)
    expect(pool.stats().limitedBy).toMatch(/budget of 500 MB: 440 MB is held or reserved.* may need 190 MB/)
    await work
    expect(seen).toMatchObject({ peak: 380, atOnce: 2 })
  })

  test('a few large tasks do not slow many small ones', async () => {
    const { seen, open } = world()
    await open(budget(), { takes }).map(range(80).map((index) => (index % 20 === 1 ? 220 : 20)))
    expect(seen.atOnce).toBe(8)
    expect(now()).toBeLessThan(2600)
  })

  test('long first tasks that stay small let others start beside them', async () => {
    const { seen, open } = world()
    inBackground(open(budget(), { takes }).map(jobs(8, { size: 10, hold: 60_000 })))
    await sleep(1000)
    expect(seen.running).toBe(8)
  })

  test('large tasks that start together are not all paused half-way', async () => {
    const { seen, open } = world()
    const pool = open(budget(), { takes })
    await pool.map(jobs(8, 5))
    const began = now()
    await pool.map(jobs(6, { size: 150, hold: 1000 }))
    expect(now() - began).toBeLessThan(4500)
    expect(seen.peak).toBeLessThanOrEqual(500)
  })

  test('a task above half passes the budget by no more than its excess, and later ones run alone', async () => {
    const { seen, open } = world()
    const pool = open(memoryLimit({ budget: '200MB' }), { takes })
    await pool.map(jobs(2, 300))
    expect(seen.peak).toBeLessThanOrEqual(410)
    seen.atOnce = 0
    await pool.map(jobs(3, 300))
    expect(seen.atOnce).toBe(1)
  })

  test('perTask takes the place of half the budget, and a larger peak outranks it', async () => {
    const { seen, open } = world()
    const pool = open(budget({ perTask: '100MB' }), { takes })
    await pool.map(jobs(5, 240))
    expect(seen.atOnce).toBe(5)
    seen.atOnce = 0
    await pool.map(jobs(8, 240))
    expect(seen.atOnce).toBe(2)
  })

  test('a heavy task that failed early, or a light one too short to see, teaches nothing false', async () => {
    const { seen, open } = world()
    const pool = open(budget(), { takes })
    await pool.run({ size: 0, wait: 0, hold: 0 }, { weight: 1 })
    await rejection(
      pool.run({ size: 1, before: () => Promise.reject(new Error('corrupt')) }, { weight: 400 }),
    )
    await pool.map(jobs(3, 400), bySize)
    expect(seen.peak).toBe(400)
  })

  test('with weights, light tasks run side by side after a heavy one', async () => {
    const { seen, open } = world()
    await open(budget(), { takes }).map([480, ...jobs(24, 10)], bySize)
    expect(seen).toMatchObject({ peak: 480, atOnce: 8 })
  })

  test("a heavy task is not starved by another pool's small ones", async () => {
    const limit = budget()
    const { seen, open } = world()
    const [small, large] = [open(limit, { takes }), open(limit, { takes, min: takes === 'many' ? 1 : 0 })]
    await large.ready()
    inBackground(small.map(range(2000).map((index) => ({ size: 20, hold: 100 + (index % 7) * 13 }))))
    await sleep(1000)
    await large.run(480, { weight: 480 })
    expect(now()).toBeLessThan(3000)
    expect(seen.peak).toBeLessThanOrEqual(525)
  })

  test('stats say what is paused and why, and nothing starts meanwhile', async () => {
    const { seen, pool } = await crowded({ takes })
    inBackground(pool.run(1))
    await sleep(100)
    expect(pool.stats()).toMatchObject({
      paused: 3,
      running: 4,
      queued: 1,
      limitedBy: '3 workers are paused by a memory budget of 500 MB, which keeps 250 MB for the largest task',
    })
    expect(pool.workers.filter(({ paused }) => paused)).toHaveLength(3)
    expect(seen.running).toBe(4)
  })

  test('paused time counts for no timeout, and time after it does', async () => {
    const { results } = await crowded({ takes, timeout: 1400 })
    await Promise.all(results)
    const stuck = await crowded({ takes, timeout: 1400 }, { hold: 60_000 })
    const errors = await Promise.all(stuck.results.map(rejection))
    expect(errors.map(({ code }) => code)).toEqual(jobs(4, 'ERR_POOL_TIMEOUT'))
  })

  test('a paused task that holds a lock goes on, within the budget if it can', async () => {
    const { seen, open } = world()
    const pool = open(budget(), { takes })
    await pool.map(jobs(8, 5))
    let unlock = () => {}
    const lock = new Promise((resolve) => {
      unlock = resolve
    })
    const waiter = { size: 150, after: () => lock }
    await pool.map([waiter, waiter, { size: 140, wait: 300, after: unlock }])
    expect([seen.peak, pool.faults]).toEqual([440, []])
    expect(now()).toBeLessThan(4000)
  })

  test('and past the budget at stallTimeout, with an event', async () => {
    const { open } = world()
    const pool = open(budget({ stallTimeout: 5000 }), { takes })
    await pool.map(jobs(8, 5))
    let unlock = () => {}
    const lock = new Promise((resolve) => {
      unlock = resolve
    })
    const waiter = { size: 230, after: () => lock }
    await pool.map([waiter, waiter, { size: 200, wait: 300, after: unlock }])
    expect(pool.faults.map(({ code }) => code)).toEqual(['ERR_POOL_DEADLOCK'])
    expect(now()).toBeGreaterThan(5000)
    expect(now()).toBeLessThan(9000)
  })

  test('running tasks that use the CPU keep the others paused for as long as they take', async () => {
    async function after(worker) {
      for (const _ of range(150)) {
        await sleep(100)
        worker.cpuTime += 30
      }
    }
    const { seen, pool, results } = await crowded({ takes }, { after })
    await Promise.all(results)
    expect(pool.faults).toEqual([])
    expect(seen.peak).toBeLessThanOrEqual(500)
  })
})

test("paused time counts for no request's timeout", async () => {
  const { pool } = await crowded()
  const worker = pool.workers.find(({ paused }) => paused)
  pool.fake.workers.find(({ id }) => id === worker.id).freeze()
  const askedAt = now()
  expect(await rejection(worker.request('?', { timeout: 100 }))).toMatchObject({ code: 'ERR_POOL_TIMEOUT' })
  expect(now() - askedAt).toBeGreaterThan(600)
})

test('paused time does not count for startTimeout', async () => {
  const limit = budget({ perTask: '1MB' })
  async function onStart(worker) {
    for (const _ of range(200)) {
      await worker.whilePaused()
      worker.rss += 2 * MB
      await sleep(1)
    }
    await sleep(400)
    worker.rss = MB
  }
  const { pool } = setUp({ size: 3, startTimeout: 700, limits: [limit] }, { onStart })
  inBackground(pool.ready())
  await until(() => pool.stats().paused > 0)
  await sleep(3000)
  expect(pool.stats().died).toBe(0)
})

test('an outlier is forgotten in the end', async () => {
  const { seen, open } = world()
  const pool = open(budget(), { takes: 'one' })
  await pool.run(490)
  await pool.map(jobs(4, 20))
  expect(seen.atOnce).toBe(1)
  await pool.map([...jobs(260, { size: 2, wait: 0, hold: 1 }), ...jobs(20, 20)])
  expect(seen.atOnce).toBe(8)
})

test('a server is never paused, and what it holds is left out of the budget', async () => {
  const limit = budget()
  const servers = setUpServers({ size: 2, limits: [limit] })
  await servers.pool.ready()
  for (const worker of servers.fake.workers) worker.rss = 100 * MB
  const { seen, open } = world()
  const work = open(limit).map([...jobs(8, 5), ...jobs(6, 150)])
  let wasPaused = false
  setInterval(() => {
    wasPaused ||= servers.fake.workers.some(({ paused }) => paused)
  }, 1)
  await work
  expect(wasPaused).toBe(false)
  expect(seen.peak).toBeLessThanOrEqual(325)
})

test('tasks that share a worker are counted one by one', async () => {
  const { seen, open } = world()
  await open(memoryLimit({ budget: '500MB' }), { max: 1, concurrency: 10 }).map(jobs(30, 120))
  expect(seen).toMatchObject({ peak: 480, atOnce: 4 })
})

test('workers that grow while idle are retired until the rest fit', async () => {
  const pool = world().open(memoryLimit({ budget: '500MB', perTask: '10MB' }), { max: 4, keepAlive: 60_000 })
  await pool.map(jobs(4, 10))
  for (const worker of pool.fake.workers) worker.rss = 200 * MB
  await pool.map(jobs(4, 10))
  await sleep(10)
  expect(pool.stats().workers).toBe(2)
})

test("another pool's servers cannot keep a task waiting for ever", async () => {
  const limit = memoryLimit({ budget: '100MB' })
  const onStart = (worker) => {
    worker.rss = 90 * MB
  }
  const servers = setUpServers({ size: 3, limits: [limit] }, { onStart }).pool
  await servers.ready()
  const { seen, open } = world()
  await open(limit, { max: 1 }).map(jobs(3, 50))
  expect([seen.ended, servers.stats().workers]).toEqual([jobs(3, 50), 1])
})

test('an idle pool leaves no timer of the limit running', async () => {
  const pool = world().open(memoryLimit({ budget: '500MB' }), { min: 2 })
  await pool.map(jobs(4, 10))
  await sleep(2000)
  const reads = pool.fake.workers.map((worker) => vi.spyOn(worker, 'rss', 'get'))
  await sleep(2000)
  expect(reads.flatMap((read) => read.mock.calls)).toEqual([])
})

test('tiny tasks are still sent ahead', async () => {
  const { pool } = await setUpWarm({ size: 1, limits: [memoryLimit({ budget: '500MB' })] })
  let mostHeld = 0
  const onSettled = () => {
    mostHeld = Math.max(mostHeld, pool.workers[0].running)
  }
  await pool.map(jobs(200, 1), { onSettled })
  expect(mostHeld).toBeGreaterThan(10)
})

for (const concurrency of [1, 4]) {
  test(`a task that a worker waits for overflows the budget, with concurrency ${concurrency}`, async () => {
    const onRequest = (input) => pool.run(input)
    const { pool } = setUp({ concurrency, onRequest, limits: [memoryLimit({ budget: '1MB' })] })
    expect(await pool.task('ask').run(7)).toBe(7)
  })
}

test('without a budget it goes by what the machine has', async () => {
  const { seen, open } = world()
  await open(memoryLimit({ perTask: '64TB' })).map(jobs(4, 1))
  expect(seen.atOnce).toBe(1)
  await open(memoryLimit({ perTask: '1MB' })).map(jobs(4, 1))
  expect(seen.atOnce).toBe(4)
})

test('a bad option throws at once', async () => {
  for (const budget of [500, '500']) expect(() => memoryLimit({ budget })).toThrow('at least 1MB')
  expect(() => memoryLimit({ budget: 'lots' })).toThrow("Option 'budget' of memoryLimit")
  expect(() => memoryLimit({ max: 1 })).toThrow("has no option 'max'")
})
