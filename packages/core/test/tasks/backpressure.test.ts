import { createPool, type TaskEvents } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'
import { describe, expect } from 'vitest'
import { collect, MB, range, rejection } from '../../../../test/support.js'
import { now, setUp, sleep, test, track } from '../support.js'

const LARGE = 'x'.repeat(MB)

/** A pool whose outputs are empty for the first `small` inputs or items, and then a megabyte each. */
function turningLarge(small, script?, options?, declared?) {
  const made = { large: 0 }
  const output = (index) => {
    if (index < small) return ''
    made.large++
    return LARGE
  }
  const tasks = {
    default: ({ index, ms }) => (ms || index >= small ? sleep(ms ?? 1).then(() => output(index)) : ''),
    *items(count) {
      for (const index of range(count)) yield output(index)
    },
  }
  const transport = { ...fakeTransport({ ...script, tasks }), ...declared }
  return { pool: track(createPool(transport, { max: 2, ...options })), made }
}

/** Reads slowly, and returns the most megabytes that were made and not read. */
async function mostUnread(values, made) {
  let [read, most] = [0, 0]
  for await (const value of values) {
    if ((value.value ?? value) === '') continue
    await sleep(50)
    most = Math.max(most, made.large - ++read)
  }
  expect(read).toBe(made.large)
  return most
}

const inputs = (count) => range(count).map((index) => ({ index }))

describe.each([
  ['sent ahead', { sendsAhead: true }, {}],
  ['run many at once', {}, { concurrency: 4 }],
  ['run by one-shot workers', { takes: 'one' }, {}],
])('tasks that are %s', (_, script, options) => {
  for (const ordered of [false, true]) {
    test(`leave at most about 32 MB unread when outputs turn large (ordered: ${ordered})`, async () => {
      const small = script.takes ? 20 : 3000
      const { pool, made } = turningLarge(small, script, options)
      const most = await mostUnread(pool.settle(inputs(small + 300), { ordered }), made)
      expect(most).toBeLessThanOrEqual(42)
      expect(made.large).toBe(300)
    })
  }
})

test('an ordered settle holds at most about 32 MB behind a slow task, and says why it waits', async () => {
  const { pool, made } = turningLarge(3000, { sendsAhead: true })
  const all = inputs(6000).with(2999, { index: 2999, ms: 60_000 })
  const indexes = []
  const read = async () => {
    for await (const { index } of pool.settle(all, { ordered: true })) indexes.push(index)
  }
  const done = read()
  await sleep(30_000)
  expect(made.large).toBeLessThanOrEqual(36)
  expect(pool.stats().limitedBy).toMatch(/consumer of a settle/)
  await done
  expect(indexes).toEqual(range(6000))
})

test('a settle that is held back ends when the pool closes, or when the loop is left', async () => {
  for (const end of ['close', 'leave']) {
    const { pool } = turningLarge(3000, { sendsAhead: true })
    const outcomes = pool.settle(inputs(6000))
    while ((await outcomes.next()).value.value === '');
    await sleep(1000)
    expect(pool.stats().queued).toBeGreaterThan(100)
    await (end === 'close' ? pool.close() : outcomes.return())
    expect(pool.stats().queued).toBe(0)
  }
})

test('a stream leaves at most about 8 MB unread when items turn large', async () => {
  const { pool, made } = turningLarge(50_000)
  expect(await mostUnread(pool.task('items').stream(50_200), made)).toBeLessThanOrEqual(9)
})

test('a stream of a transport that does not count bytes runs 16 items ahead, and fewer of large ones', async () => {
  const fake = fakeTransport({ tasks: { default: () => {} } })
  const credits = []
  let reports: TaskEvents
  function launch(context, events) {
    reports = events
    return {
      ...fake.launch(context, events),
      run: ([job]) => credits.push(job.credit) && events.item(job.id, 0, 1),
      pull: (_, count) => credits.push(count),
    }
  }
  const stream = track(createPool({ ...fake, countsBytes: false, launch })).stream()
  await stream.next()
  let sent = 1
  async function mostAhead(size) {
    let ahead = 0
    for (const _ of range(100)) {
      const item = stream.next()
      ahead = credits.reduce((sum, count) => sum + count) - sent++
      reports.item(1, 0, size)
      await item
    }
    return ahead
  }
  expect(await mostAhead(1)).toBeLessThanOrEqual(16)
  expect(await mostAhead(100 * MB)).toBeLessThanOrEqual(2)
})

