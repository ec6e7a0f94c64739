import { createSecretKey, generateKeyPairSync } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { runInNewContext } from 'node:vm'
import { decode, encode } from '@pool/worker/wire'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'

const copy = (value) => decode(encode(value))

function refusal(value) {
  try {
    encode(value, 'input')
  } catch (error) {
    return error
  }
  throw new Error('It was encoded.')
}

function nested(depth, wrap) {
  let value = 1
  for (let level = 0; level < depth; level++) value = wrap(value)
  return value
}

const anyValue = fc.anything({
  key: fc.oneof(
    fc.constantFrom('a', 'b', '__proto__', 'constructor', '0', ''),
    fc.string({ unit: 'binary' }),
  ),
  stringUnit: 'binary',
  withBigInt: true,
  withBoxedValues: true,
  withMap: true,
  withSet: true,
  withNullPrototype: true,
  withSparseArray: true,
  withTypedArray: true,
})

describe('a value arrives as structuredClone copies it', () => {
  test('any value', async () => {
    const arrivesEqual = (value) => isDeepStrictEqual(copy(value), structuredClone(value))
    await fc.assert(fc.property(anyValue, arrivesEqual), { seed: 1, numRuns: 1500 })
  })

  test('any graph keeps which objects are the same', async () => {
    const kinds = [
      () => ({}),
      () => [],
      () => new Map(),
      () => new Date(5),
      () => new Uint8Array(2),
      () => /a/,
    ]
    const graph = fc.tuple(fc.array(fc.nat(5), { minLength: 1 }), fc.array(fc.tuple(fc.nat(), fc.nat())))
    const childrenOf = (node) =>
      node instanceof Uint8Array ? [] : node instanceof Map ? [...node.values()] : Object.values(node)
    const wiring = (nodes) => nodes.map((node) => childrenOf(node).map((child) => nodes.indexOf(child)))
    const property = fc.property(graph, ([picks, edges]) => {
      const nodes = picks.map((pick) => kinds[pick]())
      edges.forEach(([from, to], index) => {
        const [parent, child] = [nodes[from % nodes.length], nodes[to % nodes.length]]
        if (picks[from % nodes.length] === 0) parent[`k${index % 3}`] = child
        else if (Array.isArray(parent)) parent.push(child)
        else if (parent instanceof Map) parent.set(index, child)
      })
      expect(wiring(copy(nodes))).toEqual(wiring(nodes))
    })
    await fc.assert(property, { seed: 2, numRuns: 500 })
  })

  const row = (index) => ({ id: index, name: `név ${index}`, 7: index, '': null, 'a"b\n': [index / 3] })
  const manyShapes = Array.from({ length: 1500 }, (_, index) => ({ [`key${index % 700}`]: index }))

  test.each([
    ['numbers', [0, -0, 63, 64, -1, 2 ** 31, -(2 ** 31), 0.1, Number.NaN, -Infinity, 2 ** 53]],
    [
      'big integers',
      [0n, -1n, 2n ** 63n - 1n, 2n ** 63n, -(2n ** 63n), -(2n ** 63n) - 1n, 2n ** 200n, -(2n ** 200n)],
    ],
    ['lone surrogates', ['\ud800', `a\udc00${'x'.repeat(600)}`]],
    [
      'strings around every boundary',
      [0, 12, 13, 24, 25, 63, 64, 512, 513, 8192, 70_000].map((n) => 'é'.repeat(n)),
    ],
    ['more text than one bundle', Array.from({ length: 5000 }, (_, n) => (n % 900 ? `text ${n}` : '日本語'))],
    ['enough rows to compile a reader', Array.from({ length: 200 }, (_, index) => row(index))],
    ['as many with an own __proto__', Array.from({ length: 200 }, (_, id) => ({ ['__proto__']: { id } }))],
    ['more shapes than a message numbers', manyShapes],
    ['a dictionary', Object.fromEntries(manyShapes.flatMap(Object.entries))],
    ['an array with named properties', /(?<x>b)/.exec('abc')],
    ['an array with a hole and a named property', Object.assign(new Array(2), { 1: 'a', extra: true })],
    ['a long one of those', Object.assign(new Array(100).fill(1, 1), { extra: true })],
    ['an object with inherited fields', Object.assign(Object.create({ inherited: 1 }), { own: 2 })],
    ['an array of undefined', [undefined, undefined]],
    [
      'an instance, as a plain object',
      new (class Point {
        x = 1
      })(),
    ],
    ['a date and a pattern', [new Date(1e12), /a\/b/giu]],
    [
      'views of one buffer',
      ((buffer) => [new DataView(buffer, 1, 2), new Int16Array(buffer, 4, 2), buffer])(
        new Uint8Array(16).fill(7).buffer,
      ),
    ],
    ['a large typed array', new Float64Array(50_000).fill(0.5)],
    [
      'values from another realm',
      runInNewContext('[{ a: 1 }, new Map([[1, 2]]), new Date(3), new Uint8Array(2)]'),
    ],
  ])('%s', (_name, value) => {
    expect(isDeepStrictEqual(copy(value), structuredClone(value))).toBe(true)
  })

  test('an invalid date, a huge sparse array and a resizable buffer', () => {
    const [date, sparse, buffer] = copy([
      new Date(Number.NaN),
      new Array(4e9),
      new ArrayBuffer(2, { maxByteLength: 9 }),
    ])
    expect([date.getTime(), sparse.length, Object.keys(sparse), buffer.maxByteLength]).toEqual([
      Number.NaN,
      4e9,
      [],
      9,
    ])
  })

  test('keys', () => {
    const keys = [createSecretKey(Buffer.from('secret')), ...Object.values(generateKeyPairSync('ed25519'))]
    expect(copy(keys).map((key, index) => key.equals(keys[index]))).toEqual([true, true, true])
  })

  test.each([
    ['objects', (value) => ({ value })],
    ['arrays', (value) => [value]],
  ])('%s nested up to the limit', (_name, wrap) => {
    let depth = 0
    for (let value = copy(nested(2000, wrap)); value !== 1; value = Object.values(value)[0]) depth++
    expect(depth).toBe(2000)
  })
})

