import { LARGE_BLOCK } from '../block-pool.js'
import type { Sink } from '../sink.js'
import { SMALL, Tag } from './tags.js'

const BEYOND_LATIN1 = /[\u0100-\uffff]/
/**
 * A call into Node costs about as much as copying this many characters in a loop, so shorter strings use the loop.
 */
export const MAX_LOOPED_STRING = 24
/** The bytes before a string's characters: a tag and a uint32 size. */
export const STRING_HEADER = 5

export function writeTag(sink: Sink, tag: number): void {
  sink.reserve(1)
  sink.bytes[sink.at++] = tag
}

export function writeTagged(sink: Sink, tag: Tag, count: number): void {
  sink.reserve(5)
  const { bytes, at } = sink
  bytes[at] = tag
  bytes[at + 1] = count
  bytes[at + 2] = count >> 8
  bytes[at + 3] = count >> 16
  bytes[at + 4] = count >> 24
  sink.at = at + 5
}

export function writeNumber(sink: Sink, value: number): void {
  sink.reserve(9)
  if ((value | 0) !== value || (value === 0 && 1 / value < 0)) {
    sink.bytes[sink.at] = Tag.Float64
    sink.view.setFloat64(sink.at + 1, value, true)
    sink.at += 9
  } else if (value >= 0 && value < SMALL) sink.bytes[sink.at++] = value
  else writeTagged(sink, Tag.Int32, value)
}

export function writeInt64(sink: Sink, value: bigint): void {
  sink.reserve(9)
  sink.bytes[sink.at] = Tag.Int64
  sink.view.setBigInt64(sink.at + 1, value, true)
  sink.at += 9
}

/**
 * Writes Latin-1 or UTF-16, as V8 stores strings. That is a plain copy, and unlike UTF-8 it keeps lone surrogates.
 */
export function writeString(sink: Sink, text: string): void {
  const isWide = BEYOND_LATIN1.test(text)
  const size = isWide ? 2 * text.length : text.length
  writeTagged(sink, isWide ? Tag.Utf16 : Tag.Latin1, size)
  const encoding = isWide ? 'utf16le' : 'latin1'
  if (size >= LARGE_BLOCK) {
    sink.block(size).write(text, encoding)
    return
  }
  sink.reserve(size)
  const { bytes, at } = sink
  if (isWide || size > MAX_LOOPED_STRING) bytes.write(text, at, size, encoding)
  else for (let index = 0; index < size; index++) bytes[at + index] = text.charCodeAt(index)
  sink.at += size
}

export type Primitive = string | number | boolean | null | undefined

export function writePrimitive(sink: Sink, value: Primitive): void {
  if (typeof value === 'number') writeNumber(sink, value)
  else if (typeof value === 'string') writeString(sink, value)
  else if (typeof value === 'boolean') writeTag(sink, value ? Tag.True : Tag.False)
  else writeTag(sink, value === null ? Tag.Null : Tag.Undefined)
}
