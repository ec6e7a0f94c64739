const FIRST_DELAY = 100
/** A failure after this much quiet starts a new series. */
const FORGET_AFTER = 10_000

/** Spaces out launches while workers keep failing. The first failure of a series costs no wait. */
export class Backoff {
  failures = 0
  /** No launch before this time. */
  until = Number.NEGATIVE_INFINITY
  readonly #longestDelay: number

  constructor(longestDelay: number) {
    this.#longestDelay = longestDelay
  }

  /** `launchedAt` keeps a slow failure, such as a start that times out, in its series. */
  fail(time: number, launchedAt: number): void {
    if (launchedAt - this.until > FORGET_AFTER) this.failures = 0
    this.failures++
    const delay = this.failures === 1 ? 0 : FIRST_DELAY * 2 ** (this.failures - 2)
    this.until = time + Math.min(delay, this.#longestDelay)
  }

  reset(): void {
    this.failures = 0
    this.until = Number.NEGATIVE_INFINITY
  }
}
