import { isDeepStrictEqual } from 'node:util'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { rejection } from '../../../test/support.js'
import { poolOf } from './support.js'

test('any value goes there and back as structuredClone copies it', async () => {
  const flags = {
    withBigInt: true,
    withBoxedValues: true,
    withMap: true,
    withSet: true,
    withSparseArray: true,
  }
  const values = await fc.sample(fc.anything({ ...flags, withTypedArray: true, stringUnit: 'binary' }), {
    seed: 6,
    numRuns: 1000,
  })
  const outputs = await poolOf().map(values)
  expect(values.filter((value, index) => !isDeepStrictEqual(outputs[index], structuredClone(value)))).toEqual(
    [],
  )
})

test('large values of every size go there and back, many at a time', async () => {
  const sizes = [16_000, 17_000, 40_000, 65_520, 65_537, 300_000, 5_000_000]
  const values = sizes.flatMap((size) => [
    Buffer.alloc(size, `${size}`),
    { text: 'ж'.repeat(size) },
    new Int32Array(size).fill(size),
  ])
  expect(isDeepStrictEqual(await poolOf({ concurrency: 8 }).map(values), values)).toBe(true)
})

test('what cannot be sent fails only its task, either way, and is named', async () => {
  const pool = poolOf({ max: 1 })
  const [input, output, thrown, other] = await Promise.all([
    rejection(pool.run({ a: [Symbol('s')] })),
    rejection(pool.task('unsendable').run()),
    rejection(pool.task('raise').run(new Error('plain'))),
    pool.run(1),
  ])
  expect(input).toMatchObject({
    name: 'PoolError',
    code: 'ERR_POOL_SERIALIZE',
    message: expect.stringContaining('input.a[0]'),
  })
  expect(output).toMatchObject({
    name: 'PoolError',
    code: 'ERR_POOL_SERIALIZE',
    message: expect.stringContaining('output.list[0].callback'),
  })
  expect([thrown.message, other, pool.stats().spawned]).toEqual(['plain', 1, 1])
})

test('what is too large or too deep is refused, and the pool lives', async () => {
  const pool = poolOf({ max: 1 })
  const deep = Array.from({ length: 50_000 }).reduce((inner) => ({ inner }), {})
  const errors = await Promise.all(
    [pool.run(Buffer.alloc(513 * 2 ** 20)), pool.task('huge').run(), pool.run(deep)].map(rejection),
  )
  expect(errors.map((error) => error.code)).toEqual([
    'ERR_POOL_TOO_LARGE',
    'ERR_POOL_TOO_LARGE',
    'ERR_POOL_SERIALIZE',
  ])
  expect([await pool.run(1), pool.stats().spawned]).toEqual([1, 1])
})

test("an error arrives whole, with the worker's frames", async () => {
  const error = await rejection(poolOf().task('failWithDetails').run())
  expect(error).toBeInstanceOf(RangeError)
  expect(error).toMatchObject({ message: 'out of range', code: 'E_RANGE', cause: { message: 'the cause' } })
  expect(error.self).toBe(error)
  expect(error.stack).toMatch(/failWithDetails .*tasks\.js/)
})

test.each([undefined, null, 'text', 0, { code: 'ERR_POOL_TIMEOUT' }])(
  'a thrown %j arrives as thrown',
  async (thrown) => {
    expect(await rejection(poolOf().task('raise').run(thrown))).toStrictEqual(thrown)
  },
)

test('the task sees the input as it was at the call', async () => {
  const input = { list: [1], bytes: Buffer.alloc(100_000, 1) }
  const output = poolOf().run(input)
  input.list.push(2)
  input.bytes.fill(2)
  expect(isDeepStrictEqual(await output, { list: [1], bytes: Buffer.alloc(100_000, 1) })).toBe(true)
})

test('the caller gets the output as it was when the task returned', async () => {
  expect((await poolOf().task('reuseBuffer').run(9)).every((byte) => byte === 9)).toBe(true)
})
