import type { Job, TaskEvents } from '@pool/core'

/** A pipe gives many items at once; they wait here until the stream's consumer has room for them. */
export class ItemQueue {
  readonly #id: number
  readonly #events: TaskEvents
  #credit: number
  #items: unknown[] = []
  #sizes: number[] = []
  #next = 0
  #afterwards: (() => void)[] = []

  constructor({ id, credit }: Job, events: TaskEvents) {
    this.#id = id
    this.#credit = credit
    this.#events = events
  }

  /** Whether the pipe should be read on. */
  get hasRoom(): boolean {
    return this.#credit > 0
  }

  push(item: unknown, size: number): void {
    if (this.#credit > 0) {
      this.#credit--
      this.#events.item(this.#id, item, size)
    } else {
      this.#items.push(item)
      this.#sizes.push(size)
    }
  }

  pull(count: number): void {
    this.#credit += count
    for (; this.#credit > 0 && this.#next < this.#items.length; this.#next++, this.#credit--) {
      this.#events.item(this.#id, this.#items[this.#next], this.#sizes[this.#next])
    }
    if (this.#next < this.#items.length) return
    this.#items = []
    this.#sizes = []
    this.#next = 0
    for (const report of this.#afterwards.splice(0)) report()
  }

  /** Holds a report back until the items before it are out. */
  after(report: () => void): void {
    if (this.#items.length === 0) report()
    else this.#afterwards.push(report)
  }
}
