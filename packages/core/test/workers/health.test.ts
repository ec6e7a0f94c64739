import { createPool } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'
import { expect, vi } from 'vitest'
import { range } from '../../../../test/support.js'
import { inBackground, now, setUp, sleep, test, track } from '../support.js'

/** A ready pool of one worker, whose task sleeps. `memory` is called for each sample. */
async function setUpSampled(options) {
  const fake = fakeTransport({ tasks: { default: (ms) => sleep(ms) } })
  const memory = vi.fn(() => ({ rss: 0, peak: 0 }))
  const launch = (context, events) => ({ ...fake.launch(context, events), memory })
  const pool = track(createPool({ ...fake, launch }, { size: 1, ...options }))
  await pool.ready()
  memory.mockClear()
  return { pool, memory }
}

test("a busy worker's memory is sampled about 25 times a second", async () => {
  const { pool, memory } = await setUpSampled({ maxRss: '1GB' })
  inBackground(pool.run(60_000))
  await sleep(1000)
  expect(memory.mock.calls.length).toBeCloseTo(25, -1)
})

test("an idle worker's memory is sampled about 4 times a second", async () => {
  const { memory } = await setUpSampled({ maxRss: '1GB' })
  await sleep(10_000)
  expect(memory.mock.calls.length).toBeCloseTo(40, -1)
})

test('a worker that ends a task every millisecond is not sampled after each', async () => {
  const { pool, memory } = await setUpSampled({ concurrency: 200, recycle: { rss: '1GB' } })
  await Promise.all(range(200).map((ms) => pool.run(ms + 1)))
  expect(memory.mock.calls.length).toBeGreaterThan(50)
  expect(memory.mock.calls.length).toBeLessThan(120)
})

test('workers that started together reach recycle.age up to a tenth apart', async () => {
  vi.mocked(Math.random).mockReturnValueOnce(0).mockReturnValueOnce(0.999)
  const { pool } = setUp({ size: 2, recycle: { age: 10_000 } })
  const exits = []
  pool.on('worker:exit', () => exits.push(Math.round(now() / 100) * 100))
  await sleep(11_000)
  expect(exits).toEqual([9000, 10_000])
})
