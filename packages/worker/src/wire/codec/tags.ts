// A message is one primitive, or `Graph`, values, the bundled text, and a trailer: where that text starts
// (uint32) and whether any value refers back to another (uint8). Numbers are little-endian.

/** Tags below 192 hold a number under this: an integer, a bundled string's length, or a shape's index. */
export const SMALL = 64
export const TRAILER = 5

export enum Tag {
  SmallText = 64,
  SmallShape = 128,
  Undefined = 192,
  Null,
  False,
  True,
  Int32,
  Float64,
  BigInt,
  Latin1,
  Utf16,
  /** A string in the bundled text, with a uint32 length. */
  Text,
  Graph,
  Reference,
  /** An object whose keys come first, as JSON; later ones with the same keys give the shape's index. */
  NewShape,
  Shape,
  Dictionary,
  Array,
  /** An array with holes or named properties. */
  OddArray,
  Map,
  Set,
  Date,
  RegExp,
  Boxed,
  Error,
  Buffer,
  ArrayBuffer,
  View,
  Key,
  /** A bigint that fits 64 bits. Others are `BigInt`, with their digits. */
  Int64,
}

export const VIEWS = [
  'DataView',
  'Int8Array',
  'Uint8Array',
  'Uint8ClampedArray',
  'Int16Array',
  'Uint16Array',
  'Int32Array',
  'Uint32Array',
  'Float16Array',
  'Float32Array',
  'Float64Array',
  'BigInt64Array',
  'BigUint64Array',
]

export const ERRORS = [
  'Error',
  'EvalError',
  'RangeError',
  'ReferenceError',
  'SyntaxError',
  'TypeError',
  'URIError',
  'AggregateError',
  'DOMException',
]

/** A large Buffer starts at a multiple of this in its message, so that any typed array can view it in place. */
export const ALIGNMENT = 8

/**
 * The property that holds the names of a decoded error's classes. It is written as a hidden field under the symbol's
 * description, which a decoder of format version 1 reads as any other field.
 */
export const CLASS_NAMES = Symbol.for('@pool/error-classes')
