import { describe, expect, test } from 'vitest'
import { collect, MB, next, range, rejection } from '../../../test/support.js'
import { fixture, poolOf } from './support.js'

describe('a module that fakes its timers', () => {
  const start = (options) => poolOf({ max: 1, ...options }, { output: 'ignore' }, fixture('fakes-timers.js'))

  test('runs bursts and streams', async () => {
    const pool = start()
    expect(await pool.map(range(3000))).toEqual(range(3000))
    expect(await collect(pool.task('count').stream(20_000))).toEqual(range(20_000))
  })

  test("gets its request's timeout and the callback of process.send", async () => {
    const pool = start({ onRequest: () => new Promise(() => {}) })
    expect(await rejection(pool.task('ask').run())).toMatchObject({ code: 'ERR_POOL_TIMEOUT' })
    expect(await pool.task('send').run()).toBeNull()
  })

  test('ends on an unhandled rejection', async () => {
    await expect(start().task('crash').run()).rejects.toThrow('unhandled')
  })

  test('exits by itself on close, with output still queued', async () => {
    const pool = start()
    const exit = next(pool, 'worker:exit')
    await Promise.all([pool.task('print').run(32 * MB), pool.close()])
    expect((await exit)[1]).toMatchObject({ exitCode: 0 })
  })
})
