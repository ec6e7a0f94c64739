// Takes the place of src/runtime/clock.ts, so that a test decides when time passes and when the event loop turns.

export const clock = { time: 1000, immediates: [], sleeps: [] }

export function resetClock() {
  Object.assign(clock, { time: 1000, immediates: [], sleeps: [] })
}

/** Runs one turn of the event loop. */
export function turn() {
  for (const callback of clock.immediates.splice(0)) callback()
}

function pass(delay) {
  clock.time += delay
  if (clock.sleeps.push(delay) > 10_000) throw new Error('The wait never ends.')
}

/** Timers fire at once, and move the time on by their delay. */
export const clockModule = {
  now: () => clock.time,
  setImmediate: (callback) => clock.immediates.push(callback),
  nextTurn: async () => {},
  sleep: async (delay) => pass(delay),
  setTimeout(callback, delay) {
    pass(delay)
    callback()
    return { unref() {} }
  },
}
