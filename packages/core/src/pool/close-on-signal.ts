import { processWide } from '../support/process-wide.js'
import { systemClock } from '../support/timers.js'

interface Closable {
  close(): Promise<void>
  destroy(): Promise<void>
}

const SIGNALS = ['SIGINT', 'SIGTERM'] as const
/** Time for the app's own code to finish after its pools have closed. */
const LINGER = 1_000
/** One Ctrl-C comes twice under a launcher, such as npm or tsx, that passes on what the whole group got. */
const ECHO = 500

// Shared, so that the listeners of another copy of core are not taken for the app's own.
const shared = processWide('closeOnSignal@1', () => {
  const pools = new Set<Closable>()
  let signalledAt: number | undefined

  async function onSignal(signal: NodeJS.Signals): Promise<void> {
    if (signalledAt !== undefined && systemClock.now() - signalledAt < ECHO) return
    const second = signalledAt !== undefined
    const appListens = process.listenerCount(signal) > 1
    signalledAt ??= systemClock.now()
    await Promise.allSettled([...pools].map((pool) => (second ? pool.destroy() : pool.close())))
    signalledAt = undefined
    // Listening took away the signal's default effect. If something else keeps the process alive, restore it.
    if (!appListens) systemClock.after(LINGER, () => process.kill(process.pid, signal))
  }

  return { pools, onSignal }
})

/** Closes the pool on SIGINT or SIGTERM and destroys it on a second one. Returns a function that undoes this. */
export function closeOnSignal(pool: Closable): () => void {
  const { pools, onSignal } = shared
  // First in line, so that the app's `once` listeners are still there to be counted.
  if (pools.size === 0) for (const signal of SIGNALS) process.prependListener(signal, onSignal)
  pools.add(pool)
  return () => {
    if (pools.delete(pool) && pools.size === 0) for (const signal of SIGNALS) process.off(signal, onSignal)
  }
}
