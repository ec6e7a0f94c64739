/** Short enough to go unnoticed after a rare failure. Each further failure doubles it. */
const FIRST_DELAY = 100
/** A worker that has run for this long has started well, so its failure begins a new series. */
export const STABLE_AFTER = 10_000

/** Spaces out launches while workers keep failing. The first failure of a series costs no wait. */
export class Backoff {
  #failures = 0
  #until = Number.NEGATIVE_INFINITY
  readonly #longestDelay: number

  constructor(longestDelay: number) {
    this.#longestDelay = longestDelay
  }

  get failures(): number {
    return this.#failures
  }

  /** No launch before this time. */
  get until(): number {
    return this.#until
  }

  /** A start that times out fails long after its launch, so the series is judged by `launchedAt`. */
  fail(time: number, launchedAt: number): void {
    if (launchedAt - this.#until > STABLE_AFTER) this.#failures = 0
    this.#failures++
    const delay = this.#failures === 1 ? 0 : FIRST_DELAY * 2 ** (this.#failures - 2)
    this.#until = time + Math.min(delay, this.#longestDelay)
  }

  reset(): void {
    this.#failures = 0
    this.#until = Number.NEGATIVE_INFINITY
  }
}
