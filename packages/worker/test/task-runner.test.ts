import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { TaskRunner } from '../src/runtime/task-runner.js'
import { Frame } from '../src/wire/frame.js'
import { clock, resetClock, turn } from './manual-clock.js'

vi.mock('../src/runtime/clock.js', async () => (await import('./manual-clock.js')).clockModule)
beforeEach(resetClock)

/** A runner that has just read `count` jobs that were sent ahead. */
function start(count, task) {
  const frames = []
  const channel = {
    setup: { concurrency: 1 },
    hasQueued: false,
    queue(type, id, detail) {
      frames.push({ type, id, detail })
      channel.hasQueued = true
    },
    flush() {
      channel.hasQueued = false
    },
  }
  const runner = new TaskRunner(channel, { unsignalled: () => [], afterExits: (_, callback) => callback() })
  runner.receive(Frame.Terms, 0, 0, ['default', 1, 0, Infinity, 1e15, false])
  for (let id = 1; id <= count; id++) runner.receive(Frame.Job, id, 0, undefined)
  runner.begin(task)
  return { runner, frames }
}

function turnsUntilIdle() {
  let turns = 0
  for (; clock.immediates.length > 0; turns++) turn()
  return turns
}

test('quick jobs share turns of the event loop, but do not take them all', () => {
  const { frames } = start(321, () => {})
  expect([turnsUntilIdle(), frames.length]).toEqual([10, 321])
})

test('after a slow job, the channel is read before the next job starts', () => {
  const { runner, frames } = start(3, (job) => {
    if (job.id === 2) clock.time += 2
  })
  turn()
  runner.receive(Frame.Cancel, 3, 0, undefined)
  turnsUntilIdle()
  expect(frames.map(({ type }) => type)).toEqual([Frame.Result, Frame.Result, Frame.Returned])
})

test('the duration of a job of an hour fits its frame', () => {
  const { frames } = start(1, () => {
    clock.time += 3_600_000
  })
  expect(frames[0].detail).toBe(2 ** 31 - 1)
})

test('started jobs are dropped from the queue, without a copy for each', () => {
  const { slice } = Array.prototype
  let copies = 0
  Array.prototype.slice = function (...range) {
    if (this[0]?.options !== undefined) copies++
    return slice.apply(this, range)
  }
  onTestFinished(() => {
    Array.prototype.slice = slice
  })
  start(1024, () => {})
  turnsUntilIdle()
  expect(copies).toBe(11)
})

test('a generator that never waits runs in slices, between which it can be cancelled', async () => {
  let made = 0
  const { runner, frames } = start(1, function* () {
    for (; made < 1000; made++) {
      clock.time += 0.25
      yield made
    }
  })
  runner.receive(Frame.Cancel, 1, 0, undefined)
  await vi.waitUntil(() => frames.length > 0)
  expect(made).toBe(8)
})
