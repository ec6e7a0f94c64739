import type { Writable } from 'node:stream'

/** Makes each write to a pipe wait until it is in the pipe. Node has this only on its private handle. */
export function makeBlocking(stream: Writable): void {
  ;(stream as { _handle?: { setBlocking?(isBlocking: boolean): unknown } })._handle?.setBlocking?.(true)
}
