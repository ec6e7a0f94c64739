import { MAX_MESSAGE, tooLarge } from './wire-error.js'

const SLAB = 64 * 1024
const LARGEST_SLAB = 2 ** 20
/** Below this, copying bytes costs less than writing them as a piece of their own. */
export const WORTH_A_PIECE = 16 * 1024

const EMPTY = Buffer.alloc(0)

/** Bytes that were cut from a sink: `earlier` pieces, if any, then a stretch of `slab`. */
export class Encoded {
  readonly earlier: readonly Uint8Array[] | undefined
  readonly slab: Buffer
  readonly start: number
  readonly end: number
  readonly size: number

  constructor(earlier: Uint8Array[] | undefined, slab: Buffer, start: number, end: number, size: number) {
    this.earlier = earlier
    this.slab = slab
    this.start = start
    this.end = end
    this.size = size
  }

  pieces(): Uint8Array[] {
    return [...(this.earlier ?? []), this.slab.subarray(this.start, this.end)]
  }
}

/** Collects bytes in slabs. Nothing is copied as it grows, and what has been cut is never written over. */
export class Sink {
  bytes: Buffer = EMPTY
  view: DataView = new DataView(EMPTY.buffer)
  at = 0
  #start = 0
  #earlier: Uint8Array[] | undefined
  #earlierSize = 0
  readonly #limit: number

  constructor(limit = MAX_MESSAGE) {
    this.#limit = limit
  }

  /** The bytes written since the last cut. */
  get size(): number {
    return this.#earlierSize + this.at - this.#start
  }

  /** Makes room for `count` bytes in a row at `at`. */
  reserve(count: number): void {
    if (this.at + count > this.bytes.length) this.#newSlab(count)
  }

  /** Throws unless `count` more bytes are within the limit. */
  checkRoom(count: number): void {
    if (this.size + count > this.#limit) throw tooLarge()
  }

  copy(source: Uint8Array): void {
    this.reserve(source.length)
    this.bytes.set(source, this.at)
    this.at += source.length
  }

  /** Takes `piece` in without copying it. */
  attach(piece: Uint8Array): void {
    this.checkRoom(piece.length)
    this.#closePiece().push(piece)
    this.#earlierSize += piece.length
  }

  append({ earlier, slab, start, end }: Encoded): void {
    if (earlier !== undefined) for (const piece of earlier) this.attach(piece)
    if (end - start >= WORTH_A_PIECE) this.attach(slab.subarray(start, end))
    else if (end - start > 48) this.copy(slab.subarray(start, end))
    else {
      this.reserve(end - start)
      for (let from = start; from < end; from++) this.bytes[this.at++] = slab[from] as number
    }
  }

  cut(): Encoded {
    const encoded = new Encoded(this.#earlier, this.bytes, this.#start, this.at, this.size)
    this.#earlier = undefined
    this.#earlierSize = 0
    this.#start = this.at
    if (this.bytes.length > LARGEST_SLAB) this.#use(EMPTY)
    return encoded
  }

  #closePiece(): Uint8Array[] {
    this.#earlier ??= []
    if (this.at > this.#start) this.#earlier.push(this.bytes.subarray(this.#start, this.at))
    this.#earlierSize += this.at - this.#start
    this.#start = this.at
    return this.#earlier
  }

  #newSlab(count: number): void {
    this.checkRoom(count)
    if (this.at > this.#start) this.#closePiece()
    this.#use(Buffer.allocUnsafeSlow(Math.max(count, SLAB, Math.min(this.size >> 2, LARGEST_SLAB))))
  }

  #use(slab: Buffer): void {
    this.bytes = slab
    this.view = new DataView(slab.buffer)
    this.at = this.#start = 0
  }
}
