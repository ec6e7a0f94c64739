import { processWide } from '../support/process-wide.js'

interface Closable {
  close(): Promise<void>
  destroy(): Promise<void>
}

const SIGNALS = ['SIGINT', 'SIGTERM'] as const
/** Time for the app's own code to finish after its pools have closed. */
const LINGER = 1_000

// Shared, so that the listeners of another copy of core are not taken for the app's own.
const shared = processWide('closeOnSignal@1', () => {
  const pools = new Set<Closable>()
  let signalled = false

  async function onSignal(signal: NodeJS.Signals): Promise<void> {
    const second = signalled
    const appListens = process.listenerCount(signal) > 1
    signalled = true
    await Promise.allSettled([...pools].map((pool) => (second ? pool.destroy() : pool.close())))
    signalled = false
    // Listening took away the signal's default effect. If something else keeps the process alive, restore it.
    if (!appListens) setTimeout(() => process.kill(process.pid, signal), LINGER).unref()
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
