import { memoryLimit } from '@pool/core'
import { spawn, spawnWorker } from '@pool/spawn'
import { describe, expect, test } from 'vitest'
import { isStopped, startGauge } from '../../../test/memory-gauge.js'
import { allGone, folderOf, rejection, runNode, until } from '../../../test/support.js'
import { fixture, poolOf, python3, sh } from './support.js'

const GROW = [python3, fixture('grow.py')]
const times = (count, value) => Array(count).fill(value)
const within = (budget, options) => ({ max: 8, limits: [memoryLimit({ budget, ...options })] })

/** A pool whose input is the job's size and what it does next. Each job is a grandchild of the pool. */
const growingPool = (gauge, options) =>
  poolOf(
    spawn((job) => sh('"$@"; true', ...GROW, gauge.address, ...[job, 'exit'].flat().map(String))),
    options,
  )

describe.runIf(process.platform === 'linux')('a memory budget', () => {
  test('holds when large commands follow small ones', async () => {
    const gauge = await startGauge()
    await growingPool(gauge, within('300MB')).map([...times(8, 16), ...times(6, 130)])
    expect(gauge.sawStopped).toBe(true)
    expect(gauge.peak).toBeLessThan(300 * 1.05)
  })

  test('holds for commands above half of it, given weights', async () => {
    const gauge = await startGauge()
    const sizes = [...times(6, 16), 230, 16, 250, 120, 240]
    await growingPool(gauge, within('300MB')).map(sizes, { weight: (size) => size })
    expect(gauge.peak).toBeGreaterThan(240)
    expect(gauge.peak).toBeLessThan(300 * 1.05)
  })

  test('holds for workers in another language', async () => {
    const gauge = await startGauge()
    const pool = poolOf(spawnWorker(GROW), within('300MB'))
    const jobs = [...times(16, 16), ...times(6, 130)]
    await pool.map(jobs.map((megabytes) => ({ address: gauge.address, megabytes })))
    expect(gauge.peak).toBeGreaterThan(120)
    expect(gauge.peak).toBeLessThan(300 * 1.05)
  })

  test('does not hang when a paused command holds a lock that the largest waits for', async () => {
    const gauge = await startGauge()
    const lock = folderOf()('lock')
    const pool = growingPool(gauge, within('200MB', { stallTimeout: 1000 }))
    const errors = []
    pool.on('error', (error) => errors.push(error))
    await pool.map(times(8, 12))
    const waiter = pool.run([140, 'lock-last', lock])
    await until(() => gauge.peak > 130)
    await Promise.all([waiter, pool.run([100, 'lock-first', lock])])
    expect(errors).toMatchObject([{ code: 'ERR_POOL_DEADLOCK' }])
  })

  async function withPausedTree() {
    const gauge = await startGauge()
    const pool = growingPool(gauge, within('200MB'))
    await pool.map(times(8, 12))
    const controller = new AbortController()
    const tasks = times(4, [95, 'stay']).map((job) => rejection(pool.run(job, { signal: controller.signal })))
    await until(() => [...gauge.pids].some(isStopped))
    return { gauge, pool, controller, tasks }
  }

  test('says what it has paused, and a paused tree can be cancelled', async () => {
    const { gauge, pool, controller, tasks } = await withPausedTree()
    expect(pool.stats().paused).toBeGreaterThan(0)
    expect(String(pool.stats().limitedBy)).toMatch(/paused by a memory budget of 200 MB/)
    controller.abort()
    await Promise.all(tasks)
    await allGone([...gauge.pids])
    await pool.run(12)
  })

  test('lets a paused tree be destroyed', async () => {
    const { gauge, pool } = await withPausedTree()
    await pool.destroy()
    await allGone([...gauge.pids])
  })

  test('lets a paused tree die with its parent', async () => {
    const gauge = await startGauge()
    const parent = runNode([fixture('paused-parent.js'), ...GROW, gauge.address, '95', 'stay'])
    expect(await parent.line()).toBe('paused')
    await until(() => [...gauge.pids].some(isStopped))
    parent.child.kill('SIGKILL')
    await allGone([...gauge.pids])
  })
})
