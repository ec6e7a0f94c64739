import { NEVER } from '../support/alarm.js'
import type { PoolWorker, WorkerState } from '../transport/worker.js'
import type { ParentWait } from '../workers/workload.js'
import type { LimitedPool } from './policy.js'
import type { SharedLimit } from './shared-limit.js'

/** A worker, as the pools that share its limits see it. */
export interface Holder {
  readonly view: PoolWorker
  readonly state: WorkerState
  /** Whether it counts against the limits on workers. */
  readonly holdsPermit: boolean
  readonly running: number
  /** Whether it is on its way out, so that its permit will soon be free. */
  readonly isGivingWay: boolean
  /** How it waits on the parent. Empty unless all of its running jobs wait. */
  waits(): readonly ParentWait[]
}

/** A pool, as the pools that share its limits see it. It may belong to another copy of core. */
export interface Member {
  readonly pool: LimitedPool
  workers(): readonly Holder[]
  /** Whether it has an idle worker that it does not need. */
  hasSurplus(): boolean
  wake(): void
  /** A worker that holds a permit which this pool waits for has begun to wait on the parent. */
  holderWaits(): void
  /** Calls back after `delay`, or with 0 on the next turn of the event loop, by this pool's clock. */
  schedule(delay: number, callback: () => void): void
}

export type PermitKind = 'worker' | 'task'

/** What a pool asks of the arbiter. */
export interface PermitRequest {
  /** Lower goes first: the pool's workers that can make progress, or Infinity if no task needs the worker. */
  readonly rank: number
  /** How many workers the pool has, and how many more it wants. */
  readonly workers: number
  readonly wanted: number
  /** Asks the pool's policies, and returns those that refuse. */
  check(): readonly Refusal[]
}

export interface Refusal {
  readonly limit: SharedLimit
  readonly reason: string
}

/** A pool's place in the queues of the limits that it waits for. */
export interface Claim extends PermitRequest {
  readonly member: Member
  readonly kind: PermitKind
  /** Among equal ranks, the lower ticket has waited longer. */
  readonly ticket: number
  readonly since: number
  /** The limits in whose queues it stands. */
  readonly limits: readonly SharedLimit[]
  /** As of its last request. Empty if the pool only lets another go first. */
  readonly refusals: readonly Refusal[]
}

/** A pool that is not waiting yet has no ticket, and goes behind its equals. */
export function isAhead(claim: Claim, rank: number, ticket = NEVER): boolean {
  return claim.rank === rank ? claim.ticket < ticket : claim.rank < rank
}
