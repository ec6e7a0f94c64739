import type { Job, JobEvents, WorkerExit } from '../transport/worker.js'
import type { Worker } from './worker.js'

/** One worker's share of the workload. */
export interface Assignment extends Omit<JobEvents, 'waiting'> {
  /** The job of a one-shot worker, and its task's input. */
  readonly only?: { readonly job: Job; readonly input: unknown } | undefined
  ready(): void
  /** The worker takes no more tasks. */
  draining(): void
  /** Returns whether a task was told of the failure. */
  exited(exit: WorkerExit, failure: () => unknown): boolean
}

/** What a pool's workers are there for. Server pools have none. */
export interface Workload {
  /** Tasks that could start now if there were a worker. */
  readonly waiting: number
  /** How many of those were submitted while a worker may have been waiting on the parent. */
  readonly nested: number
  /** Nothing is queued, running, or still to come from a batch. */
  readonly isDone: boolean
  /** Some of it will move without the parent doing anything. */
  readonly isLive: boolean
  assign(worker: Worker): Assignment
  dispatch(sendAhead: boolean): void
  /** Called at the end of each update, when it is safe to call the user's code. */
  announce(): void
  /** Returns whether there were any. */
  failWaiting(error: unknown): boolean
}
