import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import * as fc from 'fast-check'
import { expect } from 'vitest'
import { range, rejection } from '../../../../test/support.js'
import { Histogram } from '../../src/tasks/histogram.js'
import { setUp, sleep, test } from '../support.js'

test('stats count workers and tasks, and say why work waits', async () => {
  const { pool } = setUp({ max: 2 }, { onStart: () => sleep(50) })
  const all = Promise.allSettled(range(4).map((id) => pool.run({ id, ms: 100, crash: id === 3 })))
  expect(pool.stats()).toMatchObject({ workers: 2, busy: 0, queued: 4, limitedBy: 'workers are starting' })
  await sleep(100)
  expect(pool.stats()).toMatchObject({
    busy: 2,
    running: 2,
    queued: 2,
    limitedBy: "the pool's max of 2 workers",
  })
  await all
  const stats = pool.stats()
  expect(stats).toMatchObject({
    workers: 1,
    idle: 1,
    completed: 3,
    failed: 1,
    spawned: 2,
    died: 1,
    queued: 0,
  })
  expect(stats.runTime.count).toBe(4)
  expect(stats.runTime.p50).toBeCloseTo(100, -1)
  expect(stats.waitTime.max).toBeCloseTo(150, -1)
  expect(pool.workers[0].tasks).toBe(2)
})

test('diagnostics channels tell each step of a task and of a worker', async () => {
  const names = ['task:queued', 'task:start', 'task:end', 'worker:launch', 'worker:ready', 'worker:exit']
  const heard = []
  const listen = (message, name) => heard.push({ channel: name, ...message })
  for (const name of names) subscribe(`pool:${name}`, listen)
  const { pool } = setUp({ retries: 1 })
  const error = await rejection(pool.run({ fails: 2 }))
  await pool.close()
  for (const name of names) unsubscribe(`pool:${name}`, listen)
  expect(heard.every((message) => message.pool === pool)).toBe(true)
  expect(heard).toMatchObject([
    { channel: 'pool:task:queued', id: 1, name: 'default' },
    { channel: 'pool:worker:launch', worker: { id: 1 } },
    { channel: 'pool:worker:ready' },
    { channel: 'pool:task:start', id: 1, attempt: 1, worker: { id: 1 } },
    { channel: 'pool:task:start', id: 1, attempt: 2 },
    { channel: 'pool:task:end', id: 1, ok: false, error, attempts: 2 },
    { channel: 'pool:worker:exit', reason: 'closed', exitCode: 0 },
  ])
})

test('percentiles are within about 3% from microseconds to days', async () => {
  const times = fc.array(
    fc.double({ min: -3, max: 8.5, noNaN: true }).map((power) => 10 ** power),
    { minLength: 1, maxLength: 200 },
  )
  const isClose = (samples) => {
    const histogram = new Histogram()
    for (const sample of samples) histogram.record(sample)
    const sorted = samples.toSorted((a, b) => a - b)
    for (const percent of [50, 90, 99]) {
      const exact = sorted[Math.ceil(sorted.length * (percent / 100)) - 1]
      expect(Math.abs(histogram.summary()[`p${percent}`] - exact)).toBeLessThanOrEqual(exact * 0.032 + 0.001)
    }
  }
  await fc.assert(fc.property(times, isClose), { seed: 1 })
  expect(new Histogram().summary()).toEqual({ count: 0, mean: 0, p50: 0, p90: 0, p99: 0, max: 0 })
})

test('a time beyond the last bucket counts as about two years', async () => {
  const histogram = new Histogram()
  histogram.record(1e15)
  expect(histogram.summary().p50 / (365 * 24 * 3600 * 1000)).toBeCloseTo(2, 0)
  expect(histogram.summary().max).toBe(1e15)
})
