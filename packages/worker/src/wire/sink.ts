import { allocate, LARGE_BLOCK, recycle } from './block-pool.js'
import { MAX_MESSAGE, tooLarge } from './wire-error.js'

/**
 * Slabs start at this size and double. V8 then sees a slab run out before it optimizes the writers, and need not
 * deoptimize them later. A sink that writes little also stays small.
 */
const FIRST_SLAB = 256
/** The largest slab. Any reservation, which is under `LARGE_BLOCK`, fills at most half of it. */
const SLAB = 2 * LARGE_BLOCK
/**
 * From this size on, bytes are passed by reference: below it, a copy costs less than a separate write. Byte arrays of
 * this size are also aligned in a message, so the value is part of the stored format and must not change.
 */
export const ZERO_COPY_SIZE = 16 * 1024
/** Up to about this many bytes, a loop costs less than making a view of the source and copying from the view. */
const MAX_LOOPED_COPY = 48

const EMPTY = Buffer.alloc(0)

/** The pieces of a message that come before its last range of a slab. */
interface LeadingPieces {
  readonly pieces: Uint8Array[]
  /** The pieces that came from `allocate`, which nothing else refers to. */
  readonly owned: Buffer[]
  size: number
}

/** The bytes of a message: the `leading` pieces, if any, then the range of `slab` from `start` to `end`. */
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

  /** Frees the message's large blocks for reuse. Call it only if the message will never be written again. */
  recycle(): void {
    for (const block of this.leading?.owned.splice(0) ?? []) recycle(block)
  }

  pieces(): Uint8Array[] {
    return [...(this.leading?.pieces ?? []), this.slab.subarray(this.start, this.end)]
  }
}

/** Collects bytes in slabs. Growing copies nothing, and bytes that `cut` has returned are never overwritten. */
export class Sink {
  bytes: Buffer = EMPTY
  view: DataView = new DataView(EMPTY.buffer)
  at = 0
  /** The length of `bytes`. V8 reads a field faster than a typed array's length. */
  #capacity = 0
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
    if (this.at + count > this.#capacity) this.#newSlab(count)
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

  /** Adds a separate block of `length` bytes, for the caller to fill. */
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
    else if (end - start > MAX_LOOPED_COPY) this.copy(slab.subarray(start, end))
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
    this.#capacity = Math.min(FIRST_SLAB + 2 * (this.#capacity + count), SLAB)
    this.bytes = Buffer.allocUnsafeSlow(this.#capacity)
    this.view = new DataView(this.bytes.buffer)
    this.at = this.#start = 0
  }
}
