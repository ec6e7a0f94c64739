// The private parts of Node that the parent's handling of output uses. Both are extras: where a runtime lacks them,
// output that is still in a pipe when the parent exits is lost, as it is with `child_process`.
import { readSync } from 'node:fs'
import type { Readable, Writable } from 'node:stream'

interface WithHandle {
  readonly _handle?: { readonly fd?: number; setBlocking?(isBlocking: boolean): unknown } | null
}

/** More than a pipe or a socket holds, so one read empties it. */
const READ_SIZE = 2 ** 20
let buffer: Buffer | undefined

/** Has a child's pipe emit all that has been written to it, without waiting for the event loop. */
export function readNow(pipe: Readable): void {
  const fd = (pipe as WithHandle)._handle?.fd ?? -1
  buffer ??= Buffer.allocUnsafeSlow(READ_SIZE)
  let count = 0
  try {
    if (fd >= 0) count = readSync(fd, buffer)
  } catch {
    // The pipe is empty.
  }
  if (count > 0) pipe.push(Buffer.from(buffer.subarray(0, count)))
  while (pipe.readableLength > 0) pipe.read()
}

/** Makes each write wait until the reader has taken it. */
export function makeBlocking(stream: Writable): void {
  ;(stream as WithHandle)._handle?.setBlocking?.(true)
}
