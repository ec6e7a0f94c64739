import { Encoder } from '../wire/codec/encoder.js'
import { Frame } from '../wire/frame.js'
import { capture, type Payload } from '../wire/values.js'
import { now, setImmediate } from './clock.js'
import type { ParentChannel } from './parent-channel.js'

/** In milliseconds. A write takes about a tenth of this, so batching slower items would gain little. */
const FAST_ITEM = 0.05
/**
 * If a task blocks, the items in its unsent batch wait with it. Batching therefore starts only after this many fast
 * items, which take a millisecond or two to write singly.
 */
const FAST_ITEMS_BEFORE_BATCHING = 256
/**
 * A slow item cancels this many fast ones. After one pause for garbage collection, batching soon resumes; after
 * eight slow items in a row, the count starts from zero.
 */
const SLOW_ITEM_PENALTY = 32
/** At this length the write is a negligible part of each item's cost, and the parent can start on the batch. */
const MAX_BATCH_ITEMS = 256
/** Half of what the parent reads at once, so that a batch usually arrives in one read. */
const MAX_BATCH_BYTES = 32 * 1024

/**
 * Sends a job's items and counts them against its credit. Each item is written at once, unless items come so fast
 * that the writes would be most of the work.
 */
export class ItemStream {
  readonly #channel: ParentChannel
  readonly #id: number
  #credit: number
  #byteCredit: number
  #onWake: (() => void) | undefined
  #batch: Encoder | undefined
  #batchLength = 0
  #fastItems = 0
  #lastItemAt = 0
  #isFlushScheduled = false

  constructor(
    channel: ParentChannel,
    id: number,
    initial: { readonly credit: number; readonly byteCredit: number },
  ) {
    this.#channel = channel
    this.#id = id
    this.#credit = initial.credit
    this.#byteCredit = initial.byteCredit
  }

  /** Whether the task may make another item. */
  get hasCredit(): boolean {
    return this.#credit > 0 && this.#byteCredit > 0
  }

  addCredit(count: number, bytes: number): void {
    this.#credit += count
    this.#byteCredit += bytes
    this.wake()
  }

  /** Resolves at the next `addCredit` or `wake`. */
  untilWoken(): Promise<void> {
    return new Promise((resolve) => {
      this.#onWake = resolve
    })
  }

  wake(): void {
    this.#onWake?.()
  }

  /** Returns the current time, which saves the caller a reading of the clock. */
  add(item: unknown): number {
    let time = now()
    this.#credit--
    this.#fastItems =
      time - this.#lastItemAt < FAST_ITEM
        ? Math.min(this.#fastItems + 1, FAST_ITEMS_BEFORE_BATCHING)
        : Math.max(this.#fastItems - SLOW_ITEM_PENALTY, 0)
    if (this.#fastItems < FAST_ITEMS_BEFORE_BATCHING) {
      this.flush()
      this.#write(1, capture(item, 'item', true))
      time = now()
    } else if (this.#addToBatch(item)) time = now()
    this.#lastItemAt = time
    return time
  }

  /** Call after a pause, so that the pause does not count as time spent on making the next item. */
  resumed(time: number): void {
    this.#lastItemAt = time
  }

  flush(): void {
    if (this.#batchLength === 0) return
    const count = this.#batchLength
    this.#batchLength = 0
    this.#write(count, this.#batch?.finish())
  }

  /** The parent gives back the length of the frame's body as credit, so exactly that length is charged. */
  #write(count: number, payload: Payload): void {
    this.#byteCredit -= this.#channel.queue(Frame.Items, this.#id, count, payload)
    this.#channel.flush()
  }

  /** Returns whether the batch was full and has been written. */
  #addToBatch(item: unknown): boolean {
    this.#batch ??= new Encoder()
    this.#batch.add(item, 'item')
    const { size } = this.#batch
    if (++this.#batchLength >= MAX_BATCH_ITEMS || size >= MAX_BATCH_BYTES || size >= this.#byteCredit) {
      this.flush()
      return true
    }
    if (!this.#isFlushScheduled) setImmediate(this.#scheduledFlush)
    this.#isFlushScheduled = true
    return false
  }

  readonly #scheduledFlush = (): void => {
    this.#isFlushScheduled = false
    this.flush()
  }
}
