import { type Clock, LONGEST_TIMER, type Timer } from '../support/timers.js'
import { followJobControl, type Suspend } from './job-control.js'

/** What the process asks of a pool that is in use. */
interface HeldPool {
  stopWorkers(): void
  suspend: Suspend
}

const pools = new Set<HeldPool>()

function stopAll(): void {
  for (const pool of pools) pool.stopWorkers()
}

/**
 * Decides whether a pool keeps the process alive; workers themselves never do. When a script ends without
 * `close`, the pool's idle workers are stopped in order, so that their `onStop` hooks run.
 */
export class ProcessHold {
  #timer: Timer | undefined
  #holds = false
  readonly #clock: Clock
  readonly #pool: HeldPool

  constructor(clock: Clock, pool: HeldPool) {
    this.#clock = clock
    this.#pool = pool
  }

  set(isInUse: boolean, holds: boolean): void {
    if (!isInUse) {
      this.#timer?.close()
      this.#timer = undefined
      this.#holds = false
      followJobControl(this.#pool.suspend, false)
      if (pools.delete(this.#pool) && pools.size === 0) process.off('beforeExit', stopAll)
      return
    }
    if (this.#timer === undefined) {
      this.#startTimer()
      if (pools.size === 0) process.on('beforeExit', stopAll)
      pools.add(this.#pool)
      followJobControl(this.#pool.suspend, true)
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
