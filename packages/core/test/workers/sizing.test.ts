import { describe, expect } from 'vitest'
import { range, rejection } from '../../../../test/support.js'
import { now, setUp, sleep, test } from '../support.js'

const slots = (pool) => pool.workers.map(({ slot }) => slot)

test('workers start on demand and leave after keepAlive, down to min', async () => {
  const { pool } = setUp({ min: 1, max: 3, keepAlive: 1000 })
  await pool.ready()
  expect(slots(pool)).toEqual([0])
  await Promise.all(range(9).map(() => pool.run({ ms: 50 })))
  await sleep(900)
  expect(slots(pool)).toEqual([0, 1, 2])
  await sleep(200)
  expect(slots(pool)).toHaveLength(1)
})

test('resize, addWorker and removeWorker change the size, and a leaving worker finishes its task', async () => {
  const { pool } = setUp({ size: 1 })
  await pool.resize(3)
  await pool.addWorker()
  expect(pool.stats()).toMatchObject({ workers: 4, idle: 4 })
  const all = Promise.all(range(8).map((id) => pool.run({ id, ms: 100 })))
  await pool.removeWorker()
  expect(slots(pool)).toEqual([0, 1, 2])
  await pool.resize(1)
  expect(slots(pool)).toEqual([0])
  expect(await all).toEqual(range(8))
  expect(() => pool.resize(-1)).toThrow(/size of a pool/)
})

test('a pool of size 0 holds its queue, says why, and still finishes it on close', async () => {
  const { pool } = setUp({ size: 1 })
  await pool.resize(0)
  const task = pool.run(1)
  await sleep(1000)
  expect(pool.stats().limitedBy).toMatch(/max of 0/)
  await pool.close()
  expect(await task).toBe(1)
})

test('a one-shot pool that follows the global limit can lose and gain a worker', async () => {
  const { pool, fake } = setUp({}, { takes: 'one' })
  pool.map(range(100).map(() => ({ ms: 100 }))).catch(() => {})
  await sleep(50)
  await pool.removeWorker()
  await sleep(250)
  expect(fake.workers).toHaveLength(3)
  await pool.addWorker()
  await sleep(200)
  expect(fake.workers).toHaveLength(4)
})

describe('recycling', () => {
  for (const tasks of [1, 3]) {
    test(`after ${tasks} tasks, even when they are sent ahead`, async () => {
      const { pool, starts } = setUp({ max: 2, recycle: { tasks } }, { sendsAhead: true })
      expect(await pool.map(range(30))).toEqual(range(30))
      const counts = starts.map(({ worker }) => starts.filter((start) => start.worker === worker).length)
      expect(Math.max(...counts)).toBe(tasks)
    })
  }

  test('with one task each, the next worker warms up in advance', async () => {
    const { pool, starts } = setUp({ recycle: { tasks: 1 } }, { onStart: () => sleep(100) })
    await pool.run({ ms: 200 })
    const asked = now()
    await pool.run(2)
    expect(starts[1].at - asked).toBeLessThan(10)
  })

  test('at an age below the start-up time, ready still resolves', async () => {
    const { pool } = setUp({ size: 2, recycle: { age: 100 } }, { onStart: ({ slot }) => sleep(700 * slot) })
    await pool.ready()
    expect(now()).toBeLessThan(710)
  })

  test('by age and by memory, between tasks', async () => {
    const { pool, fake, starts } = setUp({ size: 1, recycle: { age: 1000, rss: '1MB' } })
    await pool.run({ ms: 2000 })
    const heavy = pool.run({ ms: 100 })
    await sleep(50)
    fake.workers[0].rss = 2 ** 21
    await Promise.all([heavy, pool.run(3)])
    expect(starts.map(({ worker }) => worker)).toEqual([1, 2, 3])
    expect(pool.stats().died).toBe(0)
  })
})

test('a worker past maxRss is killed', async () => {
  const { pool, fake } = setUp({ maxRss: '1MB' })
  const task = rejection(pool.run({ ms: 60_000 }))
  fake.workers[0].rss = 2 ** 21
  expect((await task).code).toBe('ERR_POOL_OUT_OF_MEMORY')
})

