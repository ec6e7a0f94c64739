import type { Readable } from 'node:stream'
import type { ItemQueue } from '../process/item-queue.js'
import { LineDecoder, withoutBom } from '../process/line-decoder.js'
import type { Encoding, Settings } from './types.js'

/** Takes what a command writes to one stream. */
export interface Capture {
  /** Returns false once `maxBuffer` is passed. */
  add(chunk: Buffer): boolean
  /** What goes into the result or the error. */
  end(): string | Buffer
}

function decode(bytes: Buffer, encoding: Encoding): string | Buffer {
  return encoding === 'buffer' ? bytes : withoutBom(bytes.toString(encoding))
}

/** Keeps it all. */
export class Collector implements Capture {
  readonly #settings: Settings
  readonly #chunks: Buffer[] = []
  #size = 0

  constructor(settings: Settings) {
    this.#settings = settings
  }

  add(chunk: Buffer): boolean {
    this.#chunks.push(chunk)
    this.#size += chunk.length
    return this.#size <= this.#settings.maxBuffer
  }

  end(): string | Buffer {
    const { maxBuffer, encoding } = this.#settings
    return decode(Buffer.concat(this.#chunks.splice(0), Math.min(this.#size, maxBuffer)), encoding)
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

  end(): string | Buffer {
    return decode(this.#bytes, this.#encoding)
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
    if (!this.queue.hasRoom) this.source?.pause()
    return !this.#lines?.hasOverflowed
  }

  pull(count: number): void {
    this.queue.pull(count)
    if (this.queue.hasRoom) this.source?.resume()
  }

  end(): string | Buffer {
    for (const line of this.#lines?.end() ?? []) this.queue.push(line, line.length)
    return this.#lines === undefined ? Buffer.alloc(0) : ''
  }
}
