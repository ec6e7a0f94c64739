import { Decoder } from './codec/decoder.js'
import { Encoder } from './codec/encoder.js'
import { type Primitive, STRING_HEADER } from './codec/primitives.js'
import { Outcome } from './frame.js'
import { Encoded } from './sink.js'
import { MAX_MESSAGE, WireError } from './wire-error.js'

/** A snapshot of a value: a primitive as it is, anything else encoded. */
export type Payload = Encoded | Primitive

let idleEncoder: Encoder | undefined

function encodeWhole(value: unknown, name: string, borrows: boolean): Encoded {
  // A getter in the value may encode another value meanwhile. That call must not find this encoder.
  const encoder = idleEncoder ?? new Encoder()
  idleEncoder = undefined
  encoder.borrows = borrows
  encoder.add(value, name)
  const encoded = encoder.finish()
  idleEncoder = encoder
  return encoded
}

/**
 * Takes a snapshot of a value. If the value cannot be sent, throws a `WireError` that calls the value `name` and
 * names the property. With `borrows`, large byte arrays are not copied, so the payload must be written at once.
 */
export function capture(value: unknown, name: string, borrows = false): Payload {
  if (typeof value === 'number' || typeof value === 'boolean' || value === undefined || value === null)
    return value
  // A character takes at most two bytes. A string that might pass the size limit goes to the encoder, which checks.
  const isWithinLimit = typeof value === 'string' && 2 * value.length + STRING_HEADER <= MAX_MESSAGE
  return isWithinLimit ? value : encodeWhole(value, name, borrows)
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

/** The value in bytes from `encode`. */
export function decode(bytes: Buffer): unknown {
  return new Decoder().first(bytes, 0, bytes.length)
}

/** Captures a thrown value. If that value cannot be sent, captures the `WireError` that says why, as a refusal. */
export function captureThrown(thrown: unknown): [Outcome.Error | Outcome.Refusal, Payload] {
  try {
    return [thrown instanceof WireError ? Outcome.Refusal : Outcome.Error, capture(thrown, 'error')]
  } catch (refusal) {
    const { code, message } = refusal as WireError
    return [Outcome.Refusal, capture(new WireError(code, message), 'error')]
  }
}

/** As `capture`, but a value that cannot cross is sent as JSON, which is how Node's own `send` leaves out functions. */
export function captureLeniently(value: unknown, name: string): Payload {
  try {
    return capture(value, name)
  } catch (error) {
    const json = JSON.stringify(value)
    if (json === undefined) throw error
    return capture(JSON.parse(json), name)
  }
}
