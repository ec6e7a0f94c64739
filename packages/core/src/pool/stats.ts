import type { Timing } from '../tasks/histogram.js'
import type { Worker } from '../workers/worker.js'

/** A pool's counts at one moment. */
export interface PoolStats {
  /** Live workers, in any state. */
  workers: number
  busy: number
  idle: number
  /** Workers that a limit has paused. Their tasks count as running. */
  paused: number
  /** Tasks that have not started. */
  queued: number
  running: number
  completed: number
  failed: number
  spawned: number
  /** Workers that ended without the pool meaning them to. */
  died: number
  /** Why queued or paused work is waiting, in words; `undefined` if none is. */
  limitedBy: string | undefined
  /** From being queued to starting. */
  waitTime: Timing
  runTime: Timing
}

export function describePaused(paused: readonly Worker[]): string | undefined {
  if (paused.length === 0) return undefined
  const pids = paused.flatMap(({ view }) => view.pid ?? []).join(', ')
  const subject = paused.length === 1 ? '1 worker is' : `${paused.length} workers are`
  return `${subject} paused by ${paused[0]?.pausedBy}${pids && ` (pid ${pids})`}`
}
