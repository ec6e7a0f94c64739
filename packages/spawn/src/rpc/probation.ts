const SUSPECT_AFTER = 2
/** A worker that lived longer than this is not taken to have failed while loading. */
const LONGEST_LOAD = 5_000
const MARGIN = 100

/**
 * Without `rpc.ready`, a program that crashes on load looks like one that its first task brought down, and
 * would be started again for every task. So after early deaths in a row, the next worker is watched without a
 * task for a while: if it dies all the same, it has failed to start.
 */
export class Probation {
  #deaths = 0
  #longestLife = 0

  /** Milliseconds that a new worker has to survive before it counts as ready. */
  get length(): number {
    return this.#deaths < SUSPECT_AFTER ? 0 : 2 * this.#longestLife + MARGIN
  }

  /** A worker exited by itself before it had sent any message. */
  diedSilent(life: number): void {
    if (life > LONGEST_LOAD) return
    this.#deaths++
    this.#longestLife = Math.max(this.#longestLife, life)
  }

  /** A worker sent a message, or the pool ended it. */
  clear(): void {
    this.#deaths = this.#longestLife = 0
  }
}
