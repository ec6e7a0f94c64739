import type { Readable } from 'node:stream'
import { StringDecoder } from 'node:string_decoder'
import type { ItemQueue } from '../process/item-queue.js'
import { LineDecoder, withoutBom } from '../process/line-decoder.js'
import type { Encoding, Settings } from './types.js'

/** Takes what a command writes to one stream. */
export interface Capture {
  /** Returns false once `maxBuffer` is passed. */
  add(chunk: Buffer): boolean
  /** The output that has been kept so far. */
  readonly kept: string | Buffer
  /** Returns the output for the result or the error, once the command has exited. */
  end(): string | Buffer
}

/** `Buffer.concat` would put a small result in Node's shared pool, where `.buffer` shows other commands' output. */
function concatenate(chunks: readonly Buffer[]): Buffer {
  const whole = Buffer.allocUnsafeSlow(chunks.reduce((size, { length }) => size + length, 0))
  chunks.reduce((at, chunk) => at + chunk.copy(whole, at), 0)
  return whole
}

/** Keeps all output, up to `maxBuffer`. Text is decoded as it comes, which avoids a second copy of the bytes. */
export class Collector implements Capture {
  readonly #encoding: Encoding
  readonly #chunks: Buffer[] = []
  #decoder: StringDecoder | undefined
  #text = ''
  #bytesLeft: number

  constructor({ encoding, maxBuffer }: Settings) {
    this.#encoding = encoding
    this.#bytesLeft = maxBuffer
  }

  add(chunk: Buffer): boolean {
    const kept = chunk.length > this.#bytesLeft ? chunk.subarray(0, this.#bytesLeft) : chunk
    this.#bytesLeft -= kept.length
    if (this.#encoding === 'buffer') this.#chunks.push(kept)
    else {
      this.#decoder ??= new StringDecoder(this.#encoding)
      const text = this.#decoder.write(kept)
      this.#text += this.#text === '' ? withoutBom(text) : text
    }
    return kept === chunk
  }

  get kept(): string | Buffer {
    return this.#encoding === 'buffer' ? concatenate(this.#chunks) : this.#text
  }

  end(): string | Buffer {
    this.#text += this.#decoder?.end() ?? ''
    return this.kept
  }
}

const TAIL_BYTES = 2 ** 16

/** Keeps only the end of the output, for the stderr of a stream that may run for days. */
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

/** From 13 characters on, V8 makes a line a pointer into its chunk, so a kept line would keep the chunk alive. */
function copyOf(line: string): string {
  return line.length < 13 ? line : ` ${line}`.slice(1)
}

/** Reports lines, or chunks of bytes, as the items of a stream. Pauses the pipe while the stream has no credit. */
export class ItemCapture implements Capture {
  source: Readable | null | undefined
  readonly queue: ItemQueue
  readonly #lines: LineDecoder | undefined

  constructor(queue: ItemQueue, { encoding, maxBuffer }: Settings) {
    this.queue = queue
    this.#lines = encoding === 'buffer' ? undefined : new LineDecoder(encoding, maxBuffer)
  }

  add(chunk: Buffer): boolean {
    if (this.#lines === undefined) this.queue.push(chunk, chunk.length)
    else for (const line of this.#lines.write(chunk)) this.queue.push(copyOf(line), line.length)
    if (!this.queue.hasCredit) this.source?.pause()
    return !this.#lines?.hasOverflowed
  }

  pull(count: number, bytes: number): void {
    this.queue.pull(count, bytes)
    if (this.queue.hasCredit) this.source?.resume()
  }

  /** Flushes or discards the backlog, and reads the pipe to its end without waiting for the consumer. */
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
