import type { OnReadOpts } from 'node:net'
import { allocate, recycle } from './block-pool.js'
import { Decoder } from './codec/decoder.js'
import { checksumOf, Frame, HEADER } from './frame.js'
import { ZERO_COPY_SIZE } from './sink.js'
import { MAX_MESSAGE } from './wire-error.js'

/** Receives the frames that a reader finds. */
export interface FrameListener {
  /**
   * `size` is the length of the frame's body. Each item of an `Items` frame is delivered separately, and the sizes
   * of the items add up to exactly that length.
   */
  frame(type: Frame, id: number, detail: number, value: unknown, size: number): void
  /** The bytes are not a valid frame. The reader delivers nothing more. */
  garbage(cause: unknown): void
}

/** The size that libuv gives Node's own reads. A burst of small frames then takes one system call. */
export const READ_SIZE = 64 * 1024
/** Reads are handled synchronously, so all the readers of a process share one buffer. */
let readBuffer: Buffer | undefined

/** Finds frames in bytes that may be split at any point. The caller may reuse a chunk once `push` has returned. */
export class FrameReader {
  readonly #listener: FrameListener
  readonly #decoder = new Decoder()
  readonly #header = Buffer.alloc(HEADER)
  /** The header or body that is arriving in pieces, and how much of it is there. */
  #partial: Buffer | undefined = undefined
  #filled = 0
  #type = 0
  #id = 0
  #detail = 0
  #isBroken = false
  #bytesRead = 0

  constructor(listener: FrameListener) {
    this.#listener = listener
  }

  /** Where to read the next chunk to. The rest of a large frame is read straight into place, and the others to `spare`. */
  space(spare: Buffer): Buffer {
    return this.missing < ZERO_COPY_SIZE ? spare : (this.#partial as Buffer).subarray(this.#filled)
  }

  /** The `onread` option of a socket that feeds this reader. */
  onread(afterRead?: () => void): OnReadOpts {
    return {
      buffer: () => {
        readBuffer ??= Buffer.allocUnsafeSlow(READ_SIZE)
        return this.space(readBuffer)
      },
      callback: (count, chunk) => {
        this.push(chunk as Buffer, count)
        afterRead?.()
        return true
      },
    }
  }

  /** The bytes that would complete the present header or body. */
  get missing(): number {
    return (this.#partial?.length ?? HEADER) - this.#filled
  }

  /** All the bytes that were pushed, including the chunk whose frames are being delivered. */
  get bytesRead(): number {
    return this.#bytesRead
  }

  /** The frame whose header has been read and whose body is incomplete. */
  get incomplete(): { readonly type: Frame; readonly id: number } | undefined {
    if (this.#partial === undefined || this.#partial === this.#header || this.#isBroken) return undefined
    return { type: this.#type, id: this.#id }
  }

  push(chunk: Buffer, end = chunk.length): void {
    this.#bytesRead += end
    let at = 0
    while (at < end && !this.#isBroken) {
      if (this.#partial !== undefined) at = this.#fill(this.#partial, chunk, at, end)
      else if (end - at < HEADER) this.#partial = this.#header
      else {
        const length = this.#readHeader(chunk, at)
        at += HEADER
        if (this.#isBroken) return
        if (length > end - at) this.#partial = allocate(length)
        else {
          at += length
          this.#deliver(chunk, at - length, at)
        }
      }
    }
  }

  #fill(partial: Buffer, chunk: Buffer, at: number, end: number): number {
    const count = Math.min(end - at, partial.length - this.#filled)
    if (chunk.buffer !== partial.buffer) chunk.copy(partial, this.#filled, at, at + count)
    this.#filled += count
    if (this.#filled < partial.length) return end
    this.#filled = 0
    this.#partial = undefined
    if (partial === this.#header) this.#partial = allocate(this.#readHeader(partial, 0))
    else {
      this.#deliver(partial, 0, partial.length)
      if (!this.#decoder.release()) recycle(partial)
    }
    return at + count
  }

  /** Returns the length of the body. */
  #readHeader(bytes: Buffer, at: number): number {
    const length = int32At(bytes, at)
    this.#id = int32At(bytes, at + 4)
    this.#detail = int32At(bytes, at + 8)
    const checksum = int32At(bytes, at + 12)
    this.#type = checksum & 0xff
    if (
      length > 0 &&
      length <= MAX_MESSAGE &&
      checksum === checksumOf(length, this.#id, this.#detail, this.#type)
    )
      return length
    this.#fail(
      new RangeError(`These bytes are not the header of a frame: ${bytes.toString('hex', at, at + HEADER)}`),
    )
    return 0
  }

  #deliver(bytes: Buffer, start: number, end: number): void {
    const count = this.#type === Frame.Items ? this.#detail : 1
    let valueStart = start
    for (let index = 0; index < count; index++) {
      let value: unknown
      try {
        value = index === 0 ? this.#decoder.first(bytes, start, end, start === 0) : this.#decoder.next()
      } catch (cause) {
        this.#fail(cause)
        return
      }
      // The text and the trailer that the items of a batch share count towards the last item.
      const valueEnd = index === count - 1 ? end : this.#decoder.at
      this.#listener.frame(this.#type, this.#id, this.#detail, value, valueEnd - valueStart)
      valueStart = valueEnd
    }
  }

  #fail(cause: unknown): void {
    this.#isBroken = true
    this.#listener.garbage(cause)
  }
}

function int32At(bytes: Buffer, at: number): number {
  return (
    (bytes[at] as number) |
    ((bytes[at + 1] as number) << 8) |
    ((bytes[at + 2] as number) << 16) |
    ((bytes[at + 3] as number) << 24)
  )
}
