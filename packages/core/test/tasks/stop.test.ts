import { expect } from 'vitest'
import { collect, range, rejection } from '../../../../test/support.js'
import { now, setUp, setUpServers, setUpWarm, sleep, test } from '../support.js'

const CLOSED = { code: 'ERR_POOL_CLOSED' }
const slow = (count, ms = 100) => range(count).map((id) => ({ id, ms }))
const indexes = (outcomes) => outcomes.map(({ index }) => index)

/** Reads a batch to its end. `error` is what it threw. */
async function read(batch) {
  const outcomes = []
  const error = await collect(batch, outcomes).then(
    () => undefined,
    (thrown) => thrown,
  )
  return { outcomes, error }
}

for (const takes of ['many', 'one']) {
  test(`stop finishes running calls and rejects queued ones, with workers that take ${takes}`, async () => {
    const { pool, started } = setUp({ max: 2 }, { takes })
    const calls = Promise.all(slow(4).map((input) => pool.run(input).catch(({ code }) => code)))
    await sleep(50)
    await pool.stop()
    expect(await calls).toEqual([0, 1, CLOSED.code, CLOSED.code])
    expect([started(), pool.workers, pool.closing]).toEqual([[0, 1], [], true])
    await expect(pool.run(9)).rejects.toMatchObject(CLOSED)
  })
}

test('settle yields the running tasks, then throws', async () => {
  const { pool, started } = setUp({ max: 2 })
  const batch = read(pool.settle(slow(20)))
  await sleep(150)
  await pool.stop()
  const { outcomes, error } = await batch
  expect(outcomes.map(({ value }) => value)).toEqual([0, 1, 2, 3])
  expect(error).toMatchObject(CLOSED)
  expect(started()).toEqual([0, 1, 2, 3])
})

test('a batch whose inputs have all started ends as usual', async () => {
  const { pool } = setUp({ max: 4 })
  const [batch, mapped] = [read(pool.settle(slow(2))), pool.map(slow(2).values())]
  await sleep(50)
  await pool.stop()
  expect(await batch).toMatchObject({ outcomes: { length: 2 }, error: undefined })
  expect(await mapped).toEqual([0, 1])
})

test('map rejects only when its running tasks have finished', async () => {
  const { pool } = setUp({ max: 2 })
  const mapped = rejection(pool.map(slow(9)))
  await sleep(50)
  void pool.stop()
  expect(await mapped).toMatchObject(CLOSED)
  expect(now()).toBeGreaterThanOrEqual(100)
})

test('an ordered settle yields the outcomes behind an input that never ran', async () => {
  const { pool } = setUp({ max: 2 })
  const inputs = [{ id: 0, ms: 100, fails: 1 }, ...slow(9).slice(1)]
  const batch = read(pool.settle(inputs, { ordered: true, retries: { count: 1, delay: 5000 } }))
  await sleep(150)
  await pool.stop()
  const { outcomes, error } = await batch
  expect(indexes(outcomes)).toEqual([1, 2, 3])
  expect(error).toMatchObject(CLOSED)
})

test('endless inputs are closed, and inputs that never answer are not waited for', async () => {
  const { pool } = setUp({ max: 2 })
  let wasClosed = false
  async function* endless() {
    try {
      for (let id = 0; ; id++) yield { id, ms: 100 }
    } finally {
      wasClosed = true
    }
  }
  async function* silent() {
    yield await new Promise(() => {})
  }
  const batches = Promise.all([read(pool.settle(endless())), read(pool.settle(silent()))])
  await sleep(50)
  await pool.stop()
  expect(await batches).toMatchObject([
    { outcomes: { length: 2 }, error: CLOSED },
    { outcomes: [], error: CLOSED },
  ])
  expect(wasClosed).toBe(true)
})

test('an error of the inputs is not hidden by a later stop', async () => {
  const { pool } = setUp({ max: 1 })
  function* broken() {
    yield* slow(2)
    throw new Error('unreadable')
  }
  const batch = read(pool.settle(broken()))
  await sleep(50)
  await pool.stop()
  expect(await batch).toMatchObject({ outcomes: { length: 1 }, error: { message: 'unreadable' } })
})

