import { Decoder } from './codec/decoder.js'
import { Encoder } from './codec/encoder.js'
import type { Primitive } from './codec/primitives.js'
import { Outcome } from './frame.js'
import { Encoded } from './sink.js'
import { WireError } from './wire-error.js'

/** Any string shorter than this is within the size limit. */
const SAFE_STRING = 2 ** 27

/** A value that later changes cannot reach: a primitive as it is, anything else encoded. */
export type Payload = Encoded | Primitive

let idleEncoder: Encoder | undefined

function encodeWhole(value: unknown, name: string, borrows: boolean): Encoded {
  // A getter may send something too, so the encoder is not left where that would find it.
  const encoder = idleEncoder ?? new Encoder()
  idleEncoder = undefined
  encoder.borrows = borrows
  encoder.add(value, name)
  const encoded = encoder.finish()
  idleEncoder = encoder
  return encoded
}

/**
 * Throws a `WireError` that names the property if the value cannot be sent; `name` is what it calls the value.
 * With `borrows`, large byte arrays are not copied, so the payload has to be written at once.
 */
export function capture(value: unknown, name: string, borrows = false): Payload {
  if (typeof value === 'number' || typeof value === 'boolean' || value === undefined || value === null)
    return value
  return typeof value === 'string' && value.length < SAFE_STRING ? value : encodeWhole(value, name, borrows)
}

/** About how many bytes a payload takes. */
export function sizeOf(payload: Payload): number {
  if (payload instanceof Encoded) return payload.size
  return typeof payload === 'string' ? payload.length : 0
}

/** A value as bytes. Throws a `WireError` if it cannot be sent; `name` is what the message calls it. */
export function encode(value: unknown, name = 'value'): Buffer {
  const encoded = encodeWhole(value, name, true)
  return Buffer.concat(encoded.pieces(), encoded.size)
}

/** The value in bytes from `encode`. A large Buffer in it may be a view of them. */
export function decode(bytes: Buffer): unknown {
  return new Decoder().first(bytes, 0, bytes.length)
}

/** Captures what was thrown. If that cannot be sent, it captures the reason instead, as a refusal. */
export function captureThrown(thrown: unknown): [Outcome.Error | Outcome.Refusal, Payload] {
  try {
    return [thrown instanceof WireError ? Outcome.Refusal : Outcome.Error, capture(thrown, 'error')]
  } catch (refusal) {
    const { code, message } = refusal as WireError
    return [Outcome.Refusal, capture(new WireError(code, message), 'error')]
  }
}
