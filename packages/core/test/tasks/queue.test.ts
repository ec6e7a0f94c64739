import { expect } from 'vitest'
import { collect, range, rejection } from '../../../../test/support.js'
import { now, setUp, setUpWarm, sleep, test } from '../support.js'

test("past maxQueue run rejects, and 'drain' tells when there is room", async () => {
  const { pool } = setUp({ max: 2, maxQueue: 3 })
  const all = []
  while (!pool.needsDrain) all.push(pool.run({ ms: 100 }))
  expect(all).toHaveLength(5)
  expect((await rejection(pool.run(0))).code).toBe('ERR_POOL_QUEUE_FULL')
  await new Promise((resolve) => pool.once('drain', resolve))
  expect(pool.needsDrain).toBe(false)
  await Promise.all([...all, pool.run(0)])
})

for (const maxQueue of [0, 1, 10]) {
  for (const script of [{ sendsAhead: true }, { takes: 'one' }]) {
    test(`a producer that heeds 'drain' is never refused: ${JSON.stringify({ maxQueue, ...script })}`, async () => {
      const { pool } = setUp({ max: 2, maxQueue }, script)
      const all = []
      for (const id of range(100)) {
        while (pool.needsDrain) await new Promise((resolve) => pool.once('drain', resolve))
        all.push(pool.run(id))
      }
      expect(await Promise.all(all)).toEqual(range(100))
      expect(await pool.map(range(50))).toEqual(range(50))
    })
  }
}

test('room counts the tasks that would start at once', async () => {
  const { pool } = setUp({ size: 2, concurrency: 2 })
  await pool.ready()
  const rooms = range(5).map(() => {
    pool.run({ ms: 100 })
    return pool.room
  })
  expect(rooms).toEqual([3, 2, 1, 0, 0])
  await pool.close()
  expect(pool).toMatchObject({ room: 0, closing: true })
})

test('pause holds the queue while running tasks finish; idle waits for all of it', async () => {
  const { pool, started } = setUp({ max: 1 })
  const first = pool.run({ id: 1, ms: 100 })
  pool.run(2)
  await sleep(10)
  pool.pause()
  await first
  await sleep(5000)
  expect(started()).toEqual([1])
  expect(pool.stats().limitedBy).toBe('the pool is paused')
  pool.resume()
  await pool.idle()
  expect(pool.stats()).toMatchObject({ completed: 2, queued: 0, limitedBy: undefined })
})

test('equal keys go to one worker, in order, and keys are spread over the workers', async () => {
  const { pool, starts } = await setUpWarm({ size: 3 })
  await Promise.all(range(600).map((id) => pool.run(id, { key: `user ${id % 6}` })))
  for (const key of range(6)) {
    const own = starts.filter(({ id }) => id % 6 === key)
    expect(new Set(own.map(({ worker }) => worker)).size).toBe(1)
    expect(own.map(({ id }) => id)).toEqual(range(100).map((turn) => turn * 6 + key))
  }
  expect(new Set(starts.map(({ worker }) => worker)).size).toBe(3)
})

test("a key's tasks hold up no others, and move on when its worker dies", async () => {
  const { pool, started } = setUp({ max: 2 })
  const crashed = rejection(pool.run({ id: 1, ms: 100, crash: true }, { key: 'a' }))
  const behind = pool.run(2, { key: 'a' })
  await pool.run(3)
  expect(pool.stats().limitedBy).toMatch(/key/)
  await Promise.all([crashed, behind])
  expect(started()).toEqual([1, 3, 2])
})

test('tiny tasks are sent ahead, and long ones are not', async () => {
  const { pool } = await setUpWarm({ size: 1 })
  const heldAfterSubmitting = async (input) => {
    for (const _ of range(20)) pool.run(input)
    await Promise.resolve()
    const { running } = pool.workers[0]
    await pool.idle()
    return running
  }
  expect(await heldAfterSubmitting(0)).toBe(20)
  await heldAfterSubmitting({ ms: 20 })
  expect(await heldAfterSubmitting({ ms: 20 })).toBe(1)
})

test('a crash in a burst fails that task alone, and each other runs once', async () => {
  const { pool, started } = await setUpWarm({ size: 2 })
  const outcomes = await collect(pool.settle(range(3000).map((id) => ({ id, crash: id === 1234 }))))
  expect(outcomes.filter(({ ok }) => !ok).map(({ index }) => index)).toEqual([1234])
  expect(started().sort((a, b) => a - b)).toEqual(range(3000))
})

test('nothing waits behind a slow task while another worker is free', async () => {
  const { pool, started } = await setUpWarm({ size: 2 })
  const began = now()
  for (const id of ['a', 'b', 'c']) pool.run(id)
  pool.run({ id: 'slow', ms: 60_000 }).catch(() => {})
  await Promise.all(range(500).map((id) => pool.run(id)))
  expect(now() - began).toBeLessThan(50)
  await sleep(1000)
  expect(started()).toHaveLength(504)
})

test('an abort, a pause and a higher priority all reach tasks that were sent ahead', async () => {
  const { pool, started } = await setUpWarm({ size: 1 })
  const controller = new AbortController()
  pool.run({ id: 'first', ms: 20 })
  const aborted = rejection(pool.run('aborted', { signal: controller.signal }))
  pool.run('ordinary')
  await sleep(5)
  expect(pool.workers[0].running).toBe(3)
  controller.abort()
  pool.run('urgent', { priority: 1 })
  await Promise.all([aborted, pool.idle()])
  expect(started()).toEqual(['first', 'urgent', 'ordinary'])

  await pool.map(range(100))
  pool.run({ id: 'second', ms: 20 })
  pool.run('held').catch(() => {})
  await sleep(5)
  expect(pool.workers[0].running).toBe(2)
  pool.pause()
  await sleep(100)
  expect(started().at(-1)).toBe('second')
})
