import { beforeEach, expect, test, vi } from 'vitest'
import { ItemStream } from '../src/runtime/item-stream.js'
import { FrameWriter } from '../src/wire/frame-writer.js'
import { clock, resetClock, turn } from './manual-clock.js'

vi.mock('../src/runtime/clock.js', async () => (await import('./manual-clock.js')).clockModule)
beforeEach(resetClock)

/** A stream, and a function that adds items and returns how many items each resulting write had. */
function start(byteCredit = Infinity) {
  const writer = new FrameWriter()
  const writes = []
  const channel = {
    queue(type, id, count, payload) {
      writes.push(count)
      return writer.add(type, id, count, payload)
    },
    flush: () => writer.take(),
  }
  const stream = new ItemStream(channel, 1, { credit: Infinity, byteCredit })
  function add(count, { item = 1, takes = 0.001 } = {}) {
    for (let index = 0; index < count; index++) {
      clock.time += takes
      stream.add(item)
    }
    return writes.splice(0)
  }
  return { stream, add }
}

function startBatching(byteCredit) {
  const started = start(byteCredit)
  started.add(300)
  turn()
  started.add(0)
  return started
}

const singly = (count) => Array(count).fill(1)

test('the first items are written singly, however fast they come', () => {
  expect(start().add(200)).toEqual(singly(200))
})

test('slow items are never batched', () => {
  expect(start().add(2000, { takes: 0.1 })).toEqual(singly(2000))
})

test('a long run of fast items is written in batches of bounded length', () => {
  expect(startBatching().add(1024)).toEqual([256, 256, 256, 256])
})

test('an incomplete batch is written in the next turn', () => {
  const { add } = startBatching()
  expect(add(10)).toEqual([])
  turn()
  expect(add(0)).toEqual([10])
})

test.each([
  ['bytes', Buffer.alloc(10_000)],
  ['short strings', Array(20).fill('x'.repeat(500))],
])('a batch of %s is bounded in size', (_name, item) => {
  expect(startBatching().add(8, { item })).toEqual([4, 4])
})

test('a batch ends with the item that uses up the credit of bytes', () => {
  const { stream, add } = startBatching(10_000)
  expect([add(2, { item: Buffer.alloc(4000) }), stream.hasCredit]).toEqual([[], true])
  expect([add(1, { item: Buffer.alloc(4000) }), stream.hasCredit]).toEqual([[3], false])
})

test('batching resumes soon after one slow item, and late after several', () => {
  const { add } = startBatching()
  expect(add(1, { takes: 5 })).toEqual([1])
  expect(add(100)).toEqual(singly(31))
  add(8, { takes: 5 })
  expect(add(200)).toEqual(singly(200))
})
