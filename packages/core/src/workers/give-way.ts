import type { Claim } from '../limits/line.js'
import type { Worker } from './worker.js'

/** A worker that is free for less is between two tasks of a caller that awaits each one. */
const IDLE_ENOUGH = 15
/** With more busy pools than permits, a turn is this long, so that it is worth a start-up. */
const TURN = 250

interface Standing {
  /** The pool's active workers. */
  readonly size: number
  /** It has more workers than it wants. */
  readonly hasSurplus: boolean
  readonly serves: boolean
}

/** When a worker owes its permit to another pool; Infinity if it does not. */
export function giveWayAt(worker: Worker, rivals: readonly Claim[], pool: Standing): number {
  let at = Number.POSITIVE_INFINITY
  for (const { rank } of rivals) {
    if (pool.size > rank + 1) return Number.NEGATIVE_INFINITY
    if (pool.serves) continue
    const rivalHasWork = rank !== Number.POSITIVE_INFINITY
    if (worker.running === 0 && (rivalHasWork || pool.hasSurplus))
      at = Math.min(at, worker.idleSince + IDLE_ENOUGH)
    if (rank === 0 && worker.finished > 0) at = Math.min(at, worker.readyAt + TURN)
  }
  return at
}
