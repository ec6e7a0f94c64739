import { expect, test } from 'vitest'
import { collect, next, range, rejection } from '../../../test/support.js'
import { poolOf } from './support.js'

test.each([0, 3, 50_000])('%i items arrive in order, each as it was when yielded', async (limit) => {
  const items = await collect(poolOf().task('count').stream(limit))
  expect(items.map((item) => item.index)).toEqual(range(limit))
})

test('run collects what a generator yields, and stream yields what a function returns', async () => {
  const pool = poolOf()
  expect(await pool.task('countThen').run({ limit: 3, act: 'end' })).toEqual([0, 1, 2])
  expect(await collect(pool.stream([1, 2]))).toEqual([[1, 2]])
})

test('a consumer that stops reading stops the producer', async () => {
  const pool = poolOf({ max: 1, concurrency: 2 })
  await pool.task('count').stream(1e9).next()
  expect(await pool.task('itemsMade').run()).toBeLessThan(100)
})

test('leaving the loop ends the generator in order', async () => {
  const pool = poolOf()
  const message = next(pool, 'message')
  for await (const { index } of pool.task('count').stream(1e9)) if (index === 2000) break
  expect((await message)[0]).toBe('cleaned up')
})

test.each([
  ['throw', { message: 'after the items' }],
  ['exit', { code: 'ERR_POOL_WORKER_EXITED' }],
  ['unsendable', { code: 'ERR_POOL_SERIALIZE' }],
])('every item comes before a failure by %s', async (act, error) => {
  const items = []
  expect(
    await rejection(collect(poolOf().task('countThen').stream({ limit: 5003, act }), items)),
  ).toMatchObject(error)
  expect(items).toEqual(range(5003))
})

test.each([
  ['blocks', 'spin', 100],
  ['waits', 'wait', 5003],
])('an item is not held back while the task %s', async (_name, act, limit) => {
  let last = -1
  for await (last of poolOf().task('countThen').stream({ limit, act })) if (last === limit - 1) break
  expect(last).toBe(limit - 1)
})

test('progress arrives in order, before the result', async () => {
  const steps = []
  await poolOf()
    .task('report')
    .run(1000, { onProgress: ({ step }) => steps.push(step - 1) })
  expect(steps).toEqual(range(1000))
})
