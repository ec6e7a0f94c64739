import { createRequire } from 'node:module'
import { expect, onTestFinished, test, vi } from 'vitest'
import { fixture, poolOf } from './support.js'

const require = createRequire(import.meta.url)
const here = (options, forkOptions) =>
  poolOf({ max: 1, ...options }, { inProcess: true, ...forkOptions }, fixture('in-process.cjs'))

// This test comes first, so that the worker's code loads while the timers are faked.
test("a worker's code loads only with the option, and runs under fake timers", async () => {
  const isLoaded = () => Object.keys(require.cache).some((file) => file.endsWith('pool-in-process.cjs'))
  await poolOf({}, {}, fixture('in-process.cjs')).proxy().facts()
  expect(isLoaded()).toBe(false)
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const pool = here()
  expect(await pool.proxy().facts()).toMatchObject({ pid: process.pid })
  await pool.close()
  expect(isLoaded()).toBe(true)
})

test('values are copied', async () => {
  const list = [1]
  const { push } = here().proxy()
  expect([await push(list, Buffer.alloc(2 ** 20)), list]).toEqual([2, [1]])
  await expect(push([], () => {})).rejects.toMatchObject({ code: 'ERR_POOL_SERIALIZE' })
})

test('each worker has its own module and `worker`, which the parent does not see', async () => {
  const { worker } = require('@pool/worker')
  const pools = ['a', 'b'].map((config) => here({}, { config }))
  const heard = []
  for (const pool of pools) pool.on('message', (message) => heard.push([message, worker.id]))
  expect(await Promise.all(pools.map((pool) => pool.proxy().facts()))).toMatchObject([
    { id: 1, config: 'a', starts: 1 },
    { id: 1, config: 'b', starts: 1 },
  ])
  await Promise.all(pools.map((pool) => pool.close()))
  expect(heard).toEqual([
    ['stopped', 0],
    ['stopped', 0],
  ])
})

test('a worker is replaced after a task that ignores its timeout, and after a fatal error', async () => {
  const pool = here()
  await expect(pool.proxy({ timeout: 10 }).never()).rejects.toMatchObject({ code: 'ERR_POOL_TIMEOUT' })
  expect(await pool.proxy().facts()).toMatchObject({ id: 2 })
  await expect(pool.proxy().fatal()).rejects.toThrow('broken')
  expect(await pool.proxy().facts()).toMatchObject({ id: 3 })
})

test('options that need a process are refused', async () => {
  expect(() => here({}, { env: { A: 'b' } })).toThrow("'env' cannot be used with inProcess")
  await expect(async () => here().reload({ env: { A: 'b' } })).rejects.toThrow('inProcess')
})
