import { createPool, memoryLimit } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'
import { describe, expect, vi } from 'vitest'
import { MB } from '../../../../test/support.js'
import { setUp, setUpServers, setUpWarm, sleep, test, track } from '../support.js'

/** Tasks that swell late, to `size` MB, with a record of what they held together. */
function world() {
  const seen = { held: 0, peak: 0, running: 0, atOnce: 0 }
  async function swell(size, { worker }) {
    seen.atOnce = Math.max(seen.atOnce, ++seen.running)
    if (size > 0) await sleep(200)
    worker.rss += size * MB
    seen.held += size
    seen.peak = Math.max(seen.peak, seen.held)
    if (size > 0) await sleep(100)
    worker.rss -= size * MB
    seen.held -= size
    seen.running--
  }
  function open(limit, { takes = 'many', ...options } = {}) {
    const fake = fakeTransport({ takes, tasks: { default: swell } })
    const pool = createPool(fake, { max: 8, globalLimit: false, limits: [limit], ...options })
    return Object.assign(track(pool), { fake })
  }
  return { seen, open }
}

const jobs = (count, size) => Array(count).fill(size)

describe.each(['one', 'many'])('with workers that take %s', (takes) => {
  test('it learns from one task, then runs as many as fit, and says why', async () => {
    const { seen, open } = world()
    const pool = open(memoryLimit({ budget: '500MB' }), { takes })
    const work = pool.map(jobs(10, 190))
    await sleep(250)
    expect(pool.stats()).toMatchObject({ running: 1, limitedBy: expect.stringContaining('alone to learn') })
    await sleep(200)
    expect(pool.stats().limitedBy).toMatch(/budget of 500 MB: 380 MB is held or reserved.* may need 190 MB/)
    await work
    expect(seen).toMatchObject({ peak: 380, atOnce: 2 })
  })

  test('small tasks get every worker', async () => {
    const { seen, open } = world()
    await open(memoryLimit({ budget: '500MB' }), { takes }).map(jobs(40, 10))
    expect(seen.atOnce).toBe(8)
  })

  test('a first task that ends at once does not let the rest in together', async () => {
    const { seen, open } = world()
    await open(memoryLimit({ budget: '500MB' }), { takes }).map([0, ...jobs(10, 190)])
    expect(seen.peak).toBe(380)
  })

  test('tasks that need more than the budget run alone', async () => {
    const { seen, open } = world()
    await open(memoryLimit({ budget: '100MB' }), { takes }).map(jobs(4, 190))
    expect(seen.atOnce).toBe(1)
  })

  test('perTask spares the first task from running alone, and a larger peak outranks it', async () => {
    const { seen, open } = world()
    const pool = open(memoryLimit({ budget: '500MB', perTask: '100MB' }), { takes })
    await pool.map(jobs(8, 240))
    expect(seen.atOnce).toBe(5)
    seen.atOnce = 0
    await pool.map(jobs(8, 240))
    expect(seen.atOnce).toBe(2)
  })

  test('pools share the budget, each with its own figure', async () => {
    const { seen, open } = world()
    const limit = memoryLimit({ budget: '500MB' })
    const [large, small] = [open(limit, { takes }), open(limit)]
    await Promise.all([large.map(jobs(6, 300)), small.map(jobs(30, 50))])
    expect(seen.peak).toBeLessThanOrEqual(500)
    expect(seen.atOnce).toBeGreaterThan(3)
  })
})

test('an outlier is forgotten in the end', async () => {
  const { seen, open } = world()
  const pool = open(memoryLimit({ budget: '500MB' }), { takes: 'one' })
  await pool.map([400, ...jobs(4, 10)])
  expect(seen.atOnce).toBe(1)
  await pool.map([...jobs(500, 0), ...jobs(20, 10)])
  expect(seen.atOnce).toBe(8)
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
  await setUpServers({ size: 3, limits: [limit] }, { onStart }).pool.ready()
  const { seen, open } = world()
  await open(limit).map(jobs(3, 50))
  expect(seen.atOnce).toBe(1)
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
