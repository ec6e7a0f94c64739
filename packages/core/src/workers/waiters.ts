import { type Deferred, deferred } from '../support/deferred.js'

/** Promises that wait for the pool to reach some state. */
export class Waiters {
  readonly #waiting = new Map<Deferred, () => boolean>()

  get size(): number {
    return this.#waiting.size
  }

  /** Resolves at the first `check` at which `isReached` is true, and rejects with what it throws. */
  add(isReached: () => boolean): Promise<void> {
    const waiter = deferred()
    this.#waiting.set(waiter, isReached)
    return waiter.promise
  }

  check(): void {
    if (this.#waiting.size === 0) return
    for (const [waiter, isReached] of this.#waiting) {
      try {
        if (!isReached()) continue
        waiter.resolve()
      } catch (error) {
        waiter.reject(error)
      }
      this.#waiting.delete(waiter)
    }
  }
}
