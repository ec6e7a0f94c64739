import { type Encoded, Sink } from '../sink.js'
import { WireError } from '../wire-error.js'
import { type GraphWriter, writeBuiltIn } from './encode-built-ins.js'
import { describeType, hasInternalState } from './internal-state.js'
import {
  type Primitive,
  writeInt64,
  writeNumber,
  writePrimitive,
  writeString,
  writeTag,
  writeTagged,
} from './primitives.js'
import { shapeOf } from './shapes.js'
import { SMALL, Tag, TRAILER } from './tags.js'
import { explain, Unsendable } from './unsendable.js'

/**
 * Deeper than `structuredClone` manages for objects, and two thirds of what the stack holds in the worst case. The
 * size of a stack frame depends on how V8 has compiled the function.
 */
const MAX_DEPTH = 2_000
/** A level of a built-in object, such as a Map, takes about as much stack as this many levels of plain objects. */
const BUILT_IN_DEPTH = 4
/**
 * The decoder's compiled readers need more stack than its loop. At a quarter of `MAX_DEPTH` they still fit easily.
 */
const MAX_COMPILED_DEPTH = 500
/**
 * Short strings are joined into bundles. A bundle is long enough for a call into Node to cost little beside its copy.
 */
const MAX_BUNDLE_LENGTH = 8_192
/** A longer string is worth its own call into Node. At a sixteenth of a bundle, every bundle ends nearly full. */
const MAX_BUNDLED_STRING = 512
/** An object with more keys is probably a dictionary, whose list of keys will not recur and is not worth caching. */
const MAX_FIELDS = 128
/**
 * If a message has more distinct lists of keys, the keys are probably data. Further objects are written as
 * dictionaries.
 */
const MAX_SHAPES = 512

/**
 * For an array up to this length, listing its keys is the cheapest test for holes. For a longer one, its values are.
 */
const INDEXES = ['0', '1', '2', '3']

let lastMessage = 0

/** Writes one message of one or more values, copied as `structuredClone` copies them. */
export class Encoder implements GraphWriter {
  readonly sink = new Sink()
  /** Whether large byte arrays are referred to rather than copied, for a message that is written at once. */
  borrows = false
  insideError = 0
  /** The objects of the current value, in the order met. A value with only a root object needs no Set. */
  #root: object | undefined = undefined
  #seen: Set<object> | undefined = undefined
  /** The index of each object in that order. Built only when a value holds some object twice. */
  #places: Map<object, number> | undefined = undefined
  #hasReferences = false
  #depth = 0
  /** Short strings are joined and written together, since each call into Node costs more than the copy. */
  #text = ''
  #bundles: string[] = []
  #message = 0
  #shapes = 0

  /** A lower bound on the bytes of the message so far, including the text that `finish` has yet to write. */
  get size(): number {
    return (
      this.sink.size + this.#bundles.length * (MAX_BUNDLE_LENGTH - MAX_BUNDLED_STRING) + this.#text.length
    )
  }

  /** If this throws, the values that were added earlier can still be finished and read. */
  add(value: unknown, name: string): void {
    if (this.#message === 0) {
      this.#message = ++lastMessage
      writeTag(this.sink, Tag.Graph)
    }
    try {
      this.value(value)
      this.sink.checkRoom(0)
    } catch (thrown) {
      this.#depth = this.insideError = 0
      throw explain(thrown, value, name)
    } finally {
      this.#root = this.#seen = this.#places = undefined
    }
  }

