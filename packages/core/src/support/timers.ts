import { createRequire } from 'node:module'
import timers from 'node:timers'

/** A timer that has been started. A new timer does not hold the process open. */
export interface Timer {
  ref(): unknown
  unref(): unknown
  /** Cancels the timer. */
  close(): unknown
}

/** The time, and ways to wait for it. */
export interface Clock {
  /** Monotonic milliseconds. */
  now(): number
  after(delay: number, callback: () => void): Timer
  /** Calls back once the event loop has next read its pipes and sockets. */
  nextTurn(callback: () => void): void
}

interface Scheduler {
  wait(delay: number, options: { signal: AbortSignal; ref: boolean }): Promise<void>
  yield(): Promise<void>
}

/** Node fires a longer timer at once. */
export const LONGEST_TIMER = 2 ** 31 - 1

// Taken now, so that fake timers which a test installs later do not reach a pool of real processes.
const { hrtime } = process
const { setImmediate, setTimeout } = timers

/** Sinon, jest and vitest mark their fakes with `clock`. The fakes of node:test are bound functions. */
function isFake(timerFunction: { name: string }): boolean {
  return 'clock' in timerFunction || timerFunction.name.startsWith('bound ')
}

function readHrtime(): number {
  const time = hrtime()
  return time[0] * 1e3 + time[1] / 1e6
}

const nodeTimers: Omit<Clock, 'now'> = {
  after: (delay, callback) => setTimeout(callback, Math.min(delay, LONGEST_TIMER)).unref(),
  nextTurn: (callback) => void setImmediate(callback),
}

/** For a test that faked the timers before this module loaded. No library fakes the scheduler's prototype. */
function schedulerTimers(now: () => number): Omit<Clock, 'now'> {
  const { scheduler } = createRequire(process.execPath)('node:timers/promises')
  const real: Scheduler = Object.getPrototypeOf(scheduler)
  return {
    after(delay, callback): Timer {
      const at = now() + delay
      let controller: AbortController | undefined
      const close = (): void => controller?.abort()
      const start = (ref: boolean): void => {
        close()
        controller = new AbortController()
        const left = Math.min(Math.max(at - now(), 1), LONGEST_TIMER)
        real.wait.call(scheduler, left, { signal: controller.signal, ref }).then(callback, () => {})
      }
      start(false)
      return { close, ref: () => start(true), unref: () => start(false) }
    },
    nextTurn: (callback) => void real.yield.call(scheduler).then(callback),
  }
}

const now = isFake(hrtime) ? (): number => process.uptime() * 1e3 : readHrtime

/** Real time, even while a test fakes the timers. `now` is `process.hrtime`, which all local processes share. */
export const systemClock: Clock = {
  now,
  ...(isFake(setTimeout) || isFake(setImmediate) ? schedulerTimers(now) : nodeTimers),
}
