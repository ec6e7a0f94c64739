import { describe, expect, test } from 'vitest'
import { folderOf, rejection } from '../../../test/support.js'
import { fixture, poolOf, runParent } from './support.js'

test('what a task sends is a message, never a result', async () => {
  const pool = poolOf()
  const seen = []
  pool.on('message', (message, worker) => seen.push([message, worker.id]))
  const lookalike = { id: 1, result: 'forged', at: new Date(0) }
  expect(await pool.task('sendBothWays').run(lookalike)).toBe('result')
  expect(seen).toEqual([
    [lookalike, 1],
    [lookalike, 1],
  ])
})

test('a broadcast reaches workers that are still starting, ahead of later tasks', async () => {
  const pool = poolOf({ size: 2 })
  pool.broadcast(new Set([1]))
  pool.workers[1].send('only you')
  await pool.ready()
  const received = pool.task('received')
  expect(await Promise.all([received.run(), received.run()])).toEqual([
    [new Set([1])],
    [new Set([1]), 'only you'],
  ])
})

test('a module that listens late still gets the early messages', async () => {
  const source = `await new Promise(resolve => setTimeout(resolve, 20))
    const first = await new Promise(resolve => process.once('message', resolve))
    export default () => first`
  const pool = poolOf({ size: 1 }, {}, folderOf({ 'a.mjs': source })('a.mjs'))
  pool.broadcast('early')
  expect(await pool.run()).toBe('early')
})

test('a message that cannot be sent throws', () => {
  expect(() => poolOf({ size: 1 }).broadcast({ f() {} })).toThrow('message.f is a function')
})

describe('a request to a worker', () => {
  test('is answered, even if it was made during start-up', async () => {
    expect(await poolOf({ size: 1 }).workers[0].request(5n)).toEqual({ asked: 5n })
  })

  test('can time out, and rejects when the worker dies', async () => {
    const pool = poolOf({ size: 1 })
    const [worker] = pool.workers
    expect((await rejection(worker.request('never', { timeout: 20 }))).code).toBe('ERR_POOL_TIMEOUT')
    const [unanswered] = await Promise.all([
      rejection(worker.request('never')),
      rejection(pool.task('exit').run(1)),
    ])
    expect(unanswered.code).toBe('ERR_POOL_WORKER_EXITED')
  })

  test('with no handler says so', async () => {
    const pool = poolOf({ size: 1 }, {}, folderOf({ 'a.mjs': '' })('a.mjs'))
    await expect(pool.workers[0].request(1)).rejects.toThrow('worker.onRequest')
  })
})

describe('a request to the parent', () => {
  test.each([
    ['throws', () => Promise.reject(new TypeError('denied')), { name: 'TypeError', message: 'denied' }],
    ['answers with a function', () => () => {}, { code: 'ERR_POOL_SERIALIZE' }],
    ['is missing', undefined, { message: expect.stringContaining('onRequest') }],
  ])('rejects if the handler %s', async (_name, onRequest, error) => {
    expect(await rejection(poolOf({ onRequest }).task('ask').run({ message: 1 }))).toMatchObject(error)
  })

  test('can time out', async () => {
    const pool = poolOf({ onRequest: () => new Promise(() => {}) })
    expect((await rejection(pool.task('ask').run({ message: 1, timeout: 20 }))).code).toBe('ERR_POOL_TIMEOUT')
  })
})

describe('output', () => {
  test('as events names the worker, and is whole by the time the pool has closed', async () => {
    const pool = poolOf({}, { output: 'events' })
    const printed = { stdout: '日本語'.repeat(200_000), stderr: 'warning\n' }
    const seen = { stdout: '', stderr: '' }
    const workers = new Set()
    pool.on('output', ({ stream, text }, worker) => {
      seen[stream] += text
      workers.add(worker.id)
    })
    await pool.task('print').run(printed)
    await pool.close()
    expect(seen.stdout === printed.stdout).toBe(true)
    expect([seen.stderr, [...workers]]).toEqual([printed.stderr, [1]])
  })

  test.each([
    ['inherit', { stdout: 'out\n'.repeat(12), stderr: 'err\n'.repeat(12) }],
    ['ignore', { stdout: '', stderr: '' }],
  ])('of twelve workers with %s gives no listener warning', async (mode, expected) => {
    expect(await runParent([fixture('parents/prints.js'), mode]).ended).toMatchObject({
      code: 0,
      ...expected,
    })
  })
})
