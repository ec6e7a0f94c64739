import { NEVER } from '../support/alarm.js'
import type { Worker } from '../workers/worker.js'
import type { Rival } from './arbiter.js'

// Moving a permit from one pool to another costs the start of a process. So these rules measure time in
// start-ups, and no permit moves for work that is shorter than the move.

/** A transport may report `ready` before its program has loaded, and no runtime loads faster than this. */
const SHORTEST_START = 20
/** A worker keeps its permit for this many start-ups, so that starting is at most a fifth of the work. */
const STARTS_PER_TURN = 5

function startupOf({ readyAt, launchedAt }: Worker): number {
  return Math.max(readyAt - launchedAt, SHORTEST_START)
}

/** When a worker has to go because its pool, of `size` workers, has two more than a waiting pool. */
export function fairShareAt(worker: Worker, rival: Rival, size: number): number {
  if (size <= rival.rank + 1) return NEVER
  return rival.rank === 0 ? rival.since : rival.since + startupOf(worker)
}

/** When a worker has to go because it is idle, or because a pool with no worker needs a turn. */
export function turnEndsAt(worker: Worker, rival: Rival, isSurplus: boolean): number {
  const startup = startupOf(worker)
  const idleSince = worker.running === 0 ? worker.idleSince : NEVER
  if (rival.rank > 0) return rival.rank !== NEVER || isSurplus ? idleSince + STARTS_PER_TURN * startup : NEVER
  const workingSince = worker.finished > 0 ? worker.readyAt : NEVER
  return Math.min(idleSince + startup, workingSince + STARTS_PER_TURN * startup)
}
