import { LONGEST_TIMER } from '../support/clock.js'

const resting = new Set<() => void>()

function rest(): void {
  for (const stopWorkers of resting) stopWorkers()
}

/**
 * Decides whether a pool keeps the process alive; workers themselves never do. When a script ends without
 * `close`, the pool's idle workers are stopped in order, so that their `onStop` hooks run.
 */
export class ProcessHold {
  #timer: NodeJS.Timeout | undefined
  readonly #stopWorkers: () => void

  constructor(stopWorkers: () => void) {
    this.#stopWorkers = stopWorkers
  }

  set(inUse: boolean, holds: boolean): void {
    if (!inUse) {
      clearInterval(this.#timer)
      this.#timer = undefined
      if (resting.delete(this.#stopWorkers) && resting.size === 0) process.off('beforeExit', rest)
      return
    }
    if (this.#timer === undefined) {
      this.#timer = setInterval(() => {}, LONGEST_TIMER)
      if (resting.size === 0) process.on('beforeExit', rest)
      resting.add(this.#stopWorkers)
    }
    if (holds) this.#timer.ref()
    else this.#timer.unref()
  }
}
