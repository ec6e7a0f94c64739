import { type GraphReader, readBuiltIn } from './decode-built-ins.js'
import { MAX_LOOPED_STRING } from './primitives.js'
import { type Layout, layoutOf } from './shapes.js'
import { SMALL, Tag, TRAILER } from './tags.js'

const EMPTY = Buffer.alloc(0)
const NO_VIEW = new DataView(EMPTY.buffer)
/**
 * V8 makes `new Array(length)` a slow dictionary past 2^25 elements. Half of that leaves a margin for other versions.
 */
const MAX_PRESIZED_LENGTH = 2 ** 24

/** V8 copies a slice that is shorter than this. */
const SHORTEST_POINTER_SLICE = 13

function setOwn(object: object, key: string, value: unknown): void {
  if (key !== '__proto__') (object as Record<string, unknown>)[key] = value
  else Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true })
}

/** Not a literal, for the reason that `Layout.reader` gives. */
const arrayOf = (...items: unknown[]): unknown[] => items

/** Reads messages. It throws on bytes that no encoder wrote, and never reads or allocates past their length. */
export class Decoder implements GraphReader {
  bytes: Buffer = EMPTY
  start = 0
  at = 0
  ownsBytes = false
  hasViews = false
  #view: DataView = NO_VIEW
  #end = 0
  /** The objects decoded so far. Undefined if the message has no references. */
  #objects: unknown[] | undefined = undefined
  #layouts: Layout[] = []
  #text = ''
  #textAt = 0
  #nextBundle = 0

  /** The first value of the message in `bytes`. With `ownsBytes`, a large Buffer in it may be a view of them. */
  first(bytes: Buffer, start: number, end: number, ownsBytes = false): unknown {
    this.ownsBytes = ownsBytes
    if (bytes !== this.bytes) {
      this.bytes = bytes
      this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    }
    this.start = this.at = start
    this.#end = end
    this.#objects = undefined
    if (bytes[start] === Tag.Graph) {
      this.at++
      this.#end = end - TRAILER
      this.#nextBundle = start + this.#view.getUint32(end - TRAILER, true)
      if (bytes[end - 1] === 1) this.#objects = []
      this.#layouts = []
      this.#text = ''
      this.#textAt = 0
    }
    return this.value()
  }

  /** The next value of a message that has several. */
  next(): unknown {
    this.#objects &&= []
    return this.value()
  }

  /** Drops the decoder's references to the last message. Returns whether a decoded value is a view of its bytes. */
  release(): boolean {
    const { hasViews } = this
    this.bytes = EMPTY
    this.#objects = undefined
    this.#view = NO_VIEW
    this.hasViews = false
    return hasViews
  }

  value(): unknown {
    const tag = this.bytes[this.skip(1)] as number
    if (tag < SMALL) return tag
    if (tag < Tag.SmallShape) return this.#bundled(tag - Tag.SmallText)
    if (tag < Tag.Undefined) return this.#record(this.#layouts[tag - Tag.SmallShape] as Layout)
    switch (tag) {
      case Tag.Int32:
        return this.#view.getInt32(this.skip(4), true)
      case Tag.Float64:
        return this.#view.getFloat64(this.skip(8), true)
      case Tag.True:
        return true
      case Tag.False:
        return false
      case Tag.Null:
        return null
      case Tag.Undefined:
        return undefined
      case Tag.Array:
        return this.#array()
      case Tag.NewShape:
        return this.#record(this.#newLayout())
      default:
        return this.#rareValue(tag)
    }
  }

