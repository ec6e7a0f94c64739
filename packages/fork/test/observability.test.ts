import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { createPool } from '@pool/core'
import { fork } from '@pool/fork'
import { expect, onTestFinished, test } from 'vitest'
import { eventually, MB } from '../../../test/support.js'

const CHANNELS = ['task:queued', 'task:start', 'task:end', 'worker:launch', 'worker:ready', 'worker:exit']

function observe(options) {
  const events = []
  const listen = (event, channel) => events.push({ channel: channel.slice('pool:'.length), ...event })
  for (const name of CHANNELS) subscribe(`pool:${name}`, listen)
  const pool = createPool(fork(new URL('./fixtures/observed.js', import.meta.url)), {
    globalLimit: false,
    ...options,
  })
  onTestFinished(async () => {
    await pool.destroy()
    for (const name of CHANNELS) unsubscribe(`pool:${name}`, listen)
  })
  return { pool, events, on: (name) => events.filter(({ channel }) => channel === name) }
}

test('in a burst that is sent ahead, with a crash, every task is told once and the counts add up', async () => {
  const { pool, events, on } = observe({ size: 2 })
  const runs = Array.from({ length: 5000 }, (_, index) => pool.run(index === 2500))
  const pids = (await Promise.allSettled(runs)).map(({ value }) => value)
  await pool.ready()

  const steps = pids.map(() => [])
  for (const { channel, id } of events) if (channel.startsWith('task')) steps[id - 1].push(channel)
  expect(new Set(steps.map(String))).toEqual(new Set(['task:queued,task:start,task:end']))
  expect(on('task:end').filter(({ ok }) => !ok)).toMatchObject([
    { id: 2501, attempts: 1, error: { code: 'ERR_POOL_WORKER_EXITED' } },
  ])
  expect(pool.stats()).toMatchObject({
    ...{ workers: 2, busy: 0, idle: 2, spawned: 3, died: 1 },
    ...{ queued: 0, running: 0, completed: 4999, failed: 1, limitedBy: undefined },
    ...{ waitTime: { count: 5000 }, runTime: { count: 5000 } },
  })
  const workers = on('worker:launch').map(({ worker }) => worker)
  expect(workers.map(({ tasks }) => tasks)).toEqual(
    workers.map((worker) => pids.filter((pid) => pid === worker.pid).length),
  )
})

test('run times are what the tasks took, and wait times what they queued', async () => {
  const { pool, on } = observe({ size: 1 })
  await pool.ready()
  const began = performance.now()
  const runs = [100, 20, 200].map((ms) => pool.task('wait').run(ms))
  const submitting = performance.now() - began
  const took = await Promise.all(runs)
  const elapsed = performance.now() - began
  const durations = on('task:end').map(({ duration }) => duration)
  for (const [index, duration] of durations.entries())
    expect(duration).toBeGreaterThanOrEqual(took[index] - 0.01)
  expect(durations.reduce((sum, each) => sum + each)).toBeLessThan(elapsed)

  const { runTime, waitTime } = pool.stats()
  const [, middle, longest] = durations.toSorted((a, b) => a - b)
  expect(runTime.max).toBe(longest)
  expect(Math.abs(runTime.p50 / middle - 1)).toBeLessThan(0.035)
  // The tasks are queued one after another, so the first may have begun before the last was queued.
  expect(waitTime.max).toBeGreaterThan(took[0] + took[1] - submitting)
  expect(waitTime.max).toBeLessThan(elapsed - took[2])
})

test("a worker's rss follows its whole process tree, and its peak outlives it", async () => {
  const { pool } = observe({ size: 1 })
  const own = await pool.task('grow').run(64 * MB)
  const [worker] = pool.workers
  await eventually(() => expect(Math.abs(worker.rss - own)).toBeLessThan(16 * MB))
  await pool.task('growInChild').run(64 * MB)
  await eventually(() => expect(worker.rss).toBeGreaterThan(own + 64 * MB))
  await pool.close()
  expect(worker).toMatchObject({ state: 'exited', rss: 0, tasks: 2 })
  expect(worker.peakRss).toBeGreaterThan(own + 64 * MB)
})

test('a task that is aborted ends with the time that it ran, or without a start', async () => {
  const { pool, on } = observe({ size: 1 })
  const controller = new AbortController()
  const runs = [1, 2].map(() => pool.task('wait').run(50_000, { signal: controller.signal }))
  await eventually(() => expect(pool.stats()).toMatchObject({ running: 1, queued: 1, busy: 1 }))
  controller.abort()
  await Promise.allSettled(runs)
  expect(on('task:start')).toMatchObject([{ id: 1, name: 'wait', attempt: 1 }])
  expect(on('task:start')[0].worker).toBe(pool.workers[0])
  expect(on('task:end')).toMatchObject([
    { id: 1, ok: false, error: controller.signal.reason, attempts: 1 },
    { id: 2, ok: false, attempts: 0, duration: 0 },
  ])
})

test("each worker's launch, readiness and exit are told in order, with the reason", async () => {
  const { pool, events } = observe({ max: 1, recycle: { tasks: 2 }, keepAlive: 50_000 })
  const pid = await pool.run()
  await pool.run()
  await pool.run(true).catch(() => {})
  await pool.run()
  await pool.close()
  const lifeOf = (id) =>
    events.filter(({ channel, worker }) => channel.startsWith('worker') && worker.id === id)
  const life = (exit) => [
    { channel: 'worker:launch' },
    { channel: 'worker:ready' },
    { channel: 'worker:exit', ...exit },
  ]
  expect([1, 2, 3].map(lifeOf)).toMatchObject([
    life({ reason: 'recycled', exitCode: 0, worker: { pid } }),
    life({ reason: 'died', exitCode: 1 }),
    life({ reason: 'closed', exitCode: 0 }),
  ])
  expect(events.every((event) => event.pool === pool)).toBe(true)
})
