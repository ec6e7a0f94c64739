import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'

const KB = 1024

// Each test gets modules of its own, and with them an empty pool of blocks.
let wire: unknown
beforeEach(async () => {
  vi.resetModules()
  wire = {
    ...(await import('../src/wire/index.js')),
    ...(await import('../src/wire/block-pool.js')),
    ...(await import('../src/wire/sink.js')),
  }
})
afterEach(() => void vi.restoreAllMocks())

describe('a freed block', () => {
  function isReused(freed, wanted) {
    const block = wire.allocate(freed)
    wire.recycle(block)
    return wire.allocate(wanted).buffer === block.buffer
  }

  test('is reused if it is large', () => expect(isReused(64 * KB, 64 * KB)).toBe(true))
  test('is not reused if it is small', () => expect(isReused(10 * KB, 10 * KB)).toBe(false))
  test('fits a slightly larger value', () => expect(isReused(1000 * KB, 1020 * KB)).toBe(true))
  test('is not given to a much smaller value', () => expect(isReused(1000 * KB, 400 * KB)).toBe(false))

  test('is forgotten once many others are free', () => {
    const allocateMany = () => Array.from({ length: 40 }, () => wire.allocate(64 * KB))
    const blocks = allocateMany()
    blocks.forEach(wire.recycle)
    const freed = new Set(blocks.map(({ buffer }) => buffer))
    expect(allocateMany().filter(({ buffer }) => freed.has(buffer))).toHaveLength(16)
  })
})

describe('a sink', () => {
  function slabsFor(bytes) {
    const allocate = vi.spyOn(Buffer, 'allocUnsafeSlow')
    const sink = new wire.Sink()
    for (let written = 0; written < bytes; written += 100) sink.copy(new Uint8Array(100))
    return allocate.mock.calls.map(([size]) => size)
  }

  test('starts with a small slab', () => expect(slabsFor(300)).toEqual([456]))

  test('grows its slabs up to a bound', () => expect(Math.max(...slabsFor(1000 * KB))).toBe(128 * KB))

  test.each([
    [10, 0],
    [100, 1],
  ])('appends %i bytes through %i views', (size, views) => {
    const slab = Buffer.alloc(size)
    const subarray = vi.spyOn(slab, 'subarray')
    new wire.Sink().append(new wire.Encoded(undefined, slab, 0, size))
    expect(subarray).toHaveBeenCalledTimes(views)
  })

  test.each([
    [16 * KB - 1, false],
    [16 * KB, true],
  ])('borrows a Buffer of %i bytes: %s', (size, isBorrowed) => {
    const bytes = Buffer.alloc(size)
    expect(wire.capture(bytes, 'value', true).pieces().includes(bytes)).toBe(isBorrowed)
  })
})

describe('a reader', () => {
  const reader = () => new wire.FrameReader({ frame() {}, garbage() {} })

  test('shares one buffer, which holds thousands of small frames, with other readers', () => {
    const buffer = reader().onread().buffer()
    expect(reader().onread().buffer()).toBe(buffer)
    expect(buffer.length).toBe(64 * KB)
  })

  test('reads the rest of a large frame into place', () => {
    const writer = new wire.FrameWriter()
    const length = writer.add(wire.Frame.Result, 1, 0, 'x'.repeat(500 * KB))
    const started = reader()
    started.push(Buffer.concat(writer.take().pieces()), 16 + 100)
    expect(started.onread().buffer().length).toBe(length - 100)
  })
})

test("a Buffer that `decode` returns is no view of the caller's bytes", () => {
  const message = wire.encode(Buffer.alloc(200 * KB))
  expect(wire.decode(message).buffer).not.toBe(message.buffer)
})

test('a string is encoded at the call only if it might pass the size limit', () => {
  expect(wire.capture('text', 'input')).toBe('text')
  expect(() => wire.capture('日'.repeat(2 ** 28), 'input')).toThrow('512 MB')
})
