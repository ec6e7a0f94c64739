import { Encoder } from '../wire/codec/encoder.js'
import { Frame } from '../wire/frame.js'
import { capture } from '../wire/values.js'
import { now, soon } from './clock.js'
import type { ParentLink } from './parent-link.js'

/** An item that took less than this many milliseconds to make is quick. */
const QUICK = 0.05
/** An item that is held back waits for the next one, however long that takes, so only a long quick run is. */
const QUICK_RUN = 256
const MOST_ITEMS = 256
const MOST_BYTES = 32 * 1024

/** Sends a stream's items: each at once, unless they come so fast that the writes would be most of the work. */
export class ItemBatch {
  readonly #link: ParentLink
  readonly #id: number
  #encoder: Encoder | undefined
  #count = 0
  #quickRun = 0
  #lastAt = 0
  #flushesSoon = false

  constructor(link: ParentLink, id: number) {
    this.#link = link
    this.#id = id
  }

  /** Returns the time. */
  add(item: unknown): number {
    let time = now()
    this.#quickRun =
      time - this.#lastAt < QUICK ? this.#quickRun + 1 : Math.min(this.#quickRun, QUICK_RUN) - 32
    if (this.#quickRun < QUICK_RUN) {
      this.#quickRun = Math.max(this.#quickRun, 0)
      this.flush()
      this.#link.send(Frame.Items, this.#id, 1, capture(item, 'item', true))
      time = now()
    } else if (this.#hold(item)) time = now()
    this.#lastAt = time
    return time
  }

  /** The stream has waited on the parent, which says nothing about how fast its items come. */
  resumed(time: number): void {
    this.#lastAt = time
  }

  flush(): void {
    if (this.#count === 0) return
    const count = this.#count
    this.#count = 0
    this.#link.send(Frame.Items, this.#id, count, this.#encoder?.finish())
  }

  /** Returns whether the batch was full and has been written. */
  #hold(item: unknown): boolean {
    this.#encoder ??= new Encoder()
    this.#encoder.add(item, 'item')
    if (++this.#count >= MOST_ITEMS || this.#encoder.sink.size >= MOST_BYTES) {
      this.flush()
      return true
    }
    if (!this.#flushesSoon) soon(this.#flushNow)
    this.#flushesSoon = true
    return false
  }

  readonly #flushNow = (): void => {
    this.#flushesSoon = false
    this.flush()
  }
}
