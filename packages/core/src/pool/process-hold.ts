import { type Clock, LONGEST_TIMER, type Timer } from '../support/timers.js'

/** For each pool that is in use, the function that stops its workers. */
const stoppers = new Set<() => void>()

function stopAll(): void {
  for (const stopWorkers of stoppers) stopWorkers()
}

/**
 * Decides whether a pool keeps the process alive; workers themselves never do. When a script ends without
 * `close`, the pool's idle workers are stopped in order, so that their `onStop` hooks run.
 */
export class ProcessHold {
  #timer: Timer | undefined
  #holds = false
  readonly #clock: Clock
  readonly #stopWorkers: () => void

  constructor(clock: Clock, stopWorkers: () => void) {
    this.#clock = clock
    this.#stopWorkers = stopWorkers
  }

  set(isInUse: boolean, holds: boolean): void {
    if (!isInUse) {
      this.#timer?.close()
      this.#timer = undefined
      this.#holds = false
      if (stoppers.delete(this.#stopWorkers) && stoppers.size === 0) process.off('beforeExit', stopAll)
      return
    }
    if (this.#timer === undefined) {
      this.#startTimer()
      if (stoppers.size === 0) process.on('beforeExit', stopAll)
      stoppers.add(this.#stopWorkers)
    }
    if (holds === this.#holds) return
    this.#holds = holds
    if (holds) this.#timer?.ref()
    else this.#timer?.unref()
  }

  #startTimer(): void {
    this.#timer = this.#clock.after(LONGEST_TIMER, () => this.#startTimer())
    if (this.#holds) this.#timer.ref()
  }
}
