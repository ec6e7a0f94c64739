import { capture, Frame, FrameReader, FrameWriter } from '@pool/worker/wire'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'

const value = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.anything({
    maxDepth: 2,
    withMap: true,
    withSet: true,
    withTypedArray: true,
    withSparseArray: true,
    withBigInt: true,
  }),
  fc.nat(40_000).map((size) => 'ü'.repeat(size)),
)
const frames = fc.array(fc.record({ id: fc.nat(), detail: fc.nat(), value }), { minLength: 1, maxLength: 6 })

function bytesOf(list) {
  const writer = new FrameWriter()
  for (const { id, detail, value } of list) writer.add(Frame.Result, id, detail, capture(value, 'value'))
  return Buffer.concat(writer.take().pieces())
}

function read(chunks) {
  const seen = { frames: [], garbage: 0 }
  const reader = new FrameReader({
    frame: (_type, id, detail, value) => seen.frames.push({ id, detail, value }),
    garbage: () => seen.garbage++,
  })
  for (const chunk of chunks) {
    // The worker reads into one buffer again and again.
    const reused = Buffer.from(chunk)
    reader.push(reused)
    reused.fill(0xee)
  }
  return seen
}

function cut(bytes, points) {
  const sorted = [0, ...points.map((point) => point % bytes.length), bytes.length].sort((a, b) => a - b)
  return sorted.slice(1).map((end, index) => bytes.subarray(sorted[index], end))
}

test('frames are found wherever the bytes are cut', async () => {
  const property = fc.property(frames, fc.array(fc.nat(), { maxLength: 30 }), (list, points) => {
    expect(read(cut(bytesOf(list), points))).toEqual({ frames: structuredClone(list), garbage: 0 })
  })
  await fc.assert(property, { seed: 3, numRuns: 300 })
})

test('frames are found a byte at a time', () => {
  const list = [1, 'ab', { a: [Buffer.from('c')] }].map((value, id) => ({ id, detail: 0, value }))
  expect(read([...bytesOf(list)].map((byte) => [byte])).frames).toEqual(list)
})

test('a large Buffer survives the reuse of the chunk that it came in', () => {
  const list = [{ id: 1, detail: 0, value: Buffer.alloc(30_000, 1) }]
  expect(read([bytesOf(list)]).frames[0].value.equals(list[0].value)).toBe(true)
})

test('stray bytes between frames are told once, and nothing after them is believed', async () => {
  const property = fc.property(frames, fc.uint8Array({ minLength: 1 }), (list, stray) => {
    expect(read([bytesOf(list), stray, bytesOf(list)])).toEqual({ frames: structuredClone(list), garbage: 1 })
  })
  await fc.assert(property, { seed: 4, numRuns: 300 })
})

test('a corrupted frame never throws or hangs, and spoils none before it', async () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 8 })
  const property = fc.property(frames, frames, damage, (sound, rest, changes) => {
    const damaged = bytesOf(rest)
    for (const [at, byte] of changes) damaged[at % damaged.length] = byte
    const seen = read([bytesOf(sound), damaged])
    expect(seen.frames.slice(0, sound.length)).toEqual(structuredClone(sound))
    expect(seen.frames.length).toBeLessThanOrEqual(sound.length + rest.length)
    expect(seen.garbage).toBeLessThanOrEqual(1)
  })
  await fc.assert(property, { seed: 5, numRuns: 600 })
})
