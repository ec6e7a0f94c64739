import type { PoolWorker } from '../transport/worker.js'

/** A pool as a limit policy sees it. The object is the same in every call, so it can key a WeakMap. */
export interface LimitedPool {
  /** Whether its workers take many tasks, one, or none. */
  readonly takes: 'many' | 'one' | 'none'
  readonly concurrency: number
}

/**
 * Decides when work may start. Every member is optional. A `check` method returns why not, in words for
 * `stats().limitedBy`, or `undefined` to allow; it is called often and must not count anything.
 * Core asks again whenever a worker or task of a sharing pool ends, and sees that pools take turns.
 */
export interface LimitPolicy {
  /** May this pool launch another worker? */
  checkWorker?(pool: LimitedPool): string | undefined
  /** May a task start on this worker? Without one: is it worth launching a worker for a task now? */
  checkTask?(pool: LimitedPool, worker: PoolWorker | undefined): string | undefined
  /** Whether a worker of this pool should leave when its task ends, besides those that are leaving already. */
  isExceeded?(pool: LimitedPool): boolean
  workerStarted?(worker: PoolWorker, pool: LimitedPool): void
  /** The worker's whole process tree is gone. */
  workerExited?(worker: PoolWorker, pool: LimitedPool): void
  /** A policy with this or `taskEnded` sees each start as it happens, so its pools send no tasks ahead. */
  taskStarted?(worker: PoolWorker, pool: LimitedPool): void
  taskEnded?(worker: PoolWorker, pool: LimitedPool): void
  /** Call `changed` when an answer changes for any other reason. Returns a function that ends the watch. */
  watch?(changed: () => void): () => void
}
