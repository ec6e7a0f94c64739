import type { KeyObject } from 'node:crypto'
import { types } from 'node:util'
import { type Sink, ZERO_COPY_SIZE } from '../sink.js'
import { describeType, hasInternalState } from './internal-state.js'
import { writeNumber, writeTag, writeTagged } from './primitives.js'
import { ALIGNMENT, CLASS_NAMES, ERRORS, Tag, VIEWS } from './tags.js'

/** The encoder, as the writers of built-in types use it. */
export interface GraphWriter {
  readonly sink: Sink
  readonly borrows: boolean
  insideError: number
  value(value: unknown): void
  /** Fails the message or, inside an error, writes a description in the value's place. */
  refuse(value: unknown, what: string): void
}

/**
 * Writes an object that has internal state, such as a Map. Returns false if the object has only its own properties.
 */
export function writeBuiltIn(writer: GraphWriter, value: object): boolean {
  // The common types come first, because each test in `writeRare` is a call into Node.
  if (value instanceof Date) writeDate(writer, value)
  else if (value instanceof Set) writeSet(writer, value)
  else if (value instanceof Map) writeMap(writer, value)
  else if (ArrayBuffer.isView(value)) writeView(writer, value)
  else if (value instanceof ArrayBuffer) writeArrayBuffer(writer, value)
  else if (value instanceof Error) writeError(writer, value)
  else return writeRare(writer, value)
  return true
}

/** Unlike `instanceof`, these tests recognise an object from another realm, such as a test runner's. */
function writeRare(writer: GraphWriter, value: object): boolean {
  if (Object.prototype.toString.call(value) === '[object Object]') return refuseIfInternal(writer, value)
  if (types.isDate(value)) writeDate(writer, value)
  else if (types.isMap(value)) writeMap(writer, value)
  else if (types.isSet(value)) writeSet(writer, value)
  else if (types.isArrayBuffer(value)) writeArrayBuffer(writer, value)
  else if (types.isNativeError(value)) writeError(writer, value)
  else if (types.isRegExp(value)) writeParts(writer, Tag.RegExp, value.source, value.flags)
  else if (types.isBoxedPrimitive(value) && !types.isSymbolObject(value)) {
    writeParts(writer, Tag.Boxed, value.valueOf())
  } else if (types.isKeyObject(value)) writeKey(writer, value)
  else return refuseIfInternal(writer, value)
  return true
}

function refuseIfInternal(writer: GraphWriter, value: object): boolean {
  const isInternal = hasInternalState(value, true)
  if (isInternal) writer.refuse(value, describeType(value))
  return isInternal
}

function writeParts(writer: GraphWriter, tag: Tag, ...parts: unknown[]): void {
  writeTag(writer.sink, tag)
  for (const part of parts) writer.value(part)
}

function writeDate({ sink }: GraphWriter, date: Date): void {
  writeTag(sink, Tag.Date)
  writeNumber(sink, Date.prototype.getTime.call(date))
}

function writeMap(writer: GraphWriter, map: Map<unknown, unknown>): void {
  // A snapshot, since a getter further down could change the map after its size is written.
  const entries: unknown[] = []
  for (const [key, value] of Map.prototype.entries.call(map)) entries.push(key, value)
  writeTagged(writer.sink, Tag.Map, entries.length / 2)
  for (let index = 0; index < entries.length; index++) writer.value(entries[index])
}

function writeSet(writer: GraphWriter, set: Set<unknown>): void {
  const members: unknown[] = []
  for (const member of Set.prototype.values.call(set)) members.push(member)
  writeTagged(writer.sink, Tag.Set, members.length)
  for (let index = 0; index < members.length; index++) writer.value(members[index])
}

function writeBytes({ sink, borrows }: GraphWriter, tag: Tag, bytes: Uint8Array): void {
  sink.checkRoom(bytes.length)
  writeTagged(sink, tag, bytes.length)
  if (bytes.length < ZERO_COPY_SIZE) {
    sink.copy(bytes)
    return
  }
  while (sink.size % ALIGNMENT !== 0) writeTag(sink, 0)
  if (borrows) sink.attach(bytes)
  else sink.copy(bytes)
}

function writeArrayBuffer(writer: GraphWriter, buffer: ArrayBuffer): void {
  const { resizable, maxByteLength } = buffer
  writeBytes(writer, Tag.ArrayBuffer, new Uint8Array(buffer))
  writer.value(resizable ? maxByteLength : undefined)
}

function writeView(writer: GraphWriter, view: ArrayBufferView): void {
  // A small Buffer shares its ArrayBuffer with other Buffers, so only the Buffer's own bytes are written.
  if (Buffer.isBuffer(view)) {
    writeBytes(writer, Tag.Buffer, view)
    return
  }
  if (types.isSharedArrayBuffer(view.buffer)) {
    writer.refuse(view, 'a view of a SharedArrayBuffer')
    return
  }
  const name: string = Reflect.get(Uint8Array.prototype, Symbol.toStringTag, view) ?? 'DataView'
  writeParts(writer, Tag.View, VIEWS.indexOf(name), view.byteOffset, view.byteLength, view.buffer)
}

function writeKey(writer: GraphWriter, key: KeyObject): void {
  const material =
    key.type === 'secret'
      ? key.export().toString('base64')
      : key.export({ format: 'pem', type: key.type === 'public' ? 'spki' : 'pkcs8' })
  writeParts(writer, Tag.Key, key.type, material)
}

/** The names of an error's own classes, the most specific first, and the index of the built-in one that they extend. */
function classesOf(error: object): { names: readonly string[]; builtIn: number } {
  const names: string[] = []
  let builtIn = -1
  for (let parent = Object.getPrototypeOf(error); parent !== null; parent = Object.getPrototypeOf(parent)) {
    const name = parent.constructor?.name
    builtIn = ERRORS.indexOf(name)
    if (builtIn !== -1) break
    if (typeof name === 'string' && name !== '') names.push(name)
  }
  // An error that is passed on keeps the classes that it came with.
  return { names: Reflect.get(error, CLASS_NAMES) ?? names, builtIn: Math.max(builtIn, 0) }
}

function read(error: Error, key: string): unknown {
  try {
    return error[key as keyof Error]
  } catch {
    return '[a getter that throws]'
  }
}

function writeError(writer: GraphWriter, error: Error): void {
  const keys = ['name', 'message', 'stack']
  for (const key of Object.getOwnPropertyNames(error))
    if (key !== 'name' && key !== 'message' && key !== 'stack') keys.push(key)
  const classes = classesOf(error)
  const isDom = Object.prototype.toString.call(error) === '[object DOMException]'
  const builtIn = isDom ? ERRORS.indexOf('DOMException') : classes.builtIn
  const given = read(error, 'name')
  // A class that sets no name would be known only as 'Error'.
  const isUnnamed = given === ERRORS[builtIn] && !Object.hasOwn(error, 'name')
  const name = isUnnamed ? (classes.names[0] ?? given) : given
  const hasClasses = classes.names.length > 0
  writeParts(
    writer,
    Tag.Error,
    builtIn,
    typeof name === 'string' ? name : 'Error',
    keys.length + Number(hasClasses),
  )
  writer.insideError++
  for (const key of keys) {
    writer.value(key)
    writeNumber(writer.sink, Object.prototype.propertyIsEnumerable.call(error, key) ? 1 : 0)
    writer.value(key === 'name' ? name : read(error, key))
  }
  if (hasClasses) for (const part of [CLASS_NAMES.description, 0, [...classes.names]]) writer.value(part)
  writer.insideError--
}
