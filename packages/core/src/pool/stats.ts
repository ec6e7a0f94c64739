import type { Timing } from '../tasks/histogram.js'

/** A pool's counts at one moment. */
export interface PoolStats {
  /** Live workers, in any state. */
  workers: number
  busy: number
  idle: number
  /** Tasks that have not started. */
  queued: number
  running: number
  completed: number
  failed: number
  spawned: number
  /** Workers that ended without the pool meaning them to. */
  died: number
  /** Why queued work is waiting, in words; `undefined` if none is. */
  limitedBy: string | undefined
  /** From being queued to starting. */
  waitTime: Timing
  runTime: Timing
}
