type Abort<Target> = (target: Target, reason: unknown) => void

interface Watch {
  readonly target: unknown
  readonly abort: Abort<never>
}

/** Most signals belong to one task, and a Map for each would cost more than a tiny task does. */
const watches = new Map<AbortSignal, Watch | Map<unknown, Abort<never>>>()

/** Each signal has this one listener, however many tasks and pools share the signal. */
function onAbort(this: AbortSignal): void {
  const watch = watches.get(this)
  if (watch instanceof Map) for (const [target, abort] of watch) abort(target as never, this.reason)
  else watch?.abort(watch.target as never, this.reason)
}

export function watchSignal<Target>(signal: AbortSignal, target: Target, abort: Abort<Target>): void {
  const watch = watches.get(signal)
  if (watch instanceof Map) watch.set(target, abort)
  else if (watch !== undefined) watches.set(signal, new Map([[watch.target, watch.abort]]).set(target, abort))
  else {
    watches.set(signal, { target, abort })
    signal.addEventListener('abort', onAbort)
  }
}

export function unwatchSignal(signal: AbortSignal, target: unknown): void {
  const watch = watches.get(signal)
  const wasLast = watch instanceof Map ? watch.delete(target) && watch.size === 0 : watch?.target === target
  if (!wasLast) return
  watches.delete(signal)
  signal.removeEventListener('abort', onAbort)
}
