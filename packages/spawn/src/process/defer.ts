const resolved = Promise.resolve()

/** Calls back in a microtask. Fake timers can replace `queueMicrotask`, but not a promise. */
export function defer(callback: () => void): void {
  void resolved.then(callback)
}