test('a stop from onSettled keeps the outcome that it was called for', async () => {
  const { pool } = setUp({ max: 1 })
  const batch = await read(pool.settle(slow(5), { onSettled: () => void pool.stop() }))
  expect(batch).toMatchObject({ outcomes: [{ value: 0 }], error: CLOSED })

  const other = setUp({ max: 1 }).pool
  const mapped = other.map([{ id: 0, fails: 1 }], { onSettled: () => void other.stop() })
  await expect(mapped).rejects.toThrow('0 failed')
})

test("a stop from the last input's option function counts that input as left", async () => {
  const { pool, started } = setUp()
  await expect(pool.map([1], { weight: () => void pool.stop() })).rejects.toMatchObject(CLOSED)
  expect(started()).toEqual([])
})

test('a running stream goes on to its end, and a queued one throws', async () => {
  const { pool } = setUp({ max: 1 })
  const [first, second] = [pool.task('count').stream(5000), pool.task('count').stream(1)]
  await first.next()
  const queued = rejection(second.next())
  const stopped = pool.stop()
  expect(await collect(first)).toHaveLength(4999)
  expect(await queued).toMatchObject(CLOSED)
  await stopped
})

test('nothing is retried, and each error says how often its task ran', async () => {
  const { pool, started } = setUp({ max: 1, retries: { count: 3, delay: 1000 } })
  const inputs = [{ id: 0, fails: 1 }, { id: 1, ms: 100, fails: 1 }, 2]
  const errors = Promise.all(inputs.map((input) => rejection(pool.run(input))))
  await sleep(50)
  await pool.stop()
  expect(await errors).toMatchObject([
    { ...CLOSED, attempts: 1, message: expect.stringContaining('not retried') },
    { message: '1 failed' },
    { ...CLOSED, attempts: 0, message: expect.stringContaining('did not run') },
  ])
  expect(started()).toEqual([0, 1])
})

test('tasks that wait for the worker with their key are rejected', async () => {
  const { pool, started } = setUp({ size: 2 })
  const calls = Promise.all(slow(3).map((input) => pool.run(input, { key: 'a' }).catch(({ code }) => code)))
  await sleep(50)
  await pool.stop()
  expect(await calls).toEqual([0, CLOSED.code, CLOSED.code])
  expect(started()).toEqual([0])
})

for (const call of ['run', 'settle']) {
  test(`tasks of ${call} that were sent ahead do not start`, async () => {
    const { pool, started } = await setUpWarm({ size: 1 })
    const inputs = [{ id: 0, ms: 10 }, 1, 2, 3]
    const done =
      call === 'run' ? Promise.allSettled(inputs.map((input) => pool.run(input))) : read(pool.settle(inputs))
    await sleep(2)
    expect(pool.workers[0].running).toBe(4)
    await pool.stop()
    await done
    expect(started()).toEqual([0])
  })
}

test('a paused pool starts nothing on its way out', async () => {
  const { pool, started } = setUp({ size: 2 })
  await pool.ready()
  pool.pause()
  const errors = Promise.all([rejection(pool.run(1)), rejection(pool.map([2, 3]))])
  const stopped = pool.stop()
  pool.resume()
  await stopped
  expect(await errors).toMatchObject([CLOSED, CLOSED])
  expect(started()).toEqual([])
})

test('stop cuts a close short, can be repeated, and gives way to destroy', async () => {
  const { pool, started } = setUp({ max: 1 })
  const errors = Promise.all(slow(2, 1000).map((input) => rejection(pool.run(input))))
  await sleep(50)
  const ends = [pool.close(), pool.stop(), pool.stop()]
  await sleep(50)
  expect(pool.stats()).toMatchObject({ running: 1, queued: 0 })
  await Promise.all([...ends, pool.destroy(), pool.stop()])
  await pool.stop()
  expect(await errors).toMatchObject([CLOSED, CLOSED])
  expect(started()).toEqual([0])
  expect(now()).toBeLessThan(1000)
})

test('a pool of servers closes', async () => {
  const { pool } = setUpServers({ size: 2 })
  await pool.ready()
  await pool.stop()
  expect(pool.workers).toEqual([])
})
