import type { Job, TaskEvents } from '@pool/core'

const UNLIMITED = Number.POSITIVE_INFINITY

/** One read of a pipe gives many items. Those that the stream has no credit for wait here, as its backlog. */
export class ItemQueue {
  readonly #id: number
  readonly #events: TaskEvents
  #credit: number
  #byteCredit: number
  #items: unknown[] = []
  #sizes: number[] = []
  #next = 0
  #backlogBytes = 0
  #isDiscarding = false
  readonly #afterItems: (() => void)[] = []

  constructor({ id, credit, byteCredit = UNLIMITED }: Job, events: TaskEvents) {
    this.#id = id
    this.#credit = credit
    this.#byteCredit = byteCredit
    this.#events = events
  }

  get hasCredit(): boolean {
    return this.#credit > 0 && this.#byteCredit > 0
  }

  get backlogBytes(): number {
    return this.#backlogBytes
  }

  push(item: unknown, size: number): void {
    if (this.#isDiscarding) return
    if (this.hasCredit) this.#report(item, size)
    else {
      this.#items.push(item)
      this.#sizes.push(size)
      this.#backlogBytes += size
    }
  }

  pull(count: number, bytes: number): void {
    this.#credit += count
    this.#byteCredit += bytes
    while (this.hasCredit && this.#next < this.#items.length) {
      const item = this.#items[this.#next]
      const size = this.#sizes[this.#next] as number
      this.#items[this.#next++] = undefined
      this.#backlogBytes -= size
      this.#report(item, size)
    }
    // Copying only after half of the entries are reported keeps the cost for each item constant.
    if (this.#next > 0 && 2 * this.#next >= this.#items.length) this.#removeBefore(this.#next)
    if (this.#items.length === 0) for (const report of this.#afterItems.splice(0)) report()
  }

  /** Reports the backlog and all later items whatever the credit, for a worker whose exit cannot wait. */
  flush(): void {
    this.pull(UNLIMITED, UNLIMITED)
  }

  /** Drops the backlog and all later items, for a stream that has been cancelled or has failed. */
  discard(): void {
    this.#isDiscarding = true
    this.#removeBefore(this.#items.length)
    this.#backlogBytes = 0
    this.flush()
  }

  /** Calls `report` once the backlog is empty, so that an outcome never overtakes an item. */
  after(report: () => void): void {
    if (this.#items.length === 0) report()
    else this.#afterItems.push(report)
  }

  #report(item: unknown, size: number): void {
    this.#credit--
    this.#byteCredit -= size
    this.#events.item(this.#id, item, size)
  }

  #removeBefore(index: number): void {
    this.#items = this.#items.slice(index)
    this.#sizes = this.#sizes.slice(index)
    this.#next = 0
  }
}
