import { AsyncLocalStorage } from 'node:async_hooks'
import { expect } from 'vitest'
import { collect, range } from '../../../../test/support.js'
import { setUp, sleep, test } from '../support.js'

const NAMES = ['weight', 'timeout', 'priority', 'key']

test("each input gets its own timeout, and undefined means the pool's", async () => {
  const { pool } = setUp({ timeout: 50 })
  const inputs = [20, 500, undefined].map((limit) => ({ ms: 100, limit }))
  const outcomes = await collect(pool.settle(inputs, { ordered: true, timeout: ({ limit }) => limit }))
  expect(outcomes.map(({ error }) => error?.message.match(/\d+ ms/)[0])).toEqual([
    '20 ms',
    undefined,
    '50 ms',
  ])
})

test("limits see each input's weight", async () => {
  const weights = []
  const { pool } = setUp({
    max: 1,
    limits: [{ checkTask() {}, taskStarted: (_, __, { weight }) => weights.push(weight) }],
  })
  await pool.map([1, 2, 3], { weight: (input) => input * 10 })
  expect(weights).toEqual([10, 20, 30])
})

test('inputs with one key share a worker', async () => {
  const { pool, starts } = setUp({ size: 3 })
  await pool.ready()
  const inputs = range(20).map((id) => ({ id, ms: 1 + (id % 7) }))
  await pool.map(inputs, { key: ({ id }) => id % 2 })
  expect(new Set(starts.map(({ id, worker }) => `${id % 2} ${worker}`)).size).toBe(2)
})

test('priority orders a whole array, and the outputs keep their places', async () => {
  const { pool, started } = setUp({ max: 1 })
  expect(await pool.map(range(50), { priority: (id) => id })).toEqual(range(50))
  expect(started()).toEqual(range(50).reverse())
})

test('with ordered, priority does not reach over the whole array', async () => {
  const { pool, started } = setUp({ max: 1 })
  const outcomes = await collect(pool.settle(range(50), { ordered: true, priority: (id) => id }))
  expect(outcomes.map(({ value }) => value)).toEqual(range(50))
  expect(started()[0]).toBeLessThan(5)
})

for (const name of NAMES) {
  test(`a ${name} function that throws or returns a wrong value fails only that input`, async () => {
    const { pool, started } = setUp({ max: 1 })
    const option = (id) => {
      if (id === 1) throw new Error('no such file')
      return id === 2 ? null : 100
    }
    const outcomes = await collect(pool.settle(range(4), { [name]: option }))
    expect(outcomes.sort((a, b) => a.index - b.index)).toMatchObject([
      { value: 0 },
      { input: 1, error: { message: 'no such file' } },
      { input: 2, error: { code: 'ERR_POOL_INVALID_OPTION', message: expect.stringContaining(name) } },
      { value: 3 },
    ])
    expect(started()).toEqual([0, 3])
  })

  test(`run refuses a ${name} function`, async () => {
    await expect(setUp().pool.run(1, { [name]: () => 1 })).rejects.toThrow(name)
  })
}

test("the functions run in the caller's async context", async () => {
  const { pool } = setUp({ max: 1 })
  const storage = new AsyncLocalStorage()
  const seen = new Set()
  async function* later(inputs) {
    yield* inputs
  }
  const batchOf = (store, wrap) => {
    const note = () => void seen.add(`${store} ${storage.getStore()}`)
    const options = Object.fromEntries(NAMES.map((name) => [name, note]))
    return storage.run(store, () => pool.map(wrap(range(20).map((id) => ({ id, ms: 1 }))), options))
  }
  await Promise.all([batchOf('a', (inputs) => inputs), batchOf('b', later)])
  expect([...seen].sort()).toEqual(['a a', 'b b'])
})

test('a long run of inputs that need no worker lets timers fire', async () => {
  const { pool } = setUp()
  let hasFired = false
  void sleep(0).then(() => {
    hasFired = true
  })
  function* inputs() {
    for (let id = 0; id < 20_000 && !hasFired; id++) yield id
  }
  const error = new Error('no such file')
  const weight = () => {
    throw error
  }
  expect((await collect(pool.settle(inputs(), { weight }))).length).toBeLessThan(20_000)
})

test('onProgress gets the input', async () => {
  const { pool } = setUp({ max: 1 }, { tasks: { report: (_, { progress }) => progress('half') } })
  const seen = []
  const onProgress = (...args) => seen.push(args.join(' '))
  await pool.task('report').run('a', { onProgress })
  await pool.task('report').map(['b', 'c'], { onProgress })
  await collect(pool.task('report').stream('d', { onProgress }))
  expect(seen).toEqual(['half a', 'half b', 'half c', 'half d'])
})
