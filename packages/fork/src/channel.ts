import type { Socket } from 'node:net'
import { PoolError } from '@pool/core'
import {
  capture,
  Frame,
  type FrameListener,
  FrameReader,
  FrameWriter,
  LEAST_SHARED,
  type Payload,
  WireError,
} from '@pool/worker/wire'
import { readWith } from './node-internals/read-with.js'
import { Sharing } from './sharing.js'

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
  readonly #sharing: Sharing
  #queuedWrites = 0

  constructor(toWorker: Socket, fromWorker: Socket, listener: FrameListener, mayShare: boolean) {
    this.#socket = toWorker
    this.#sharing = new Sharing(listener, mayShare)
    this.#reader = new FrameReader({
      frame: (type, id, detail, value, size) => {
        if (size >= LEAST_SHARED) this.#offerSharing()
        if (type < Frame.Share) listener.frame(type, id, detail, value, size)
        else if (type === Frame.Shared) this.#sharing.read(id, detail)
        else this.#sharing.accepted()
      },
      garbage: (cause) => listener.garbage(cause),
    })
    readWith(this.#reader.onread(), fromWorker)
    fromWorker.once('close', () => this.#sharing.close())
    toWorker.on('error', ({ code, syscall }: NodeJS.ErrnoException) => {
      // Windows reports a write to a closed pipe as end of file.
      this.lastWriteUnread =
        code === 'EPIPE' || code === 'ECONNRESET' || (code === 'EOF' && syscall === 'write')
    })
  }

  get bytesRead(): number {
    return this.#reader.bytesRead + this.#sharing.bytesRead
  }

  /** The frame from the worker whose header has been read and whose body is incomplete. */
  get incomplete(): FrameReader['incomplete'] {
    return this.#reader.incomplete
  }

  /** Whether bytes for the worker still wait in this process, because the pipe is full. */
  get hasUnsent(): boolean {
    return this.#socket.writableLength > 0
  }

  get queuedWrites(): number {
    return this.#queuedWrites
  }

  queue(type: Frame, id: number, detail: number, payload: Payload): void {
    this.#writer.add(type, id, detail, payload)
  }

  flush(): void {
    const socket = this.#socket
    const frames = this.#writer.take()
    const position = this.#sharing.write(frames)
    if (position !== undefined) {
      this.queue(Frame.Shared, position, frames.size, undefined)
      this.flush()
    } else if (!socket.writable) this.lastWriteUnread = true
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
      if (frames.size >= LEAST_SHARED) this.#offerSharing()
    }
    if (this.hasUnsent) this.#queuedWrites++
  }

  /**
   * Shared memory is offered once a large value has crossed. The offer leads the next write. In a write of its own it
   * could fail, and mark a job that has run as unread.
   */
  #offerSharing(): void {
    const offer = this.#sharing.offer()
    if (offer !== undefined) this.queue(Frame.Share, 0, 0, offer)
  }
}
