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
import { readWith } from './node-internals/read-with.js'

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
  /** True if the worker ended without reading the last write. */
  lastWriteUnread = false
  readonly #socket: Socket
  readonly #writer = new FrameWriter()
  readonly #reader: FrameReader

  constructor(toWorker: Socket, fromWorker: Socket, listener: FrameListener) {
    this.#socket = toWorker
    this.#reader = new FrameReader(listener)
    readWith(this.#reader.onread(), fromWorker)
    toWorker.on('error', ({ code, syscall }: NodeJS.ErrnoException) => {
      // Windows reports a write to a closed pipe as end of file.
      this.lastWriteUnread =
        code === 'EPIPE' || code === 'ECONNRESET' || (code === 'EOF' && syscall === 'write')
    })
  }

  get bytesRead(): number {
    return this.#reader.bytesRead
  }

  /** The frame from the worker whose header has been read and whose body is incomplete. */
  get incomplete(): FrameReader['incomplete'] {
    return this.#reader.incomplete
  }

  /** Whether bytes for the worker still wait in this process, because the pipe is full. */
  get hasUnsent(): boolean {
    return this.#socket.writableLength > 0
  }

  queue(type: Frame, id: number, detail: number, payload: Payload): void {
    this.#writer.add(type, id, detail, payload)
  }

  flush(): void {
    const socket = this.#socket
    const frames = this.#writer.take()
    if (!socket.writable) this.lastWriteUnread = true
    else if (frames.leading === undefined) socket.write(frames.slab.subarray(frames.start, frames.end))
    else {
      // An empty last piece can become a separate write. If the worker ran the job and died before that write, the
      // EPIPE would mark the job as unread, and the job would run twice.
      const pieces = frames.pieces().filter((piece) => piece.length > 0)
      const last = pieces.pop() as Uint8Array
      socket.cork()
      for (const piece of pieces) socket.write(piece)
      socket.write(last, () => frames.recycle())
      socket.uncork()
    }
  }
}
