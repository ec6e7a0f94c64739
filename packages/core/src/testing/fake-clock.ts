import { type Clock, LONGEST_TIMER } from '../support/timers.js'

/** Reads the global timer functions at each call, so that a pool of the fake transport follows a test's fake timers. */
export const globalClock: Clock = {
  now(): number {
    const [seconds, nanoseconds] = process.hrtime()
    return seconds * 1e3 + nanoseconds / 1e6
  },
  after(delay, callback) {
    const timer = setTimeout(callback, Math.min(delay, LONGEST_TIMER))
    const clear = clearTimeout
    timer.unref?.()
    return { ref: () => timer.ref?.(), unref: () => timer.unref?.(), close: () => clear(timer) }
  },
  nextTurn: (callback) => void setImmediate(callback),
}