describe('failing to start', () => {
  test('rejects all waiting tasks with the cause, without a storm, and mending it works', async () => {
    let cause = new Error('syntax')
    const { pool } = setUp({}, { onStart: () => cause && Promise.reject(cause) })
    const errors = await Promise.all(range(100).map((id) => rejection(pool.run(id))))
    for (const error of errors) expect(error).toMatchObject({ code: 'ERR_POOL_WORKER_START', cause })
    await sleep(60_000)
    expect(pool.stats().spawned).toBeLessThanOrEqual(4)
    cause = undefined
    expect(await pool.run(1)).toBe(1)
    expect(pool.faults).toEqual([])
  })

  test('is found out when one-shot workers keep handing their task back', async () => {
    const { pool } = setUp(
      {},
      { takes: 'one', onStart: (worker) => worker.crash({ exitCode: 1, idle: true }) },
    )
    expect((await rejection(pool.run(1))).code).toBe('ERR_POOL_WORKER_START')
  })

  test('is not made up of deaths by chance, when workers do their work in between', async () => {
    const onStart = (worker) => worker.id % 2 === 1 && worker.crash({ signal: 'SIGKILL' })
    const { pool } = setUp({ max: 1, keepAlive: 10 }, { onStart })
    for (const id of range(10)) {
      expect(await pool.run(id)).toBe(id)
      await sleep(50)
    }
    expect(now()).toBeLessThan(600)
  })

  test('takes ten kills in a row once the code has worked, and four other deaths', async () => {
    const killing = (from, to, signal = 'SIGKILL') => {
      const onStart = (worker) => worker.id >= from && worker.id <= to && worker.crash({ signal })
      const { pool } = setUp({ max: 1, recycle: { tasks: 1 } }, { onStart })
      return pool.map([1, 2]).catch((error) => error.code)
    }
    expect(await killing(2, 10)).toEqual([1, 2])
    expect(await killing(2, 11)).toBe('ERR_POOL_WORKER_START')
    expect(await killing(1, 4)).toBe('ERR_POOL_WORKER_START')
    expect(await killing(2, 5, 'SIGSEGV')).toBe('ERR_POOL_WORKER_START')
  })

  test('rejects ready, as does a start that hangs', async () => {
    const { pool, fake } = setUp({ min: 2, startTimeout: 1000 }, { onStart: () => new Promise(() => {}) })
    await expect(pool.ready()).rejects.toThrow(/startTimeout/)
    await sleep(60_000)
    expect(fake.workers).toEqual([])
  })
})

test("an idle worker's death is an 'error' event, and it is replaced in its slot", async () => {
  const { pool, fake } = setUp({ size: 2 })
  const exits = []
  pool.on('worker:exit', (worker, exit) => exits.push({ slot: worker.slot, ...exit }))
  await pool.ready()
  fake.workers[0].crash({ exitCode: 9 })
  await sleep(100)
  expect(exits).toEqual([{ slot: 0, reason: 'died', exitCode: 9, signal: null }])
  expect(pool.faults).toMatchObject([{ code: 'ERR_POOL_WORKER_EXITED' }])
  expect(pool.workers).toMatchObject([
    { id: 3, slot: 0, state: 'ready' },
    { id: 2, slot: 1 },
  ])
})

test('messages and requests cross both ways, and a broadcast precedes later tasks', async () => {
  const heard = (_, { worker }) => worker.messages
  const onRequest = (message) => (message === 'slow' ? sleep(5000) : `${message}!`)
  const { pool, fake } = setUp({ size: 1, onRequest: (n) => n + 1 }, { tasks: { heard }, onRequest })
  pool.broadcast('hello')
  expect(await pool.task('heard').run()).toEqual(['hello'])
  expect(await pool.task('ask').run(1)).toBe(2)
  const [worker] = pool.workers
  expect(await worker.request('hi')).toBe('hi!')
  expect((await rejection(worker.request('slow', { timeout: 100 }))).code).toBe('ERR_POOL_TIMEOUT')
  fake.workers[0].send('up')
  expect(await new Promise((resolve) => pool.once('message', (...args) => resolve(args)))).toEqual([
    'up',
    worker,
  ])
  const unanswered = rejection(worker.request('slow'))
  fake.workers[0].crash()
  expect((await unanswered).code).toBe('ERR_POOL_WORKER_EXITED')
})