test('a quick consumer gets thousands of items for each pull, up to a bound', async () => {
  const fake = fakeTransport({ tasks: { default: generate } })
  function* generate(count) {
    yield* range(count)
  }
  const pulls = []
  const launch = (context, events) => {
    const handle = fake.launch(context, events)
    return { ...handle, pull: (id, count, bytes) => pulls.push(count) && handle.pull(id, count, bytes) }
  }
  await collect(track(createPool({ ...fake, launch })).stream(200_000))
  expect(pulls.length).toBeLessThan(500)
  expect(Math.max(...pulls)).toBeLessThanOrEqual(8192)
})

test('a consumer that asks for many items before it awaits any gets them all', async () => {
  const stream = setUp().pool.task('count').stream(100)
  const steps = await Promise.all(range(100).map(() => stream.next()))
  expect(steps.map(({ value }) => value)).toEqual(range(100))
})

describe('a stream that is not read', () => {
  async function* quiet(_, { signal }) {
    yield 1
    await sleep(1e6, signal)
  }
  for (const [name, wait] of Object.entries({ reload: [], resize: [0], close: [] })) {
    for (const task of ['count', 'quiet']) {
      test(`holds up ${name} for stopTimeout and no longer (${task})`, async () => {
        const { pool } = setUp({ stopTimeout: 2000 }, { tasks: { quiet } })
        const stream = pool.task(task).stream(1e9)
        await stream.next()
        await sleep(10_000)
        await pool[name](...wait)
        expect(now()).toBeCloseTo(12_000, -2)
        expect(await rejection(collect(stream))).toMatchObject(
          name === 'close'
            ? { code: 'ERR_POOL_CLOSED' }
            : { code: 'ERR_POOL_TIMEOUT', message: /stopTimeout/ },
        )
      })
    }
  }

  test('on a worker that stays is left alone by a resize', async () => {
    const { pool } = setUp({ size: 2, stopTimeout: 100 })
    const stream = pool.task('count').stream(100)
    await stream.next()
    pool.run({ ms: 5000 })
    await sleep(10)
    await pool.resize(1)
    expect(await collect(stream)).toHaveLength(99)
  })
})

test('a stream that is read slowly finishes although the pool reloads', async () => {
  const { pool } = setUp({ stopTimeout: 1000 })
  const items = []
  let reload: Promise<void>
  for await (const item of pool.task('count').stream(50)) {
    reload ??= pool.reload()
    items.push(item)
    await sleep(900)
  }
  await reload
  expect(items).toEqual(range(50))
})

describe('a streamed job that reports no item', () => {
  const streamOf = (report, handle) => {
    const fake = fakeTransport({ tasks: {} })
    const launch = (context, events) => ({
      ...fake.launch(context, events),
      run: ([{ id }]) => setImmediate(() => report(events, id)),
      ...handle,
    })
    return collect(track(createPool({ ...fake, launch })).stream())
  }

  test('has its result as its one item, with or without pull', async () => {
    for (const handle of [{}, { pull: undefined }]) {
      for (const value of [42, null, 0, ''])
        expect(await streamOf((events, id) => events.result(id, value), handle)).toEqual([value])
      expect(await streamOf((events, id) => events.earlyResult(id, 42), handle)).toEqual([42])
    }
  })

  test('is empty if that result is undefined and the transport has streams', async () => {
    expect(await streamOf((events, id) => events.result(id, undefined))).toEqual([])
    expect(await streamOf((events, id) => events.result(id, undefined), { pull: undefined })).toEqual([
      undefined,
    ])
  })
})
