import { globalLimit } from '@pool/core'
import { describe, expect } from 'vitest'
import { collect, range } from '../../../../test/support.js'
import { inBackground, now, setUp, sleep, test } from '../support.js'

const work = (count, ms) => range(count).map((id) => ({ id, ms }))
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)
const slowStart = { onStart: () => sleep(40) }

/** Records the most that `measure` gives, in `peak`. */
function gauge(measure) {
  const record = { peak: 0 }
  setInterval(() => {
    record.peak = Math.max(record.peak, measure())
  }, 1)
  return record
}

describe.each(['many', 'one'])('with workers that take %s', (takes) => {
  test('a pool that runs no task starts one whatever others hold, and they give way as their tasks end', async () => {
    const [full, late] = [setUp({}, { takes }), setUp({}, { takes })]
    inBackground(full.pool.map(work(100, 1000)))
    await sleep(100)
    inBackground(late.pool.run({ ms: 60_000 }))
    await sleep(10)
    expect([full, late].map(({ pool }) => pool.stats().running)).toEqual([4, 1])
    await sleep(1000)
    expect(full.pool.stats().running).toBe(3)
    await sleep(600)
    expect(full.fake.workers).toHaveLength(3)
  })

  test('at most 8 workers stand above the limit, and every pool gets its turn', async () => {
    const all = range(40).map(() => setUp({}, { takes, ...slowStart }))
    const live = gauge(() => sum(all.map(({ fake }) => fake.workers.length)))
    await Promise.all(all.map(({ pool }) => pool.map(work(5, 100))))
    expect(live.peak).toBe(12)
  })
})

for (const count of [5, 30]) {
  test(`${count} pools that are used in turn keep a worker each`, async () => {
    const all = range(count).map(() => setUp({ keepAlive: 60_000 }, slowStart).pool)
    for (const id of range(10)) for (const pool of all) await pool.run(id)
    expect(all.map((pool) => pool.stats().spawned)).toEqual(all.map(() => 1))
    expect(globalLimit.used).toBe(0)
  })
}

test('when all of them get work at once, at most 8 tasks run above the limit, and none starves', async () => {
  const all = range(30).map(() => setUp({ keepAlive: 60_000 }, { sendsAhead: true, ...slowStart }))
  for (const { pool } of all) await pool.map(range(1))
  const running = gauge(() => sum(all.map(({ pool }) => pool.stats().running)))
  for (const { pool } of all) inBackground(pool.map(work(100_000, 1)))
  await sleep(500)
  expect(running.peak).toBe(12)
  expect(Math.min(...all.map(({ starts }) => starts.length))).toBeGreaterThan(10)
})

test('a batch beside a caller that awaits each task starts no process for each call', async () => {
  const [batch, single] = range(2).map(() => setUp({}, slowStart).pool)
  inBackground(batch.map(work(100_000, 10)))
  await sleep(200)
  for (const id of range(50)) await single.run({ id, ms: 30 }).then(() => sleep(30))
  expect([batch, single].map((pool) => pool.stats().spawned)).toEqual([4, 1])
})

test('short batches that alternate between pools start no process for each batch', async () => {
  const all = range(3).map(() => setUp({}, slowStart).pool)
  const spawned = []
  for (const _ of range(100)) {
    for (const pool of all) await pool.map(work(8, 2))
    spawned.push(sum(all.map((pool) => pool.stats().spawned)))
  }
  expect(spawned.at(-1)).toBe(spawned[10])
})

test('a chain of settles through more pools than CPUs keeps its workers', async () => {
  const all = range(7).map(() => setUp({}, slowStart).pool)
  async function* valuesOf(outcomes) {
    for await (const { value } of outcomes) yield { id: value, ms: 2 }
  }
  const outputs = await collect(all.reduce((inputs, pool) => valuesOf(pool.settle(inputs)), work(4000, 2)))
  expect(outputs).toHaveLength(4000)
  expect(sum(all.map((pool) => pool.stats().spawned))).toBeLessThanOrEqual(21)
})

test("an idle pool's further workers give way to another pool's batch, and its first stays", async () => {
  const [idle, busy] = [setUp({ size: 4 }), setUp()]
  await idle.pool.ready()
  inBackground(busy.pool.map(work(1000, 100)))
  await sleep(500)
  expect([idle, busy].map(({ fake }) => fake.workers.length)).toEqual([1, 4])
})

test('workers with keys take turns when the limit lets only one of them run', async () => {
  globalLimit.max = 2
  const { pool, starts } = setUp({ size: 2 }, { sendsAhead: true })
  await pool.ready()
  inBackground(setUp().pool.run({ ms: 60_000 }))
  await sleep(10)
  await Promise.all(range(2000).map((id) => pool.run({ id, ms: 1 }, { key: id % 2 })))
  expect(new Set(starts.slice(0, 50).map(({ worker }) => worker)).size).toBe(2)
  expect(pool.stats().spawned).toBe(2)
  expect(now()).toBeLessThan(10_000)
})
