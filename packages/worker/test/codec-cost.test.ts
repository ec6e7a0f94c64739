import { afterEach, describe, expect, test, vi } from 'vitest'
import { layoutOf, shapeOf } from '../src/wire/codec/shapes.js'
import { Tag } from '../src/wire/codec/tags.js'
import { decode, encode } from '../src/wire/values.js'

afterEach(() => {
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
})

const range = (length) => Array.from({ length }, (_, index) => index)

/** The arguments of each call of a method during `action`. */
function callsOf(owner, method, action) {
  const original = owner[method]
  const calls = []
  owner[method] = function (...args) {
    calls.push(args)
    return original.apply(this, args)
  }
  try {
    action()
  } finally {
    owner[method] = original
  }
  return calls
}

describe('strings', () => {
  const lengthsWritten = (value) =>
    callsOf(Buffer.prototype, 'write', () => encode(value)).map(([text]) => text.length)

  test('that are short are written without a call into Node', () => {
    expect([lengthsWritten('x'.repeat(24)), lengthsWritten('x'.repeat(25))]).toEqual([[], [25]])
  })

  test('that are short are read without a call into Node', () => {
    const messages = [12, 13].map((length) => encode('x'.repeat(length)))
    const calls = messages.map((bytes) => callsOf(Buffer.prototype, 'toString', () => decode(bytes)).length)
    expect(calls).toEqual([0, 1])
  })

  test('are joined into bundles of bounded length', () => {
    expect(lengthsWritten(Array(300).fill('x'.repeat(64)))).toEqual([8192, 8192, 2816])
  })

  test('that are long are not joined', () => {
    expect(lengthsWritten(Array(2).fill('x'.repeat(513)))).toEqual([513, 513])
  })
})

describe('arrays', () => {
  test.each([
    [4, 'keys'],
    [5, 'values'],
  ])('of %i elements are checked for holes through Object.%s', (length, method) => {
    const array = range(length)
    expect(callsOf(Object, method, () => encode(array))).toEqual([[array]])
  })

  test('are created at their full length, unless V8 would make that a dictionary', () => {
    const small = encode([1, 2, 3, 4])
    // The elements are missing, so that decoding ends right after the array is created.
    const huge = Buffer.alloc(2 ** 25 + 10, 0xff)
    huge.writeUInt32LE(2 ** 25 + 1, huge.writeUInt8(Tag.Array))
    const lengths = []
    const construct = (target, args) => {
      lengths.push(args[0])
      return new target(...args)
    }
    vi.stubGlobal('Array', new Proxy(Array, { construct }))
    decode(small)
    expect(() => decode(huge)).toThrow('No value has the tag')
    expect(lengths).toEqual([4])
  })
})

describe('the keys of an object', () => {
  const hasShape = (value, keys) => encode(value).includes(JSON.stringify(keys))

  test.each([
    [128, true],
    [129, false],
  ])('with %i of them make a shape: %s', (count, expected) => {
    const keys = range(count).map((index) => `k${index}`)
    expect(hasShape(Object.fromEntries(keys.map((key) => [key, 1])), keys)).toBe(expected)
  })

  test('make no shape once a message has many', () => {
    const objects = range(513).map((index) => ({ [`k${index}`]: 1 }))
    expect([hasShape(objects, ['k511']), hasShape(objects, ['k512'])]).toEqual([true, false])
  })

  test.each([
    ['many', range(20_001).map(String)],
    ['long', range(30).map((index) => String(index).repeat(64_000))],
  ])('are forgotten by the encoder after %s others', (_name, others) => {
    shapeOf(['known'])
    const shape = shapeOf(['known'])
    expect(shapeOf(['known']) === shape).toBe(true)
    for (const key of others) shapeOf([key])
    expect(shapeOf(['known']) === shape).toBe(false)
  })

  test('are forgotten by the decoder after many others', () => {
    const layout = layoutOf('["known"]')
    expect(layoutOf('["known"]')).toBe(layout)
    for (const index of range(2000)) layoutOf(`["other ${index}"]`)
    expect(layoutOf('["known"]')).not.toBe(layout)
  })

  test('are not cached by the decoder if they are long', () => {
    const signature = JSON.stringify(['x'.repeat(5000)])
    expect(layoutOf(signature)).not.toBe(layoutOf(signature))
  })

  test('get a compiled reader only once they have recurred', () => {
    decode(encode(range(23).map((recurs) => ({ recurs }))))
    expect(layoutOf('["recurs"]').reader).toBeUndefined()
    decode(encode({ recurs: 1 }))
    expect(layoutOf('["recurs"]').reader).toBeTypeOf('function')
  })

  test.each([
    [400, 400],
    [600, 0],
  ])('nested %i deep are read through %i calls of a compiled reader', (depth, calls) => {
    const bytes = encode(range(depth).reduce((inner) => ({ inner }), 1))
    decode(bytes)
    expect(callsOf(layoutOf('["inner"]'), 'reader', () => decode(bytes)).length).toBe(calls)
  })
})

describe('the path to an unsendable value', () => {
  test('is shortened to its end', () => {
    expect(() => encode({ ['x'.repeat(1000)]: { last() {} } })).toThrow(/^value…x{195}\.last is a function/)
  })

  test('is given up in a huge value', () => {
    const value = [{ last() {} }, ...range(1_000_001).map(() => [])]
    expect(() => encode(value)).toThrow('Part of the value is a function')
  })
})
