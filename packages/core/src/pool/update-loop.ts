import { Alarm } from '../support/alarm.js'
import type { Clock } from '../support/timers.js'

const resolved = Promise.resolve()

interface Steps {
  /** `isDeferred` is false for an update in the middle of a user's call, which more calls may follow. */
  update(time: number, isDeferred: boolean): void
  /** Runs last, when the promises of `until` have been settled. */
  finish(): void
}

/** Runs a pool's update once for any number of events, and settles the promises that wait for a state. */
export class UpdateLoop {
  readonly #clock: Clock
  readonly #steps: Steps
  readonly #alarm: Alarm
  readonly #waiters = new Map<PromiseWithResolvers<void>, () => boolean>()
  #isQueued = false
  /** The calls of `wake` since the last update began. */
  #changes = 0
  #isRunning = false

  constructor(clock: Clock, steps: Steps) {
    this.#clock = clock
    this.#steps = steps
    this.#alarm = new Alarm(clock, this.wake)
  }

  get hasWaiters(): boolean {
    return this.#waiters.size > 0
  }

  readonly wake = (): void => {
    this.#changes++
    if (this.#isQueued) return
    this.#isQueued = true
    resolved.then(this.#runQueued)
  }

  readonly wakeAt = (time: number): void => this.#alarm.set(time)

  readonly until = (isReached: () => boolean): Promise<void> => {
    const waiter = Promise.withResolvers<void>()
    this.#waiters.set(waiter, isReached)
    this.wake()
    return waiter.promise
  }

  readonly runNow = (): void => {
    if (this.#isRunning) this.wake()
    else this.#run(false)
  }

  /** If there has been just one change since the last update, tries to undo it. No update is then needed. */
  readonly undoOnlyChange = (undo: () => boolean): boolean => {
    if (this.#changes !== 1 || this.#isRunning || !undo()) return false
    this.#changes--
    return true
  }

  readonly #runQueued = (): void => {
    this.#isQueued = false
    if (this.#changes > 0) this.#run(true)
  }

  #run(isDeferred: boolean): void {
    this.#isRunning = true
    this.#changes = 0
    try {
      this.#steps.update(this.#clock.now(), isDeferred)
      if (this.#waiters.size > 0) this.#settleWaiters()
      this.#steps.finish()
    } finally {
      this.#isRunning = false
    }
  }

  #settleWaiters(): void {
    for (const [waiter, isReached] of this.#waiters) {
      try {
        if (!isReached()) continue
        waiter.resolve()
      } catch (error) {
        waiter.reject(error)
      }
      this.#waiters.delete(waiter)
    }
  }
}
