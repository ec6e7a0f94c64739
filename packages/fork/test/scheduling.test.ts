import { AsyncLocalStorage } from 'node:async_hooks'
import { writeFileSync } from 'node:fs'
import { countLimit } from '@pool/core'
import { expect, test, vi } from 'vitest'
import { folderOf, isAlive, linesOf, next, range, rejection } from '../../../test/support.js'
import { begin, poolOf } from './support.js'

/** A pool that has learnt that `logged` is quick, and so sends it ahead. */
async function warmPool(options) {
  const path = folderOf()
  const pool = poolOf(options)
  const logged = pool.task('logged')
  await pool.ready()
  await logged.map(range(2000).map((id) => ({ log: path('warm-up'), id })))
  return { pool, logged, log: path('log'), until: path('go') }
}

test('no task waits behind a slow one while another worker is free', async () => {
  const { logged, log, until } = await warmPool({ size: 2 })
  const runs = range(3000).map((id) => logged.run({ log, id, until, act: id === 700 && 'block' }))
  // The slow task ends only when all the others have.
  await Promise.all(runs.filter((_, id) => id !== 700))
  writeFileSync(until, '')
  expect(await runs[700]).toBe(700)
  expect(linesOf(log)).toHaveLength(3000)
})

test('a task that is aborted after it was sent ahead never runs', async () => {
  const { pool, logged, log, until } = await warmPool({ size: 1 })
  const controller = new AbortController()
  const slow = logged.run({ log, id: 'slow', until, act: 'block' })
  const aborted = range(20).map((id) => rejection(logged.run({ log, id }, { signal: controller.signal })))
  await next(pool, 'message')
  controller.abort()
  writeFileSync(until, '')
  await Promise.all([slow, ...aborted, logged.run({ log, id: 'last' })])
  expect(linesOf(log)).toEqual(['slow', 'last'])
})

test('a higher priority passes the tasks that were sent ahead', async () => {
  const { pool, logged, log, until } = await warmPool({ size: 1 })
  const runs = range(20).map((id) => logged.run({ log, id, until, act: id === 0 && 'block' }))
  await next(pool, 'message')
  runs.push(logged.run({ log, id: 'urgent' }, { priority: 1 }))
  writeFileSync(until, '')
  await Promise.all(runs)
  expect(linesOf(log)).toEqual(['0', 'urgent', ...range(20).slice(1).map(String)])
})

test('the first failure of a map starts nothing more', async () => {
  const { pool, logged, log } = await warmPool({ size: 1 })
  await expect(
    logged.map(range(3000).map((id) => ({ log, id, act: id === 900 && 'throw' }))),
  ).rejects.toThrow('thrown 900')
  await pool.close()
  expect(linesOf(log)).toEqual(range(901).map(String))
})

test('a timeout counts from when the task starts, not from when it was sent ahead', async () => {
  const { pool, logged, log, until } = await warmPool({ size: 1 })
  const slow = logged.run({ log, id: 'slow', until, act: 'block' })
  const behind = logged.run({ log, id: 'behind' }, { timeout: 1000 })
  // A longer timeout elsewhere is the clock.
  await rejection(poolOf({ globalLimit: false }).task('wait').run(undefined, { timeout: 1100 }))
  writeFileSync(until, '')
  expect(await Promise.all([slow, behind])).toEqual(['slow', 'behind'])
  expect(pool.stats().failed).toBe(0)
})

test('equal keys go to one worker', async () => {
  const pool = poolOf({ size: 2 })
  await pool.ready()
  const pids = await Promise.all(
    range(2000).map((index) => pool.task('pid').run(undefined, { key: index % 4 })),
  )
  expect(pids).toEqual(pids.map((_, index) => pids[index % 4]))
  expect(new Set(pids).size).toBe(2)
})

test('concurrency runs tasks side by side in one worker', async () => {
  const pool = poolOf({ max: 1, concurrency: 3 })
  const tasks = range(3).map(() => begin(pool.task('wait')))
  const pids = await Promise.all(tasks.map((task) => task.started))
  pool.broadcast('go')
  expect(await Promise.all(tasks.map((task) => task.done))).toEqual([pids[0], pids[0], pids[0]])
})

test('a saturated pool gives another its turn, within the limit', async () => {
  const limits = [countLimit(1)]
  const [busy, other] = [poolOf({ limits }), poolOf({ limits })]
  const pids = []
  const liveCounts = []
  for (const pool of [busy, other]) {
    pool.on('worker:ready', (worker) => {
      pids.push(worker.pid)
      liveCounts.push(pids.filter(isAlive).length)
    })
  }
  let saturating = true
  const load = busy.map(
    (function* () {
      while (saturating) yield 1
    })(),
  )
  await next(busy, 'worker:ready')
  expect(await other.run('my turn')).toBe('my turn')
  saturating = false
  await load
  expect(Math.max(...liveCounts)).toBe(1)
})

test("a task that a worker's request needs runs on an overflow worker", async () => {
  const limits = [countLimit(1)]
  const inner = poolOf({ limits })
  const outer = poolOf({ limits, onRequest: (message) => inner.run(message) })
  expect(await outer.task('ask').map([{ message: 1 }, { message: 2 }])).toEqual([1, 2])
})

test('so does a task that the consumer of a stream waits for', async () => {
  const pool = poolOf({ max: 1 })
  let sum = 0
  for await (const { index } of pool.task('count').stream(100)) sum += await pool.run(index)
  expect(sum).toBe(4950)
})

test('thousands of tasks share one signal without a warning', async () => {
  const warn = vi.spyOn(process, 'emitWarning')
  const pool = poolOf()
  const { signal } = new AbortController()
  expect(await Promise.all(range(5000).map((index) => pool.run(index, { signal })))).toEqual(range(5000))
  expect(warn).not.toHaveBeenCalled()
})

test("callbacks see the caller's AsyncLocalStorage", async () => {
  const storage = new AsyncLocalStorage()
  const report = poolOf({ max: 1 }).task('report')
  const seen = []
  const onProgress = () => seen.push(storage.getStore())
  await Promise.all(['a', 'b'].map((store) => storage.run(store, () => report.run(1, { onProgress }))))
  expect(seen).toEqual(['a', 'b'])
})

test('an idle worker leaves after keepAlive, and the pool starts another when needed', async () => {
  const pool = poolOf({ keepAlive: 10 })
  const pid = await pool.task('pid').run()
  expect((await next(pool, 'worker:exit'))[1]).toMatchObject({ reason: 'idle', exitCode: 0 })
  expect(await pool.task('pid').run()).not.toBe(pid)
})
