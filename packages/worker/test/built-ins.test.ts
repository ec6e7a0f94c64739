import { BlockList } from 'node:net'
import { createHistogram } from 'node:perf_hooks'
import { decode, encode } from '@pool/worker/wire'
import { expect, test } from 'vitest'

function outcomeOf(value) {
  try {
    const { copy } = decode(encode({ copy: value }))
    return Object.getPrototypeOf(copy) === Object.prototype ? 'plain' : 'carried'
  } catch (error) {
    return error.code
  }
}

const ARGUMENTS = [
  [],
  ['http://localhost/'],
  [8],
  [() => {}],
  [{}],
  [new ArrayBuffer(8)],
  ['gzip'],
  [[], 'a'],
]

/** An instance of each class in a namespace that can be made from one of the usual arguments. */
function instancesIn(namespace) {
  return Object.getOwnPropertyNames(namespace).flatMap((name) => {
    // These would open a connection or a file, or are not classes of their own.
    if (!/^[A-Z]/.test(name) || /^(Object|Proxy|WebSocket|EventSource|BroadcastChannel|Storage)$/.test(name))
      return []
    for (const args of ARGUMENTS) {
      try {
        return [[name, new namespace[name](...args)]]
      } catch {}
    }
    return []
  })
}

test('an instance of any global class is carried or refused, and never becomes a plain object', () => {
  const instances = [globalThis, Intl, WebAssembly, Temporal].flatMap(instancesIn)
  expect(instances.length).toBeGreaterThan(60)
  expect(
    instances.filter(([, value]) => !/carried|SERIALIZE/.test(outcomeOf(value))).map(([name]) => name),
  ).toEqual([])
})

test.each([
  ['a Map iterator', () => new Map().keys()],
  ['an array iterator', () => [1].values()],
  ['a string iterator', () => 'a'[Symbol.iterator]()],
  ['matches', () => 'a'.matchAll(/a/g)],
  ['a generator', () => (function* () {})()],
  ['an async generator', () => (async function* () {})()],
  ['an iterator of search parameters', () => new URLSearchParams('a=1').keys()],
  ['segments', () => new Intl.Segmenter().segment('a')],
  ['a Temporal date', () => new Temporal.PlainDate(2027, 1, 8)],
  ['a signal', () => AbortSignal.abort()],
  ['a port', () => new MessageChannel().port1],
  ['performance', () => performance],
  ['a block list', () => new BlockList()],
  ['a histogram', () => createHistogram()],
  ['a promise with a field', () => Object.assign(Promise.resolve(), { a: 1 })],
  ['a URL of a subclass', () => Object.assign(new (class extends URL {})('http://localhost/'), { a: 1 })],
])('%s is refused', (_, make) => {
  expect(outcomeOf(make())).toBe('ERR_POOL_SERIALIZE')
})

test("a program's own classes still arrive as their fields", () => {
  class Empty {}
  class Tagged extends EventTarget {
    size = 1
  }
  const values = [new Empty(), new Tagged(), Object.create(null), Object.create({ inherited: 1 })]
  expect(decode(encode(values))).toStrictEqual([{}, { size: 1 }, {}, {}])
})
