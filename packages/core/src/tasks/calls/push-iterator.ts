const DONE: IteratorReturnResult<undefined> = Object.freeze({ done: true, value: undefined })

/** What fills a `PushIterator`. */
export interface Producer {
  /** The consumer asks for a value. It may be answered by an error, through `abort`. */
  beforeRead?(): void
  /** The consumer has taken a value, or has begun to wait for one. */
  afterRead(): void
  /** The consumer has left. */
  leave(): void
}

/** How an iteration ends: with `error` if that field is there. */
export interface Ending {
  readonly error?: unknown
}

/** An async iterator over values that are pushed into it. An async generator would cost several times as much. */
export class PushIterator<Value> implements AsyncIterableIterator<Value> {
  readonly #producer: Producer
  readonly #readers: PromiseWithResolvers<IteratorResult<Value, undefined>>[] = []
  #values: (Value | undefined)[] = []
  #sizes: number[] = []
  #taken = 0
  #bytes = 0
  /** Set when no more values will come. Its error is thrown once. */
  #ending: Ending | undefined

  constructor(producer: Producer) {
    this.#producer = producer
  }

  /** The values that wait for the consumer. */
  get buffered(): number {
    return this.#values.length - this.#taken
  }

  get bufferedBytes(): number {
    return this.#bytes
  }

  /** Whether the consumer waits for a value. */
  get isAwaited(): boolean {
    return this.#readers.length > 0
  }

  push(value: Value, size: number): void {
    if (this.#ending !== undefined) return
    if (this.#readers.length > 0) this.#readers.shift()?.resolve({ done: false, value })
    else {
      this.#values.push(value)
      this.#sizes.push(size)
      this.#bytes += size
    }
  }

  /** Ends the iteration after the buffered values. */
  end(ending: Ending): void {
    if (this.#ending !== undefined) return
    this.#ending = ending
    for (const reader of this.#readers.splice(0)) this.#finish().then(reader.resolve, reader.reject)
  }

  /** Ends the iteration at once. */
  abort(error: unknown): void {
    if (this.buffered > 0) this.#ending = undefined
    this.#clear()
    this.end({ error })
  }

  next(): Promise<IteratorResult<Value, undefined>> {
    if (this.buffered > 0 || this.#ending === undefined) this.#producer.beforeRead?.()
    if (this.buffered === 0 && this.#ending !== undefined) return this.#finish()
    const result = this.buffered > 0 ? Promise.resolve(this.#take()) : this.#wait()
    if (this.#ending === undefined) this.#producer.afterRead()
    return result
  }

  async return(): Promise<IteratorResult<Value, undefined>> {
    this.#clear()
    this.end({})
    this.#ending = {}
    this.#producer.leave()
    return DONE
  }

  [Symbol.asyncIterator](): this {
    return this
  }

  #wait(): Promise<IteratorResult<Value, undefined>> {
    const reader = Promise.withResolvers<IteratorResult<Value, undefined>>()
    this.#readers.push(reader)
    return reader.promise
  }

  #take(): IteratorYieldResult<Value> {
    const value = this.#values[this.#taken] as Value
    this.#bytes -= this.#sizes[this.#taken] as number
    this.#values[this.#taken++] = undefined
    // The arrays are cut when half has been taken, so each value is copied once on average.
    if (this.#taken >= this.buffered) {
      this.#values = this.#values.slice(this.#taken)
      this.#sizes = this.#sizes.slice(this.#taken)
      this.#taken = 0
    }
    return { done: false, value }
  }

  #clear(): void {
    this.#values = []
    this.#sizes = []
    this.#taken = this.#bytes = 0
  }

  #finish(): Promise<IteratorResult<Value, undefined>> {
    const ending = this.#ending ?? {}
    this.#ending = {}
    return 'error' in ending ? Promise.reject(ending.error) : Promise.resolve(DONE)
  }
}
