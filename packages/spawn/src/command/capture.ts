import type { Readable } from 'node:stream'
import { StringDecoder } from 'node:string_decoder'
import type { ItemQueue } from '../process/item-queue.js'
import { LineDecoder, withoutBom } from '../process/line-decoder.js'
import type { Encoding, Settings } from './types.js'

/** Takes what a command writes to one stream. */
export interface Capture {
  /** Returns false once `maxBuffer` is passed. */
  add(chunk: Buffer): boolean
  /** What it holds so far. */
  readonly kept: string | Buffer
  /** What goes into the result or the error. */
  end(): string | Buffer
}

/** Keeps it all. Text is decoded as it comes, which spares a second copy of the bytes. */
export class Collector implements Capture {
  readonly #encoding: Encoding
  readonly #chunks: Buffer[] = []
  #decoder: StringDecoder | undefined
  #text = ''
  #room: number

  constructor({ encoding, maxBuffer }: Settings) {
    this.#encoding = encoding
    this.#room = maxBuffer
  }

  add(chunk: Buffer): boolean {
    const kept = chunk.length > this.#room ? chunk.subarray(0, this.#room) : chunk
    this.#room -= kept.length
    if (this.#encoding === 'buffer') this.#chunks.push(kept)
    else {
      this.#decoder ??= new StringDecoder(this.#encoding)
      const text = this.#decoder.write(kept)
      this.#text += this.#text === '' ? withoutBom(text) : text
    }
    return kept === chunk
  }

  get kept(): string | Buffer {
    return this.#encoding === 'buffer' ? Buffer.concat(this.#chunks) : this.#text
  }

  end(): string | Buffer {
    this.#text += this.#decoder?.end() ?? ''
    return this.kept
  }
}

const TAIL_BYTES = 2 ** 16

/** Keeps the end, for the stderr of a stream that may run for days. */
export class Tail implements Capture {
  readonly #encoding: Encoding
  #bytes = Buffer.alloc(0)

  constructor({ encoding }: Settings) {
    this.#encoding = encoding
  }

  add(chunk: Buffer): boolean {
    this.#bytes = Buffer.concat([this.#bytes, chunk]).subarray(-TAIL_BYTES)
    return true
  }

  get kept(): string | Buffer {
    return this.#encoding === 'buffer' ? this.#bytes : withoutBom(this.#bytes.toString(this.#encoding))
  }

  end(): string | Buffer {
    return this.kept
  }
}

/** Makes lines, or chunks of bytes, a stream's items. It stops reading when the consumer falls behind. */
export class ItemFeed implements Capture {
  source: Readable | null | undefined
  readonly queue: ItemQueue
  readonly #lines: LineDecoder | undefined

  constructor(queue: ItemQueue, { encoding, maxBuffer }: Settings) {
    this.queue = queue
    this.#lines = encoding === 'buffer' ? undefined : new LineDecoder(encoding, maxBuffer)
  }

  add(chunk: Buffer): boolean {
    for (const item of this.#lines?.write(chunk) ?? [chunk]) this.queue.push(item, item.length)
    if (!this.queue.hasCredit) this.source?.pause()
    return !this.#lines?.hasOverflowed
  }

  pull(count: number, bytes: number): void {
    this.queue.pull(count, bytes)
    if (this.queue.hasCredit) this.source?.resume()
  }

  /** Stops waiting for the consumer, by the queue's method of this name. */
  release(how: 'flush' | 'discard'): void {
    this.queue[how]()
    this.source?.resume()
  }

  get kept(): string | Buffer {
    return this.#lines === undefined ? Buffer.alloc(0) : ''
  }

  end(): string | Buffer {
    for (const line of this.#lines?.end() ?? []) this.queue.push(line, line.length)
    return this.kept
  }
}
