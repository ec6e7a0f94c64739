import { countLimit, createPool, rateLimit, toBytes } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'
import { expect, test } from 'vitest'

const tasks = { default: (input) => input }
const invalid = (message) =>
  expect.objectContaining({ code: 'ERR_POOL_INVALID_OPTION', message: expect.stringContaining(message) })

test.each([
  ['many', { maxWorkers: 2 }, "no option 'maxWorkers'"],
  ['many', { max: 0 }, "'max'"],
  ['many', { max: '2' }, "not '2'"],
  ['many', { min: 3, max: 2 }, "'min' (3) is above 'max' (2)"],
  ['many', { size: 2, max: 2 }, "'size'"],
  ['many', { timeout: Number.NaN }, "'timeout'"],
  ['many', { maxRss: 'lots' }, "'maxRss'"],
  ['many', { recycle: { task: 1 } }, "no option 'task'"],
  ['many', { retries: { delay: 5 } }, "'count'"],
  ['many', { limits: [4] }, "'limits'"],
  ['many', 4, 'must be an object'],
  ['one', { concurrency: 2 }, "'concurrency'"],
  ['one', { min: 1 }, "'min'"],
  ['none', { timeout: 5 }, "no option 'timeout'"],
  ['none', { recycle: { tasks: 5 } }, "no option 'tasks'"],
])('workers that take %s refuse %j', (takes, options, message) => {
  const transport = fakeTransport(takes === 'none' ? { takes } : { takes, tasks })
  expect(() => createPool(transport, options)).toThrow(invalid(message))
})

test('what is not a transport, a count or a rate is refused', () => {
  expect(() => createPool('./tasks.js')).toThrow(invalid('must be a transport'))
  expect(() => countLimit(0)).toThrow(invalid('countLimit'))
  expect(() => rateLimit({ count: 1 })).toThrow(invalid("'per'"))
  expect(() => fakeTransport({ task: tasks })).toThrow(invalid("no option 'task'"))
})

test("a call's bad option rejects it, as does one that the transport cannot honour", async () => {
  const transport = {
    ...fakeTransport({ tasks }),
    unsupported: { key: 'workers are elsewhere', maxRss: 'no' },
  }
  expect(() => createPool(transport, { maxRss: 1 })).toThrow(invalid("'maxRss'"))
  const pool = createPool(transport)
  await expect(pool.run(1, { timout: 5 })).rejects.toEqual(invalid("no option 'timout'"))
  await expect(pool.map([1], { ordered: true })).rejects.toEqual(invalid("no option 'ordered'"))
  await expect(pool.settle([1], { signal: {} }).next()).rejects.toEqual(invalid("'signal'"))
  await expect(pool.stream(1, { key: 1 }).next()).rejects.toEqual(invalid('workers are elsewhere'))
  expect(pool.stats().spawned).toBe(0)
})

test('sizes are read as people write them', () => {
  expect(['512MB', '1.5 gb', '2KiB', '64m', '10', 7].map(toBytes)).toEqual([
    2 ** 29,
    1.5 * 2 ** 30,
    2048,
    2 ** 26,
    10,
    7,
  ])
  expect(toBytes('1,5GB')).toBeNaN()
})
