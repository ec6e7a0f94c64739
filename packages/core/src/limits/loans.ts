import type { Holder } from './line.js'

/** How often a pool that is short of workers looks for a deadlock. */
export const STALL_CHECK = 100

// The pool cannot see what the parent awaits, so it goes by how long nothing has moved. A task submitted
// while a stream or request was open is likely to be what they wait for; an older one seldom is.
const NESTED_PATIENCE = 200
const PATIENCE = 1_000
/** Moving a key parts it from its worker's state, so that is the last resort. */
export const KEY_PATIENCE = 3_000

/**
 * Whether every worker that could free a permit waits on the parent, and has for so long that the parent
 * may be waiting on a queued task. Each open loan makes the next one wait longer, so that a consumer that
 * is merely slow does not multiply processes.
 */
export function isDeadlocked(
  holders: readonly Holder[],
  nested: boolean,
  loans: number,
  time: number,
): boolean {
  const stalledSince = holders.reduce(
    (latest, holder) => Math.max(latest, holder.waitingSince),
    Number.NEGATIVE_INFINITY,
  )
  if (!Number.isFinite(stalledSince)) return false
  if (nested && loans === 0 && holders.every((holder) => holder.hasLent)) return true
  return time - stalledSince >= (nested ? NESTED_PATIENCE : PATIENCE) * (loans + 1)
}
