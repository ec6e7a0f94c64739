import { type FrameListener, FrameReader, READ_SIZE } from './frame-reader.js'
import type { Encoded } from './sink.js'

/** A socket holds about 200 KB. A larger write makes the two processes take turns, which costs more than the copy. */
export const LEAST_SHARED = 256 * 1024
/** The file keeps its pages until the worker exits, so each direction uses at most this much. */
const REGION = 16 * 2 ** 20
/** A worker can then write one output while the parent reads another. */
const MOST_UNREAD_WRITES = 2
/** The file starts with a byte for each direction: how many writes its reader has finished with, modulo 256. */
const COUNTS = 4096
/** The size of the whole file. */
export const SHARED_SIZE = COUNTS + 2 * REGION

/** Each method copies all of `bytes`, or throws. */
export interface SharedFile {
  read(bytes: Uint8Array, position: number): void
  write(bytes: Uint8Array, position: number): void
}

/** Which end of a channel this process is. */
export enum Side {
  Parent,
  Worker,
}

/** The pipe's own read buffer still holds frames while these are read. */
let readBuffer: Buffer | undefined

/**
 * A file in memory that a parent and one worker both have open. A large write of frames goes there, and the pipe
 * carries only a `Shared` frame that says where. Neither side waits for room: what does not fit takes the pipe.
 */
export class SharedMemory {
  readonly #file: SharedFile
  readonly #side: Side
  readonly #listener: FrameListener
  readonly #reader: FrameReader
  readonly #count = Buffer.alloc(1)
  #used = 0
  #writes = 0
  #reads = 0

  constructor(file: SharedFile, side: Side, listener: FrameListener) {
    this.#file = file
    this.#side = side
    this.#listener = listener
    this.#reader = new FrameReader(listener)
  }

  get bytesRead(): number {
    return this.#reader.bytesRead
  }

  /** Returns where the frames now are, or undefined if they have to take the pipe. */
  write(frames: Encoded): number | undefined {
    const { size } = frames
    if (size < LEAST_SHARED || size > REGION) return undefined
    try {
      this.#file.read(this.#count, this.#side)
      const unread = (this.#writes - (this.#count[0] as number)) % 256
      if (unread === 0) this.#used = 0
      // If the parent is behind, the write must block in the pipe, or the worker would pile up outputs.
      if (this.#side === Side.Worker && unread >= MOST_UNREAD_WRITES) return undefined
      if (this.#used + size > REGION) return undefined
      const position = COUNTS + this.#side * REGION + this.#used
      let at = position
      for (const piece of frames.pieces()) {
        this.#file.write(piece, at)
        at += piece.length
      }
      this.#used += size
      this.#writes++
      frames.recycle()
      return position
    } catch {
      // The system has no memory to spare, or limits the size of files.
      return undefined
    }
  }

  /** Delivers the frames that the other side has written. */
  read(position: number, size: number): void {
    readBuffer ??= Buffer.allocUnsafeSlow(READ_SIZE)
    for (let at = position, end = position + size; at < end;) {
      const chunk = this.#reader.space(readBuffer).subarray(0, end - at)
      try {
        this.#file.read(chunk, at)
      } catch (cause) {
        this.#listener.garbage(cause)
        return
      }
      at += chunk.length
      this.#reader.push(chunk)
    }
    this.#count[0] = ++this.#reads % 256
    this.#file.write(this.#count, 1 - this.#side)
  }
}
