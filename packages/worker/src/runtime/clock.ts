// These functions are captured before the user's module loads. If that module installs fake timers, the worker's
// own code keeps the real ones.
const { hrtime } = process
export const { nextTick } = process
export let { clearTimeout, setImmediate, setTimeout } = globalThis

/** Milliseconds on the `process.hrtime` clock, which a job's `startBy` refers to. */
export let now = (): number => {
  const time = hrtime()
  return time[0] * 1e3 + time[1] / 1e6
}

/** The parent's clock, which a test's fake timers do not reach. */
export interface RealClock {
  now(): number
  after(delay: number, callback: () => void): { close(): unknown }
  nextTurn(callback: () => void): void
}

/** A worker in its parent's process may load after a test has faked the timers, so it takes the parent's clock. */
export function useClock(clock: RealClock): void {
  now = clock.now
  setImmediate = clock.nextTurn as typeof setImmediate
  setTimeout = ((callback: () => void, delay: number) => clock.after(delay, callback)) as typeof setTimeout
  clearTimeout = (timer) => void (timer as NodeJS.Timeout | undefined)?.close()
}

/** Resolves in the event loop's next check phase, after unhandled rejections have been raised. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve))
}

export function sleep(delay: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, delay))
}

/** Node fires a timer with a longer delay at once. */
export const MAX_TIMER_DELAY = 2 ** 31 - 1