  finish(): Encoded {
    const { sink } = this
    const textStart = sink.size
    if (this.#bundles.length > 0) for (const bundle of this.#bundles.splice(0)) writeString(sink, bundle)
    if (this.#text !== '') writeString(sink, this.#text)
    sink.reserve(TRAILER)
    sink.view.setUint32(sink.at, textStart, true)
    sink.bytes[sink.at + 4] = this.#hasReferences ? 1 : 0
    sink.at += TRAILER
    sink.checkRoom(0)
    this.#text = ''
    this.#hasReferences = false
    this.#message = this.#shapes = 0
    return sink.cut()
  }

  value(value: unknown): void {
    if (typeof value === 'string') this.#string(value)
    else if (typeof value === 'number') writeNumber(this.sink, value)
    else if (typeof value !== 'object' || value === null) this.#rarePrimitive(value)
    else if (this.#isNew(value)) {
      if (++this.#depth > MAX_COMPILED_DEPTH) this.#checkDepth()
      if (Array.isArray(value)) this.#array(value)
      else if (value.constructor === Object || !this.#builtIn(value)) this.#record(value)
      this.#depth--
    }
  }

  refuse(value: unknown, what: string): void {
    // Inside an error, an unsendable field becomes a description. Refusing the error would hide the original failure.
    if (this.insideError === 0) throw new Unsendable(value, what)
    if (typeof value === 'object') writeTag(this.sink, Tag.Boxed)
    this.#string(`[${what}]`)
  }

  #builtIn(value: object): boolean {
    this.#depth += BUILT_IN_DEPTH - 1
    const isBuiltIn = writeBuiltIn(this, value)
    this.#depth -= BUILT_IN_DEPTH - 1
    return isBuiltIn
  }

  #checkDepth(): void {
    if (this.#depth > MAX_DEPTH) {
      throw new WireError(
        'ERR_POOL_SERIALIZE',
        `The value is nested too deeply: the limit is ${MAX_DEPTH} levels, or ${MAX_DEPTH / BUILT_IN_DEPTH} of Maps, Sets or errors.`,
      )
    }
    // The flag makes the decoder use its loop, which needs less stack than its compiled readers.
    this.#hasReferences = true
  }

  #isNew(object: object): boolean {
    if (this.#root === undefined) {
      this.#root = object
      return true
    }
    this.#seen ??= new Set<object>().add(this.#root)
    const { size } = this.#seen
    if (this.#seen.add(object).size > size) {
      this.#places?.set(object, size)
      return true
    }
    this.#places ??= new Map(Array.from(this.#seen, (each, place) => [each, place]))
    this.#hasReferences = true
    writeTagged(this.sink, Tag.Reference, this.#places.get(object) as number)
    return false
  }

  #rarePrimitive(value: unknown): void {
    if (typeof value === 'function' || typeof value === 'symbol') this.refuse(value, `a ${typeof value}`)
    else if (typeof value !== 'bigint') writePrimitive(this.sink, value as Primitive)
    else if (BigInt.asIntN(64, value) === value) writeInt64(this.sink, value)
    else {
      writeTag(this.sink, Tag.BigInt)
      this.#string(value.toString(16))
    }
  }

  #string(text: string): void {
    const { length } = text
    if (length > MAX_BUNDLED_STRING) {
      writeString(this.sink, text)
      return
    }
    if (length < SMALL) writeTag(this.sink, Tag.SmallText + length)
    else writeTagged(this.sink, Tag.Text, length)
    if (this.#text.length + length > MAX_BUNDLE_LENGTH) {
      this.sink.checkRoom(this.#bundles.push(this.#text) * (MAX_BUNDLE_LENGTH - MAX_BUNDLED_STRING))
      this.#text = text
    } else this.#text += text
  }

  #array(array: unknown[]): void {
    const { length } = array
    if (isDense(array)) {
      writeTagged(this.sink, Tag.Array, length)
      for (let index = 0; index < length; index++) this.value(array[index])
      return
    }
    writeTagged(this.sink, Tag.OddArray, length)
    this.#entries(array, Object.keys(array))
  }

  #record(record: object): void {
    const keys = Object.keys(record)
    // Some built-in objects, such as Intl's segments, have the constructor Object, and so look like plain objects.
    if (keys.length === 0 && hasInternalState(record, false)) {
      this.refuse(record, describeType(record))
      return
    }
    if (this.#writeShape(keys)) {
      let index = 0
      // In a `for...in` loop, V8 reads a field without looking up its name.
      for (const key in record) {
        if (key !== keys[index]) break
        index++
        this.value(record[key as keyof object])
      }
      // A getter has deleted one of the keys.
      while (index < keys.length) this.value(record[keys[index++] as keyof object])
      return
    }
    writeTag(this.sink, Tag.Dictionary)
    this.#entries(record, keys)
  }

  #writeShape(keys: readonly string[]): boolean {
    if (keys.length > MAX_FIELDS || this.#shapes >= MAX_SHAPES) return false
    const shape = shapeOf(keys)
    if (shape.message !== this.#message) {
      shape.message = this.#message
      shape.index = this.#shapes++
      shape.signature ??= JSON.stringify(keys)
      writeTag(this.sink, Tag.NewShape)
      this.#string(shape.signature)
    } else if (shape.index < SMALL) writeTag(this.sink, Tag.SmallShape + shape.index)
    else writeTagged(this.sink, Tag.Shape, shape.index)
    return true
  }

  #entries(object: object, keys: readonly string[]): void {
    writeNumber(this.sink, keys.length)
    this.#depth++
    for (let index = 0; index < keys.length; index++) {
      this.#string(keys[index] as string)
      this.value(object[keys[index] as keyof object])
    }
    this.#depth--
  }
}

/** Whether the array has every index and no named property. */
function isDense(array: readonly unknown[]): boolean {
  const { length } = array
  if (length <= INDEXES.length) {
    const keys = Object.keys(array)
    return keys.length === length && (length === 0 || keys[length - 1] === INDEXES[length - 1])
  }
  if (Object.values(array).length !== length) return false
  return !array.includes(undefined) || array.findIndex((_, index) => !(index in array)) === -1
}
