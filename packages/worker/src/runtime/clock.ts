const { hrtime } = process

/** Milliseconds on the clock that the parent's leases use. Taken early, so that a task's fake timers miss it. */
export function now(): number {
  const time = hrtime()
  return time[0] * 1e3 + time[1] / 1e6
}

/** Runs `callback` after promises have settled and unhandled rejections have been raised. */
export const soon: (callback: () => void) => unknown = setImmediate

/** Node fires a longer timer at once. */
export const LONGEST_TIMER = 2 ** 31 - 1
