import { systemClock, type Timer } from '@pool/core'
import type { Child } from '@pool/core/process'

/**
 * Counts `stopTimeout` for the processes that a command has left running. If the parent holds them up, as a slow
 * consumer of their output does, the count starts again, since killing them would lose that output.
 */
export class SurvivorDeadline {
  readonly #child: Child
  readonly #timeout: number
  readonly #expired: () => void
  #timer: Timer
  #isPaused = false
  #wasHeldUp = false

  constructor(child: Child, timeout: number, expired: () => void) {
    this.#child = child
    this.#timeout = timeout
    this.#expired = expired
    this.#timer = this.#start()
    for (const pipe of [child.stdout, child.stderr]) pipe?.on('pause', this.#heldUp)
  }

  /** A memory limit has paused or resumed the processes. */
  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused
    this.#heldUp()
  }

  close(): void {
    this.#timer.close()
  }

  readonly #heldUp = (): void => {
    this.#wasHeldUp = true
  }

  #start(): Timer {
    const { stdout, stderr } = this.#child
    this.#wasHeldUp = this.#isPaused || [stdout, stderr].some((pipe) => pipe?.readable && pipe.isPaused())
    return systemClock.after(this.#timeout, () => {
      if (this.#wasHeldUp) this.#timer = this.#start()
      else this.#expired()
    })
  }
}
