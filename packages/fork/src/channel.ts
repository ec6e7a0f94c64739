import type { Socket } from 'node:net'
import { PoolError } from '@pool/core'
import {
  capture,
  type Frame,
  type FrameListener,
  FrameReader,
  FrameWriter,
  type Payload,
  WireError,
} from '@pool/worker/wire'

/** The `PoolError` for a refusal, whether it was raised here or came from the worker. */
export function refusalError(refusal: unknown): PoolError {
  const { code, message, cause } = refusal as WireError
  return new PoolError(code, message, { cause })
}

export function asPoolError(thrown: unknown): unknown {
  return thrown instanceof WireError ? refusalError(thrown) : thrown
}

/** Takes a copy of a value, or throws the `PoolError` that says why it cannot be sent. */
export function captureOrThrow(value: unknown, name: string): Payload {
  try {
    return capture(value, name)
  } catch (error) {
    throw asPoolError(error)
  }
}

/** The parent's end of the channel to one worker. */
export class Channel {
  /** The worker went without reading the last thing that was written to it. */
  lastWriteUnread = false
  readonly #socket: Socket
  readonly #writer = new FrameWriter()

  constructor(toWorker: Socket, fromWorker: Socket, listener: FrameListener) {
    const reader = new FrameReader(listener)
    this.#socket = toWorker
    fromWorker.on('data', (chunk) => reader.push(chunk))
    toWorker.on('error', ({ code }: NodeJS.ErrnoException) => {
      this.lastWriteUnread = code === 'EPIPE' || code === 'ECONNRESET'
    })
  }

  queue(type: Frame, id: number, detail: number, payload: Payload): void {
    this.#writer.add(type, id, detail, payload)
  }

  flush(): void {
    const socket = this.#socket
    const { earlier, slab, start, end } = this.#writer.take()
    if (!socket.writable) {
      this.lastWriteUnread = true
      return
    }
    if (earlier === undefined) {
      socket.write(slab.subarray(start, end))
      return
    }
    socket.cork()
    for (const piece of earlier) socket.write(piece)
    if (end > start) socket.write(slab.subarray(start, end))
    socket.uncork()
  }
}
