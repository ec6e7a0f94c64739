/** Something that an AbortSignal can end. */
export interface Abortable {
  abort(reason: unknown): void
}

interface Watch {
  readonly targets: Set<Abortable>
  readonly listener: () => void
}

// One listener for each signal, however many tasks and pools share it.
const watches = new WeakMap<AbortSignal, Watch>()

export function watchSignal(signal: AbortSignal, target: Abortable): void {
  let watch = watches.get(signal)
  if (watch === undefined) {
    const targets = new Set<Abortable>()
    const listener = (): void => {
      for (const each of targets) each.abort(signal.reason)
    }
    watch = { targets, listener }
    watches.set(signal, watch)
    signal.addEventListener('abort', listener)
  }
  watch.targets.add(target)
}

export function unwatchSignal(signal: AbortSignal, target: Abortable): void {
  const watch = watches.get(signal)
  if (watch === undefined || !watch.targets.delete(target) || watch.targets.size > 0) return
  watches.delete(signal)
  signal.removeEventListener('abort', watch.listener)
}
