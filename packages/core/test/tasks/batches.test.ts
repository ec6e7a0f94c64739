import { createPool } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'
import { expect } from 'vitest'
import { collect, range, rejection } from '../../../../test/support.js'
import { setUp, setUpWarm, sleep, test, track } from '../support.js'

function endless(make = (id) => id) {
  const source = {
    pulled: 0,
    closed: false,
    *[Symbol.iterator]() {
      try {
        for (;;) yield make(source.pulled++)
      } finally {
        source.closed = true
      }
    },
  }
  return source
}

test('map gives outputs in input order, for any iterable', async () => {
  const { pool } = setUp()
  expect(await pool.map([30, 10, 20].map((ms) => ({ id: ms, ms })))).toEqual([30, 10, 20])
  expect(await pool.map([])).toEqual([])
  expect(await pool.map(new Set([1, 2]))).toEqual([1, 2])
  async function* slowly() {
    for (const id of range(20)) yield sleep(5).then(() => id)
  }
  expect(await pool.map(slowly())).toEqual(range(20))
  await expect(pool.map('text')).rejects.toMatchObject({ code: 'ERR_POOL_INVALID_OPTION' })
})

test('a batch grows the pool to its max at once, also when it had to wait first', async () => {
  const { pool, starts } = setUp({ max: 4 })
  pool.pause()
  const all = pool.map(range(12).map((id) => ({ id, ms: 1000 })))
  await sleep(100)
  pool.resume()
  await sleep(100)
  expect(starts).toHaveLength(4)
  await all
})

test('the first failure of a map starts nothing more, cancels the rest and closes the inputs', async () => {
  const { pool, started } = setUp({ size: 2 })
  await pool.ready()
  const inputs = endless((id) => (id === 1 ? { id, ms: 10, fails: 1 } : { id, ms: 60_000 }))
  await expect(pool.map(inputs)).rejects.toThrow('1 failed')
  await sleep(20)
  expect(started()).toEqual([0, 1])
  expect(inputs.closed).toBe(true)
  expect(pool.stats()).toMatchObject({ busy: 0, queued: 0, running: 0 })
})

test('tasks that were sent ahead do not start after a map has failed', async () => {
  const { pool, started } = await setUpWarm({ size: 1 })
  await rejection(pool.map(range(300).map((id) => ({ id, fails: id === 50 ? 1 : 0 }))))
  await pool.close()
  expect(started()).toEqual(range(51))
})

test('an error from the inputs, or an abort, ends a batch', async () => {
  const { pool } = setUp()
  function* broken() {
    yield 1
    throw new Error('bad source')
  }
  await expect(pool.map(broken())).rejects.toThrow('bad source')
  const outcomes = pool.settle(broken())
  expect((await outcomes.next()).value).toMatchObject({ ok: true, value: 1 })
  await expect(outcomes.next()).rejects.toThrow('bad source')
  const controller = new AbortController()
  const slow = () => endless((id) => ({ id, ms: 10 }))
  const options = { signal: controller.signal }
  const both = [pool.map(slow(), options), collect(pool.settle(slow(), options))].map(rejection)
  await sleep(100)
  controller.abort('enough')
  expect(await Promise.all(both)).toEqual(['enough', 'enough'])
  await pool.idle()
})

test('settle goes on after failures, in completion or input order', async () => {
  const { pool } = setUp()
  const inputs = [
    { id: 'slow', ms: 100 },
    { id: 'bad', ms: 50, fails: 9 },
    { id: 'fast', ms: 20 },
  ]
  const progress = []
  const outcomes = await collect(pool.settle(inputs, { onSettled: (each) => progress.push(each) }))
  expect(outcomes).toEqual([
    { input: inputs[2], index: 2, ok: true, value: 'fast', attempts: 1, duration: 20 },
    { input: inputs[1], index: 1, ok: false, error: new Error('bad failed'), attempts: 1, duration: 50 },
    { input: inputs[0], index: 0, ok: true, value: 'slow', attempts: 1, duration: 100 },
  ])
  expect(progress.at(-1)).toEqual({ done: 3, failed: 1, total: 3 })
  expect((await collect(pool.settle(inputs, { ordered: true }))).map(({ index }) => index)).toEqual([0, 1, 2])
})

test('settle pulls no further than its consumer, and leaving the loop ends it', async () => {
  const { pool } = setUp({ max: 2 })
  const inputs = endless()
  for await (const { index } of pool.settle(inputs)) {
    await sleep(100)
    if (index === 20) break
  }
  await pool.idle()
  expect(inputs.pulled).toBeLessThan(30)
  expect(inputs.closed).toBe(true)
})

test('an ordered settle holds a bounded number of outcomes behind a slow one', async () => {
  const { pool } = setUp({ size: 2 })
  const inputs = endless((id) => (id === 0 ? { id, ms: 60_000 } : id))
  for await (const _ of pool.settle(inputs, { ordered: true })) break
  expect(inputs.pulled).toBeGreaterThan(1000)
  expect(inputs.pulled).toBeLessThan(1100)
})

test('few large inputs are under way at a time, even after tiny ones', async () => {
  const fake = fakeTransport({ sendsAhead: true, tasks: { default: (size) => size } })
  const pool = track(createPool({ ...fake, sizeOf: (size) => size }, { size: 2 }))
  await pool.map(range(2000))
  const inputs = endless(() => 4 * 2 ** 20)
  let taken = 0
  for await (const _ of pool.settle(inputs)) {
    await sleep(1)
    expect(inputs.pulled - taken).toBeLessThan(40)
    if (++taken === 200) break
  }
})

test('a stream yields in order, with backpressure, and run collects the same items', async () => {
  const { pool, starts } = setUp()
  expect(await pool.task('count').run(3)).toEqual([0, 1, 2])
  expect(await collect(pool.task('count').stream(5000))).toEqual(range(5000))
  starts.length = 0
  for await (const item of pool.task('count').stream(1e9)) {
    await sleep(100)
    if (item === 50) break
  }
  expect(starts.length).toBeLessThan(100)
  await sleep(10)
  expect(pool.stats()).toMatchObject({ busy: 0, running: 0, died: 0, spawned: 1 })
})

test('a stream delivers its items before its error, and is not retried once it has', async () => {
  async function* broken(_, { attempt }) {
    if (attempt > 1) yield attempt
    throw new Error('cut')
  }
  const { pool } = setUp({ retries: 5 }, { tasks: { broken } })
  const stream = pool.task('broken').stream()
  expect(await stream.next()).toEqual({ done: false, value: 2 })
  await expect(stream.next()).rejects.toThrow('cut')
  expect((await stream.next()).done).toBe(true)
})

test('an aborted stream gives no more items, and one that is never read runs nothing', async () => {
  const { pool } = setUp()
  const controller = new AbortController()
  const stream = pool.task('count').stream(1e9, { signal: controller.signal })
  await sleep(100)
  expect(pool.stats().spawned).toBe(0)
  await stream.next()
  controller.abort('enough')
  expect(await rejection(stream.next())).toBe('enough')
})

test('a batch puts at most 256 MB of inputs in a queue elsewhere', async () => {
  const fake = fakeTransport({ reportsStart: true, tasks: { default: () => sleep(60_000) } })
  const pool = track(createPool({ ...fake, sizeOf: (size) => size }, { size: 1, concurrency: 100 }))
  const inputs = endless(() => 64 * 2 ** 20)
  pool.map(inputs).catch(() => {})
  await sleep(1000)
  expect(inputs.pulled).toBe(4)
})
