import { type Clock, systemClock, type Timer } from './timers.js'

/** A time that never comes, or a limit that is never reached. */
export const NEVER = Number.POSITIVE_INFINITY

/** The property under which the fake transport, and each pool as a policy sees it, keeps its clock. */
export const CLOCK: unique symbol = Symbol.for('@pool/core/clock')

/** Real processes need real time, so only a pool of the fake transport follows a test's fake timers. */
export function clockOf(owner: object): Clock {
  return (owner as { [CLOCK]?: Clock })[CLOCK] ?? systemClock
}

/**
 * One timer for many deadlines, which rings at the earliest time that it was set for. The event loop reads the
 * workers' pipes before the ring, so a busy parent never takes an unread answer for a missed deadline.
 */
export class Alarm {
  #at = NEVER
  #timer: Timer | undefined
  readonly #clock: Clock
  readonly #ring: (readUpTo: number) => void

  constructor(clock: Clock, ring: (readUpTo: number) => void) {
    this.#clock = clock
    this.#ring = ring
  }

  get isSet(): boolean {
    return this.#at !== NEVER
  }

  set(at: number): void {
    if (at >= this.#at) return
    const clock = this.#clock
    this.clear()
    this.#at = at
    this.#timer = clock.after(Math.max(Math.ceil(at - clock.now()), 1), () => {
      const time = clock.now()
      this.#at = NEVER
      clock.nextTurn(() => this.#ring(time))
    })
  }

  clear(): void {
    this.#timer?.close()
    this.#timer = undefined
    this.#at = NEVER
  }
}
