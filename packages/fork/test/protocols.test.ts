import { childPool, poolio } from '@pool/fork/protocols'
import { describe, expect, test } from 'vitest'
import { folderOf, next, rejection } from '../../../test/support.js'
import { fixture, poolOf } from './support.js'

describe('a child-pool script', () => {
  const start = () => poolOf({ max: 1 }, { protocol: childPool }, fixture('scripts/child-pool.cjs'))

  test.each(['data', 'later'])('answers a burst through worker.data (%s)', async (act) => {
    const values = Array.from({ length: 2000 }, (_, index) => index)
    expect(await start().map(values.map((value) => ({ act, value })))).toEqual(values)
  })

  test('is the main module', async () => {
    expect(await start().run({ act: 'isMain' })).toBe(true)
  })

  test('rejects through worker.error, and text gets the stack of the call', async () => {
    const pool = start()
    const error = await rejection(pool.run({ act: 'error', value: 'no good' }))
    expect(error.stack).toMatch(/^Error: no good\n.*handle .*child-pool\.cjs/)
    expect(await rejection(pool.run({ act: 'error', value: new TypeError('whole') }))).toBeInstanceOf(
      TypeError,
    )
    expect(pool.stats().spawned).toBe(1)
  })

  test('is terminated after worker.fatal', async () => {
    const pool = start()
    await expect(pool.run({ act: 'fatal', value: 'the end' })).rejects.toThrow('the end')
    expect([await pool.run({ act: 'data', value: 1 }), pool.stats().spawned]).toEqual([1, 2])
  })

  test('may exit right after it answers', async () => {
    const pool = start().on('error', () => {})
    expect(await pool.map([1, 2, 3].map((value) => ({ act: 'thenExit', value })))).toEqual([1, 2, 3])
  })

  test("gets an 'error' event for a second answer, which no other task receives", async () => {
    const pool = start()
    const fault = next(pool, 'error')
    expect(
      await pool.map([
        { act: 'twice', value: [1, 2] },
        { act: 'data', value: 3 },
      ]),
    ).toEqual([1, 3])
    expect((await fault)[0]).toMatchObject({ message: expect.stringContaining('answered twice'), cause: 2 })
  })

  test.each(['a.cjs', 'a.mjs'])('%s may start listening after some set-up', async (name) => {
    const path = folderOf({ [name]: "setTimeout(() => process.on('message', n => worker.data(n + 1)), 20)" })(
      name,
    )
    expect(await poolOf({}, { protocol: childPool }, path).run(1)).toBe(2)
  })

  test('cannot be given concurrency', () => {
    expect(() => poolOf({ concurrency: 2 }, { protocol: childPool })).toThrow('one task at a time')
  })
})

describe('a poolio script', () => {
  const start = () => poolOf({ max: 1 }, { protocol: poolio }, fixture('scripts/poolio.cjs'))
  const finish = (result) => ({ now: [{ msg: 'done/return/to/pool', result }] })

  test('settles and releases in one message or two, in either order', async () => {
    const done = (result) => ({ msg: 'done', result })
    const release = { msg: 'return/to/pool' }
    expect(
      await start().map([finish(1), { now: [done(2), release] }, { now: [release, done(3)] }, finish(4)]),
    ).toEqual([1, 2, 3, 4])
  })

  test("stays busy after 'done' until it is released", async () => {
    const pool = start()
    expect(
      await pool.run({ now: [{ msg: 'done', result: 'early' }], later: [{ msg: 'return/to/pool' }] }),
    ).toBe('early')
    const second = pool.run(finish(2))
    expect(pool.stats()).toMatchObject({ busy: 1, queued: 1 })
    pool.broadcast({ msg: 'go on' })
    expect(await second).toBe(2)
  })

  test.each([
    ['error', 1],
    ['fatal', 2],
  ])("rejects on '%s'", async (msg, spawned) => {
    const pool = start()
    await expect(pool.run({ now: [{ msg, error: 'no good' }] })).rejects.toThrow('no good')
    expect([await pool.run(finish(1)), pool.stats().spawned]).toEqual([1, spawned])
  })

  test('can send other messages too', async () => {
    const pool = start()
    const message = next(pool, 'message')
    await pool.run({ now: [{ msg: 'hello' }, ...finish(1).now] })
    expect((await message)[0].msg).toBe('hello')
  })
})
