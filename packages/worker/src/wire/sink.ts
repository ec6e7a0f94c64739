import { allocate, LARGE_BLOCK, recycle } from './block-pool.js'
import { MAX_MESSAGE, tooLarge } from './wire-error.js'

/** Slabs start small, so that V8 has seen one run out before it optimizes, and need not compile it all again. */
const FIRST_SLAB = 256
const SLAB = 2 * LARGE_BLOCK
/** Below this, copying bytes costs less than writing them as a piece of their own. */
export const ZERO_COPY_SIZE = 16 * 1024

const EMPTY = Buffer.alloc(0)

/** What came before the last stretch of a message that is not in one piece. */
interface LeadingPieces {
  readonly pieces: Uint8Array[]
  /** Those of them that nothing else refers to. */
  readonly owned: Buffer[]
  size: number
}

/** Bytes that were cut from a sink: `earlier` pieces, if any, then a stretch of `slab`. */
export class Encoded {
  readonly leading: LeadingPieces | undefined
  readonly slab: Buffer
  readonly start: number
  readonly end: number

  constructor(leading: LeadingPieces | undefined, slab: Buffer, start: number, end: number) {
    this.leading = leading
    this.slab = slab
    this.start = start
    this.end = end
  }

  get size(): number {
    return (this.leading?.size ?? 0) + this.end - this.start
  }

  /** Frees its large pieces for other messages. Call it only when it will never be written again. */
  recycle(): void {
    for (const block of this.leading?.owned.splice(0) ?? []) recycle(block)
  }

  pieces(): Uint8Array[] {
    return [...(this.leading?.pieces ?? []), this.slab.subarray(this.start, this.end)]
  }
}

/** Collects bytes in slabs. Nothing is copied as it grows, and what has been cut is never written over. */
export class Sink {
  bytes: Buffer = EMPTY
  view: DataView = new DataView(EMPTY.buffer)
  at = 0
  #start = 0
  #leading: LeadingPieces | undefined = undefined
  readonly #limit: number

  constructor(limit = MAX_MESSAGE) {
    this.#limit = limit
  }

  /** The bytes written since the last cut. */
  get size(): number {
    return (this.#leading?.size ?? 0) + this.at - this.#start
  }

  /** Makes room at `at` for `count` bytes in a row, which must be fewer than `LARGE`. */
  reserve(count: number): void {
    if (this.at + count > this.bytes.length) this.#newSlab(count)
  }

  /** Throws unless `count` more bytes are within the limit. */
  checkRoom(count: number): void {
    if (this.size + count > this.#limit) throw tooLarge()
  }

  copy(source: Uint8Array): void {
    if (source.length >= LARGE_BLOCK) {
      this.block(source.length).set(source)
      return
    }
    this.reserve(source.length)
    this.bytes.set(source, this.at)
    this.at += source.length
  }

  /** Adds a piece of its own, for the caller to fill. */
  block(length: number): Buffer {
    this.checkRoom(length)
    const block = allocate(length)
    this.attach(block)
    this.#leading?.owned.push(block)
    return block
  }

  /** Takes `piece` in without copying it. */
  attach(piece: Uint8Array): void {
    this.checkRoom(piece.length)
    const leading = this.#closePiece()
    leading.pieces.push(piece)
    leading.size += piece.length
  }

  append({ leading, slab, start, end }: Encoded): void {
    if (leading !== undefined) for (const piece of leading.pieces) this.attach(piece)
    if (end - start >= ZERO_COPY_SIZE) this.attach(slab.subarray(start, end))
    else if (end - start > 48) this.copy(slab.subarray(start, end))
    else {
      this.reserve(end - start)
      for (let from = start; from < end; from++) this.bytes[this.at++] = slab[from] as number
    }
  }

  cut(): Encoded {
    const encoded = new Encoded(this.#leading, this.bytes, this.#start, this.at)
    this.#leading = undefined
    this.#start = this.at
    return encoded
  }

  #closePiece(): LeadingPieces {
    this.#leading ??= { pieces: [], owned: [], size: 0 }
    if (this.at > this.#start) this.#leading.pieces.push(this.bytes.subarray(this.#start, this.at))
    this.#leading.size += this.at - this.#start
    this.#start = this.at
    return this.#leading
  }

  #newSlab(count: number): void {
    this.checkRoom(count)
    if (this.at > this.#start) this.#closePiece()
    this.bytes = Buffer.allocUnsafeSlow(Math.min(FIRST_SLAB + 2 * (this.bytes.length + count), SLAB))
    this.view = new DataView(this.bytes.buffer)
    this.at = this.#start = 0
  }
}
