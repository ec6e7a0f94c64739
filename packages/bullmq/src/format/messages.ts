import { PoolError } from '@pool/core'
import { decode, encode, WireError } from '@pool/worker/wire'

export enum Kind {
  // To a submitter.
  Started = 1,
  Progress = 2,
  Item = 3,
  Result = 4,
  Failure = 5,
  /** A failure that is a `PoolError`, whose class the codec does not carry. */
  PoolFailure = 6,
  // To a server.
  Cancel = 7,
  Pull = 8,
}

/**
 * A message may be delivered twice, so `count` is never an increment. It is a serial number for `Progress` and
 * `Item`, the total credit for `Pull`, and the milliseconds that the task ran for an outcome.
 * If the job has a `byteCredit`, the value of a `Pull` is the total credit in bytes.
 */
export type Message = readonly [kind: Kind, task: number, count: number, value?: Buffer]

/** Encodes a value. If the value cannot be sent, throws a `PoolError` that calls the value `name`. */
export function pack(value: unknown, name: string): Buffer {
  try {
    return encode(value, name)
  } catch (error) {
    throw error instanceof WireError
      ? new PoolError(error.code, error.message, { cause: error.cause })
      : error
  }
}

/**
 * Builds the message for a thrown value. If that value cannot be encoded, the message carries the encoding
 * error.
 */
export function thrownMessage(task: number, count: number, thrown: unknown): Message {
  try {
    return [thrown instanceof PoolError ? Kind.PoolFailure : Kind.Failure, task, count, pack(thrown, 'error')]
  } catch (refusal) {
    return thrownMessage(task, count, refusal)
  }
}

export function unpack([kind, , , bytes]: Message): unknown {
  const value = bytes && decode(bytes)
  if (kind !== Kind.PoolFailure) return value
  // The serving pool counted only its own attempts. The submitting pool sets `attempts` to the total.
  delete (value as PoolError).attempts
  return Object.setPrototypeOf(value, PoolError.prototype)
}
