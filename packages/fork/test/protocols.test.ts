import { childPool, poolio } from '@pool/fork/protocols'
import { describe, expect, test } from 'vitest'
import { collect, folderOf, linesOf, next, range, rejection, until } from '../../../test/support.js'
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

describe.each([
  ['child-pool', childPool, 'data'],
  ['poolio', poolio, 'done/return/to/pool'],
])('a %s script that has answered', (name, protocol, answer) => {
  const AFTERWARDS = [{ name: 'RangeError', message: 'afterwards' }]

  function start() {
    const errors = []
    const pool = poolOf({ max: 1 }, { protocol }, fixture('scripts/answers-then-fails.cjs'))
    pool.on('error', (error) => errors.push(error))
    return { pool, reported: () => until(() => errors.length > 0 && errors) }
  }

  test.each([
    ['throws', false],
    ['throws', true],
    ['rejects', false],
    ['throws in a later callback', false],
    ['is fatal', false],
  ])(
    "and then %s resolves its task and causes an 'error' event (deferred: %s)",
    async (failure, isDeferred) => {
      const { pool, reported } = start()
      expect(await pool.run({ answer, value: 1, failure, isDeferred })).toBe(1)
      expect(await pool.run({ answer, value: 2 })).toBe(2)
      expect(await reported()).toMatchObject(AFTERWARDS)
    },
  )

  test('and is then killed resolves its task', async () => {
    expect(await start().pool.run({ answer, value: 1, failure: 'is killed' })).toBe(1)
  })

  test('with an error and then throws rejects its task with the first error', async () => {
    const { pool, reported } = start()
    await expect(pool.run({ answer: 'error', value: 'first', failure: 'throws' })).rejects.toThrow('first')
    expect(await reported()).toMatchObject(AFTERWARDS)
  })

  test('a stream and then throws ends the stream normally', async () => {
    const { pool, reported } = start()
    expect(await collect(pool.stream({ answer, value: 1, failure: 'throws' }))).toEqual([1])
    expect(await reported()).toMatchObject(AFTERWARDS)
  })

  test.runIf(name === 'poolio')("'done' without a release, and then throws, resolves its task", async () => {
    const { pool, reported } = start()
    expect(await pool.run({ answer: 'done', value: 1, failure: 'throws' })).toBe(1)
    expect(await reported()).toMatchObject(AFTERWARDS)
  })

  test('and then throws in a burst leaves every task to run exactly once', async () => {
    const { pool, reported } = start()
    const log = folderOf()('log')
    const inputs = range(3000).map((value) => ({ answer, value, log, failure: value === 2500 && 'throws' }))
    expect(await pool.map(inputs)).toEqual(range(3000))
    expect(linesOf(log)).toEqual(range(3000).map(String))
    expect(await reported()).toMatchObject(AFTERWARDS)
  })
})
