import { readSync, writeSync } from 'node:fs'
import type { Socket, SocketConstructorOpts } from 'node:net'
import { FROM_PARENT, Frame, type Setup, TO_PARENT } from '../wire/frame.js'
import { type FrameListener, FrameReader } from '../wire/frame-reader.js'
import { FrameWriter } from '../wire/frame-writer.js'
import { SharedMemory, Side } from '../wire/shared-memory.js'
import type { Payload } from '../wire/values.js'
import { openSharedFile } from './shared-file.js'

/** Receives the parent's frames. */
export interface ChannelListener extends Pick<FrameListener, 'frame'> {
  /** Called when all the frames of one read have been delivered. */
  afterRead?(): void
}

/** Takes the place of the descriptors, for a worker in its parent's process. */
interface MemoryLink {
  readonly setup: Setup
  write(bytes: Uint8Array): void
}

/** A worker's end of the channel. Writes block, so what has been flushed survives any crash. */
export class ParentChannel {
  /** Read synchronously in the constructor, so that `worker.config` is set while the user's module loads. */
  readonly setup: Setup
  readonly #writer = new FrameWriter()
  readonly #link: MemoryLink | undefined
  #shared: SharedMemory | undefined = undefined
  #isClosed = false
  #hasPrinted = false

  constructor(link?: MemoryLink) {
    this.#link = link
    this.setup = link?.setup ?? readSetup()
  }

  /** Starts reading. The returned socket holds the process open until it is unref'd. */
  listen(listener: ChannelListener): Socket {
    const frames: FrameListener = {
      frame: (type, id, detail, value, size) => {
        if (type < Frame.Share) listener.frame(type, id, detail, value, size)
        else if (type === Frame.Shared) this.#shared?.read(id, detail)
        else this.#openShared(value as [string, string], frames)
      },
      garbage: throwUnreadable,
    }
    const reader = new FrameReader(frames)
    const onread = reader.onread(listener.afterRead?.bind(listener))
    // `node:net` takes longer to load than the rest of the runtime. Loading it here lets a worker report ready first.
    const socket = new (process.getBuiltinModule('node:net').Socket)({
      fd: FROM_PARENT,
      readable: true,
      writable: false,
      onread,
    } as SocketConstructorOpts)
    return socket.on('error', parentIsGone).on('end', parentIsGone)
  }

  /** Adds a frame to the next flush. Returns the length of the frame's body. */
  queue(type: Frame, id: number, detail: number, payload: Payload): number {
    if (this.#isClosed) return 0
    if (this.#hasPrinted) this.#writer.add(Frame.Printed, 0, 0, undefined)
    this.#hasPrinted = false
    return this.#writer.add(type, id, detail, payload)
  }

  notePrinted(): void {
    this.#hasPrinted = true
  }

  send(type: Frame, id = 0, detail = 0, payload: Payload = undefined): void {
    this.queue(type, id, detail, payload)
    this.flush()
  }

  get hasQueued(): boolean {
    return this.#writer.size > 0
  }

  flush(): void {
    if (!this.hasQueued) return
    const frames = this.#writer.take()
    if (frames.leading === undefined) {
      this.#write(frames.slab, frames.start, frames.end)
      return
    }
    const position = this.#shared?.write(frames)
    if (position !== undefined) {
      this.#writer.add(Frame.Shared, position, frames.size, undefined)
      this.flush()
      return
    }
    for (const piece of frames.pieces()) this.#write(piece, 0, piece.length)
    frames.recycle()
  }

  /** Drops the frames that have not been flushed. */
  discard(): void {
    this.#writer.take()
  }

  /** Sends the final frame. Frames that the exiting process queues afterwards are dropped. */
  close(type: Frame.Crash | Frame.Exit, wasIdle: boolean, payload: Payload): void {
    this.queue(type, 0, wasIdle ? 1 : 0, payload)
    this.#isClosed = true
    this.flush()
  }

  #openShared(offer: [string, string], listener: FrameListener): void {
    const file = openSharedFile(offer)
    if (file === undefined) return
    this.#shared = new SharedMemory(file, Side.Worker, listener)
    // Queued frames may be an outcome that is not due to be written yet, so the answer goes by itself.
    const answer = new FrameWriter()
    answer.add(Frame.Share, 0, 0, undefined)
    const { slab, start, end } = answer.take()
    this.#write(slab, start, end)
  }

  #write(bytes: Uint8Array, start: number, end: number): void {
    try {
      if (this.#link !== undefined) this.#link.write(bytes.subarray(start, end))
      else for (let at = start; at < end;) at += writeSync(TO_PARENT, bytes, at, end - at)
    } catch {
      if (!this.#isClosed) parentIsGone()
    }
  }
}

function readSetup(): Setup {
  let setup: Setup | undefined
  const reader = new FrameReader({
    frame(_type, _id, _detail, value): void {
      setup = value as Setup
    },
    garbage: throwUnreadable,
  })
  while (setup === undefined) {
    const chunk = Buffer.allocUnsafe(reader.missing)
    const count = readSync(FROM_PARENT, chunk)
    if (count === 0) parentIsGone()
    reader.push(chunk, count)
  }
  return setup
}

function throwUnreadable(cause: unknown): never {
  throw new Error('The worker cannot read what its parent sent. Are both from one version of the package?', {
    cause,
  })
}

function parentIsGone(): never {
  process.exit(1)
}
