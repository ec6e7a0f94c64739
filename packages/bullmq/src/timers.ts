// Ways to wait that go on working while a user's test fakes the timers.
import { systemClock, type Timer } from '@pool/core'

const resolved = Promise.resolve()

/** Calls back in a microtask. Fake timers can replace `queueMicrotask`, but not a promise. */
export function defer(callback: () => void): void {
  void resolved.then(callback)
}

/**
 * Calls back once the microtask queue is empty, which only `process.nextTick` can do. While that function is
 * fake (sinon, jest and vitest mark their fakes with `clock`), the callback runs as a microtask.
 */
export function afterMicrotasks(callback: () => void): void {
  if ('clock' in process.nextTick) defer(callback)
  else process.nextTick(callback)
}

/** Resolves once the event loop has next read its sockets. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => systemClock.nextTurn(resolve))
}

/** Does not hold the process open. */
export function sleep(delay: number): Promise<void> {
  return new Promise((resolve) => systemClock.after(delay, resolve))
}

/** Calls back every `interval` milliseconds until it is closed. With `ref`, it holds the process open. */
export function repeat(interval: number, callback: () => void, { ref = false } = {}): Pick<Timer, 'close'> {
  let timer: Timer
  function schedule(): void {
    timer = systemClock.after(interval, () => {
      schedule()
      callback()
    })
    if (ref) timer.ref()
  }
  schedule()
  return { close: () => timer.close() }
}
