// These functions are captured before the user's module loads. If that module installs fake timers, the worker's
// own code keeps the real ones.
const { hrtime } = process
export const { nextTick } = process
export const { clearTimeout, setImmediate, setTimeout } = globalThis

/** Milliseconds on the `process.hrtime` clock, which a job's `startBy` refers to. */
export function now(): number {
  const time = hrtime()
  return time[0] * 1e3 + time[1] / 1e6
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