test.each([
  ['Maps', 500, (value) => new Map([[1, value]])],
  ['errors', 500, (cause) => new Error('', { cause })],
  ['arrays with holes', 1000, (value) => Object.assign([], { 1: value })],
  ['objects', 2000, (value) => ({ value })],
])('%s can be decoded as deep as they can be encoded', (_name, limit, wrap) => {
  expect(copy(nested(limit, wrap))).toBeTypeOf('object')
  expect(refusal(nested(limit + 1, wrap)).message).toContain('nested too deeply')
})

describe('a Buffer', () => {
  test.each([0, 5, 16_383, 16_384, 300_001])('of %i bytes stays one', (size) => {
    const value = { before: 'x', bytes: Buffer.alloc(size, 'abc'), after: 1 }
    expect(isDeepStrictEqual(copy(value), value)).toBe(true)
  })

  test('takes none of the memory around it along', () => {
    const part = Buffer.from('secret|mine|secret').subarray(7, 11)
    expect(encode(part).includes('secret')).toBe(false)
  })

  test('that is large can be viewed as doubles', () => {
    expect(copy(['odd', Buffer.alloc(80_000)])[1].byteOffset % 8).toBe(0)
  })
})

describe('an error', () => {
  test('keeps its class, name, stack, fields, causes and cycles', () => {
    class QuotaError extends RangeError {
      get name() {
        return 'QuotaError'
      }
    }
    const inner = Object.assign(new QuotaError('inner'), {
      code: 'E_QUOTA',
      details: new Map([['left', 0n]]),
    })
    const error = new AggregateError([inner], 'outer', { cause: inner })
    inner.parent = error

    const arrived = copy(error)
    expect(arrived).toBeInstanceOf(AggregateError)
    expect(arrived.stack).toBe(error.stack)
    expect(Object.keys(arrived)).toEqual([])
    expect(arrived.errors[0]).toBe(arrived.cause)
    expect(arrived.cause).toBeInstanceOf(RangeError)
    expect(arrived.cause).toMatchObject({
      name: 'QuotaError',
      message: 'inner',
      code: 'E_QUOTA',
      details: inner.details,
    })
    expect(arrived.cause.parent).toBe(arrived)
  })

  test('is not lost over a field that cannot be sent', () => {
    const shared = {}
    const error = Object.assign(new Error('failed'), {
      request: { retry() {}, cache: new WeakMap() },
      a: shared,
      b: shared,
    })
    Object.defineProperty(error, 'lazy', { enumerable: true, get: () => JSON.parse('{') })
    const arrived = copy(error)
    expect(arrived).toMatchObject({
      message: 'failed',
      request: { retry: '[a function]' },
      lazy: '[a getter that throws]',
    })
    expect(String(arrived.request.cache)).toBe('[an object of type WeakMap]')
    expect(arrived.a).toBe(arrived.b)
  })

  test('may be a DOMException', () => {
    const arrived = copy(new DOMException('stop', 'AbortError'))
    expect(arrived).toBeInstanceOf(DOMException)
    expect([arrived.name, arrived.message, arrived.code]).toEqual(['AbortError', 'stop', 20])
  })
})

describe('what cannot be sent is refused by name', () => {
  test.each([
    [() => {}, 'The input is a function'],
    [{ a: [1, { 'b c': Symbol('s') }] }, 'input.a[1]["b c"] is a symbol'],
    [new Map([['k', { f() {} }]]), 'input.get("k").f is a function'],
    [{ page: new URL('file:///a') }, 'input.page is an object of type URL'],
    [[Promise.resolve()], 'input[0] is an object of type Promise'],
    [{ memory: new Int32Array(new SharedArrayBuffer(4)) }, 'input.memory is a view of a SharedArrayBuffer'],
    [Object.defineProperty({}, 'a', { enumerable: true, get: () => null.x }), 'could not be copied'],
    [nested(100_000, (value) => [value]), 'nested too deeply'],
  ])('%#', (value, message) => {
    expect(refusal(value)).toMatchObject({
      code: 'ERR_POOL_SERIALIZE',
      message: expect.stringContaining(message),
    })
    expect(copy({ next: 'works' })).toEqual({ next: 'works' })
  })

  test('a message past 512 MB', () => {
    const part = Buffer.alloc(200 * 2 ** 20)
    expect(refusal([part, part.subarray(), part.subarray()]).code).toBe('ERR_POOL_TOO_LARGE')
  })
})

test('a getter may encode something else meanwhile', () => {
  const value = {
    before: { a: 'x' },
    get inner() {
      return copy({ a: 'y' })
    },
    after: { a: 'z' },
  }
  expect(copy(value)).toEqual({ before: { a: 'x' }, inner: { a: 'y' }, after: { a: 'z' } })
})
