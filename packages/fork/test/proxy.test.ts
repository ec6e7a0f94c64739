import { childPool } from '@pool/fork/protocols'
import { expect, test } from 'vitest'
import { fixture, poolOf } from './support.js'

const positional = (options) => poolOf({ max: 1 }, options, fixture('positional.js'))

test('a function gets its own arguments and no context', async () => {
  const { add, greet, list, range } = positional().proxy()
  expect(await add(1, 2)).toBe(3)
  expect(await greet('bob')).toBe('hello bob')
  expect(await list()).toEqual([])
  expect(await list([1], undefined, new Map())).toEqual([[1], undefined, new Map()])
  expect(await range(1, 3)).toEqual([1, 2])
})

test('plain calls and calls through a proxy keep apart in one burst', async () => {
  const pool = positional()
  const calls = Array.from({ length: 2000 }, (_, n) =>
    n % 2 ? pool.proxy().list(n) : pool.task('list').run(n),
  )
  expect((await Promise.all(calls)).filter((args, n) => args.length !== (n % 2 ? 1 : 2))).toEqual([])
})

test('awaiting or printing a proxy starts no task', async () => {
  const pool = positional()
  const proxy = pool.proxy()
  expect((await proxy) === proxy).toBe(true)
  expect([JSON.stringify(proxy), `${proxy}`]).toEqual(['{}', '[object Object]'])
  expect(pool.workers).toEqual([])
})

test('options apply to each call, and mistakes are named', async () => {
  const pool = positional()
  await expect(pool.proxy().nope()).rejects.toMatchObject({ code: 'ERR_POOL_UNKNOWN_TASK' })
  await expect(pool.proxy().add(1, () => {})).rejects.toThrow('arguments[1]')
  await expect(pool.proxy({ timeout: 20 }).never()).rejects.toMatchObject({ code: 'ERR_POOL_TIMEOUT' })
  expect(() => pool.proxy({ timeOut: 1 })).toThrow('timeOut')
  expect(() => positional({ protocol: childPool }).proxy()).toThrow('Use run(input)')
})

test.each(['add', 'greet'])('%s, run as a task, fails with an error that names the fix', async (name) => {
  await expect(positional().task(name).run(1)).rejects.toThrow(`pool.proxy().${name}(a, b)`)
})
