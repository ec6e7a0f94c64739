import { type Deferred, deferred } from '../../support/deferred.js'

const DONE: IteratorReturnResult<undefined> = Object.freeze({ done: true, value: undefined })

/** What fills an outlet. */
export interface Source {
  /** The consumer is about to take a value, or to wait for one. */
  wantMore(): void
  /** The consumer has left. */
  leave(): void
}

/** An async iterator over values that are pushed into it. Written out, as a generator costs several times more. */
export class Outlet<Value> implements AsyncIterableIterator<Value> {
  readonly #source: Source
  #values: (Value | undefined)[] = []
  #taken = 0
  readonly #readers: Deferred<IteratorResult<Value, undefined>>[] = []
  /** Set when no more values will come. The error is told once. */
  #end: { error?: unknown } | undefined

  constructor(source: Source) {
    this.#source = source
  }

  get buffered(): number {
    return this.#values.length - this.#taken
  }

  push(value: Value): void {
    if (this.#end !== undefined) return
    if (this.#readers.length === 0) this.#values.push(value)
    else this.#readers.shift()?.resolve({ done: false, value })
  }

  /** Ends the iteration after the buffered values, with the error if there is one. */
  end(ending: { error?: unknown }): void {
    if (this.#end !== undefined) return
    this.#end = ending
    for (const reader of this.#readers.splice(0)) this.#ending().then(reader.resolve, reader.reject)
  }

  /** Ends the iteration at once. */
  abort(error: unknown): void {
    if (this.buffered > 0) this.#end = undefined
    this.#clear()
    this.end({ error })
  }

  next(): Promise<IteratorResult<Value, undefined>> {
    if (this.buffered > 0 || this.#end === undefined) this.#source.wantMore()
    if (this.buffered > 0) return Promise.resolve({ done: false, value: this.#take() })
    if (this.#end !== undefined) return this.#ending()
    const reader = deferred<IteratorResult<Value, undefined>>()
    this.#readers.push(reader)
    return reader.promise
  }

  async return(): Promise<IteratorResult<Value, undefined>> {
    this.#clear()
    this.end({})
    this.#end = {}
    this.#source.leave()
    return DONE
  }

  [Symbol.asyncIterator](): this {
    return this
  }

  #take(): Value {
    const value = this.#values[this.#taken] as Value
    this.#values[this.#taken++] = undefined
    if (this.#taken === this.#values.length) this.#clear()
    else if (this.#taken > 1024 && this.#taken > this.buffered) {
      this.#values = this.#values.slice(this.#taken)
      this.#taken = 0
    }
    return value
  }

  #clear(): void {
    this.#values = []
    this.#taken = 0
  }

  #ending(): Promise<IteratorResult<Value, undefined>> {
    const end = this.#end ?? {}
    this.#end = {}
    return 'error' in end ? Promise.reject(end.error) : Promise.resolve(DONE)
  }
}
