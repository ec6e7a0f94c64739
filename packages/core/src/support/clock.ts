/** Milliseconds on the monotonic clock that all processes of a machine share. */
export function now(): number {
  const time = process.hrtime()
  return time[0] * 1e3 + time[1] / 1e6
}

/** Node fires a longer timer at once. */
export const LONGEST_TIMER = 2 ** 31 - 1

/**
 * One timer for many deadlines. It rings at the earliest time it was set for, after the event loop has read
 * what workers wrote up to then, so a busy parent never takes an unread answer for a missed deadline.
 * It does not hold the process open.
 */
export class Alarm {
  #at = Number.POSITIVE_INFINITY
  #timer: NodeJS.Timeout | undefined
  readonly #ring: (readUpTo: number) => void

  constructor(ring: (readUpTo: number) => void) {
    this.#ring = ring
  }

  set(at: number): void {
    if (at >= this.#at) return
    this.clear()
    this.#at = at
    const delay = Math.min(Math.max(Math.ceil(at - now()), 1), LONGEST_TIMER)
    this.#timer = setTimeout(() => {
      this.#at = Number.POSITIVE_INFINITY
      setImmediate(this.#ring, now())
    }, delay).unref()
  }

  clear(): void {
    clearTimeout(this.#timer)
    this.#at = Number.POSITIVE_INFINITY
  }
}