  skip(count: number): number {
    const { at } = this
    this.at += count
    if (this.at > this.#end) throw new RangeError('The message ends early.')
    return at
  }

  count(): number {
    const count = this.#uint32()
    if (count > this.#end - this.at) throw new RangeError('A count is larger than the message.')
    return count
  }

  register<Value>(object: Value): Value {
    this.#objects?.push(object)
    return object
  }

  registerLate<Value>(build: () => Value): Value {
    const index = (this.#objects?.push(undefined) ?? 0) - 1
    const object = build()
    if (this.#objects !== undefined) this.#objects[index] = object
    return object
  }

  #uint32(): number {
    return this.#view.getUint32(this.skip(4), true)
  }

  #rareValue(tag: number): unknown {
    switch (tag) {
      case Tag.Latin1:
      case Tag.Utf16:
        return this.#string(tag)
      case Tag.Text:
        return this.#bundled(this.#uint32())
      case Tag.Shape:
        return this.#record(this.#layouts[this.#uint32()] as Layout)
      case Tag.Reference:
        return this.#objects?.[this.#uint32()]
      case Tag.Dictionary:
        return this.#entries(this.register({}))
      case Tag.OddArray:
        return this.#entries(this.register(withLength(this.#uint32())))
      case Tag.Int64:
        return this.#view.getBigInt64(this.skip(8), true)
      case Tag.BigInt: {
        const digits = this.value() as string
        return digits[0] === '-' ? -BigInt(`0x${digits.slice(1)}`) : BigInt(`0x${digits}`)
      }
      default:
        return readBuiltIn(this, tag)
    }
  }

  #string(tag: number): string {
    const { bytes } = this
    const start = this.skip(this.count())
    if (tag === Tag.Utf16) return bytes.toString('utf16le', start, this.at)
    // Joining characters allocates, so the loop pays for half the length that it does in writing. V8 also makes a
    // longer join a rope.
    if (this.at - start > MAX_LOOPED_STRING / 2) return bytes.toString('latin1', start, this.at)
    let text = ''
    for (let at = start; at < this.at; at++) text += String.fromCharCode(bytes[at] as number)
    return text
  }

  #bundled(length: number): string {
    if (this.#textAt + length > this.#text.length) {
      const { at } = this
      this.at = this.#nextBundle
      this.#text = this.#string(this.bytes[this.skip(1)] as number)
      this.#textAt = 0
      this.#nextBundle = this.at
      this.at = at
    }
    const start = this.#textAt
    this.#textAt += length
    const slice = this.#text.slice(start, this.#textAt)
    // V8 makes a longer slice a pointer into the bundle, which keeps the whole bundle alive. Joining makes a copy.
    return length < SHORTEST_POINTER_SLICE || 2 * length > this.#text.length ? slice : ` ${slice}`.slice(1)
  }

  #array(): unknown[] {
    const length = this.count()
    // Pairs and triples, such as entries and points, often come in thousands. `arrayOf` builds them several times
    // faster than the loop.
    if (this.#objects === undefined) {
      if (length === 2) return arrayOf(this.value(), this.value())
      if (length === 3) return arrayOf(this.value(), this.value(), this.value())
    }
    const array = this.register<unknown[]>(length > MAX_PRESIZED_LENGTH ? [] : new Array(length))
    for (let index = 0; index < length; index++) array[index] = this.value()
    return array
  }

  #newLayout(): Layout {
    const layout = layoutOf(this.value() as string)
    this.#layouts.push(layout)
    return layout
  }

  #record(layout: Layout): object {
    // A compiled reader does not register its object, so a reference to the object could not be resolved.
    if (layout.reader !== undefined && this.#objects === undefined) return new layout.reader(this)
    layout.countUse()
    const record = this.register({})
    const { keys } = layout
    for (let index = 0; index < keys.length; index++) setOwn(record, keys[index] as string, this.value())
    return record
  }

  #entries(object: object): object {
    for (let left = this.value() as number; left > 0; left--)
      setOwn(object, this.value() as string, this.value())
    return object
  }
}

/** An array of holes that takes no memory for them. */
function withLength(length: number): unknown[] {
  const array: unknown[] = []
  if (length > 0) {
    array[length - 1] = undefined
    Reflect.deleteProperty(array, length - 1)
  }
  return array
}
