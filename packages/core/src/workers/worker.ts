import type { Holder } from '../limits/claim.js'
import type { Transport } from '../transport/transport.js'
import type { PoolWorker, TaskHandle, WorkerState } from '../transport/worker.js'
import type { KillReason } from './exit-error.js'
import type { WorkerTime } from './pause-clock.js'

/** The code that workers run. Each reload makes a new generation. */
export interface Generation {
  readonly transport: Transport
}

/**
 * Only a regular worker holds a permit of the pool's limits. A replacement starts beside the worker that it is to
 * replace, and becomes regular when that worker has exited. An overflow worker ends a deadlock.
 */
export type Role = 'regular' | 'replacement' | 'overflow'

/**
 * The public states, and three that users see as their neighbours. `'held'`: starting, and waiting for an old
 * worker's slot. `'released'`: stopping, and no longer in its slot. `'killed'`: stopping, by force.
 */
export type Phase = WorkerState | 'held' | 'released' | 'killed'

/** What the pool may ask of a worker without changing its state. */
export type WorkerChannel = Partial<Omit<TaskHandle, 'stop' | 'kill' | 'proceed' | 'setPaused'>>

/** A worker as the parts of a pool see it. Only the `WorkerSet` changes a worker. */
export interface Worker extends Holder {
  readonly id: number
  readonly slot: number
  readonly generation: Generation
  readonly role: Role
  readonly phase: Phase
  readonly state: WorkerState
  readonly view: PoolWorker
  readonly channel: WorkerChannel
  /** Whether it is starting or ready, and so has not been told to go. */
  readonly isStaying: boolean
  /** Whether it counts towards the pool's size. */
  readonly isActive: boolean
  /** Why it is paused, if it is. */
  readonly pausedBy: string | undefined
  /** When a debugger last left it: Infinity while one is attached, and -Infinity if none ever was. */
  readonly debuggedUntil: number
  readonly time: WorkerTime
  readonly hasPendingRequests: boolean
  readonly finished: number
  readonly launchedAt: number
  /** Infinity until it is ready. */
  readonly readyAt: number
  /** When it became ready, or last ended a job. */
  readonly idleSince: number
  /** Why the pool killed it, if it did. */
  readonly killReason: KillReason | undefined
  /** Set once it has exited without the pool meaning it to. */
  readonly failure: { readonly error: unknown } | undefined
}
