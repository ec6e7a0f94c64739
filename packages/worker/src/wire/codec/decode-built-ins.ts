import { MOST_SLACK } from '../block-pool.js'
import { ZERO_COPY_SIZE } from '../sink.js'
import { ALIGNMENT, CLASS_NAMES, ERRORS, Tag, VIEWS } from './tags.js'

/** The decoder, as the readers of built-in types use it. */
export interface GraphReader {
  readonly bytes: Buffer
  /** Where the message starts in `bytes`, and where the next value does. */
  readonly start: number
  readonly at: number
  /** Whether `bytes` is a block that holds this message alone, so that a decoded value may keep the block. */
  readonly ownsBytes: boolean
  /** Set when a decoded value is a view of `bytes`. */
  hasViews: boolean
  value(): unknown
  /** Moves on by `count` bytes, and returns where they start. */
  skip(count: number): number
  /** Reads the number of things that follow. */
  count(): number
  /** Registers an object for later references. The order must be the one in which the encoder met the objects. */
  register<Value>(object: Value): Value
  /** Registers an object that can be built only from objects that the encoder met after it. */
  registerLate<Value>(build: () => Value): Value
}

type ViewClass = (new (
  buffer: unknown,
  offset: number,
  length: number,
) => object) & { BYTES_PER_ELEMENT?: number }

function globalNamed<Class>(name: string | undefined): Class {
  return globalThis[name as keyof typeof globalThis]
}

export function readBuiltIn(reader: GraphReader, tag: number): unknown {
  switch (tag) {
    case Tag.Date:
      return reader.register(new Date(reader.value() as number))
    case Tag.Map:
      return readMap(reader)
    case Tag.Set:
      return readSet(reader)
    case Tag.Buffer:
      return reader.register(readBuffer(reader))
    case Tag.ArrayBuffer:
      return reader.register(readArrayBuffer(reader))
    case Tag.View:
      return reader.registerLate(() => readView(reader))
    case Tag.Error:
      return readError(reader)
    case Tag.RegExp:
      return reader.register(new RegExp(reader.value() as string, reader.value() as string))
    case Tag.Boxed:
      return reader.register(Object(reader.value()))
    case Tag.Key:
      return reader.register(readKey(reader.value(), reader.value() as string))
    default:
      throw new RangeError(`No value has the tag ${tag}.`)
  }
}

function readMap(reader: GraphReader): Map<unknown, unknown> {
  const map = reader.register(new Map())
  for (let left = reader.count(); left > 0; left--) map.set(reader.value(), reader.value())
  return map
}

function readSet(reader: GraphReader): Set<unknown> {
  const set = reader.register(new Set())
  for (let left = reader.count(); left > 0; left--) set.add(reader.value())
  return set
}

function readBytes(reader: GraphReader): Buffer {
  const length = reader.count()
  if (length >= ZERO_COPY_SIZE) reader.skip((reader.start - reader.at) & (ALIGNMENT - 1))
  return reader.bytes.subarray(reader.skip(length), reader.at)
}

/**
 * A Buffer's `.buffer` must show no other task's bytes, and hold about the Buffer's own size. So a Buffer is a view of
 * its message only if it is nearly all of the block, and no Buffer shares Node's pool of small ones.
 */
function readBuffer(reader: GraphReader): Buffer {
  const bytes = readBytes(reader)
  const { buffer, length } = bytes
  if (!reader.ownsBytes || length < ZERO_COPY_SIZE || length * MOST_SLACK < buffer.byteLength) {
    const copy = Buffer.allocUnsafeSlow(length)
    copy.set(bytes)
    return copy
  }
  // The block may have held a longer message before.
  new Uint8Array(buffer, reader.bytes.length).fill(0)
  reader.hasViews = true
  return bytes
}

function readArrayBuffer(reader: GraphReader): ArrayBuffer {
  const bytes = readBytes(reader)
  const maxByteLength = reader.value() as number | undefined
  const buffer: ArrayBuffer =
    maxByteLength === undefined
      ? Buffer.allocUnsafeSlow(bytes.length).buffer
      : new ArrayBuffer(bytes.length, { maxByteLength })
  new Uint8Array(buffer).set(bytes)
  return buffer
}

function readView(reader: GraphReader): object {
  const View = globalNamed<ViewClass>(VIEWS[reader.value() as number])
  const offset = reader.value() as number
  const length = (reader.value() as number) / (View.BYTES_PER_ELEMENT ?? 1)
  const buffer = reader.value()
  if (!(buffer instanceof ArrayBuffer)) throw new TypeError('A view has no buffer.')
  return new View(buffer, offset, length)
}

function readKey(type: unknown, material: string): object {
  // Loaded on demand, because an import of `node:crypto` would slow every worker's start.
  const crypto = process.getBuiltinModule('node:crypto')
  if (type === 'secret') return crypto.createSecretKey(material, 'base64')
  return type === 'public' ? crypto.createPublicKey(material) : crypto.createPrivateKey(material)
}

function blankError(builtIn: string | undefined, name: string): Error {
  // Capturing a stack is most of an error's cost, and this error's stack is about to be replaced.
  const { stackTraceLimit } = Error
  Reflect.set(Error, 'stackTraceLimit', 0)
  try {
    if (builtIn === 'DOMException') return new DOMException('', name)
    return builtIn === 'AggregateError'
      ? new AggregateError([])
      : new (globalNamed<ErrorConstructor>(builtIn))()
  } finally {
    Reflect.set(Error, 'stackTraceLimit', stackTraceLimit)
  }
}

function readError(reader: GraphReader): Error {
  const error = reader.register(blankError(ERRORS[reader.value() as number], reader.value() as string))
  for (let left = reader.value() as number; left > 0; left--) {
    const key = reader.value() as string
    const enumerable = reader.value() === 1
    const value = reader.value()
    const isInherited = !enumerable && (key === 'name' || key === 'message') && error[key] === value
    // Redefining the stack would have V8 format the old one first.
    if (key === 'stack' && !enumerable) error.stack = value as string
    else if (key === CLASS_NAMES.description) Object.defineProperty(error, CLASS_NAMES, { value })
    else if (!isInherited)
      Object.defineProperty(error, key, { value, enumerable, writable: true, configurable: true })
  }
  return error
}
