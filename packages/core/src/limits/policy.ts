import type { MemoryUse, PoolWorker } from '../transport/worker.js'

/** A pool as a limit policy sees it. The object is the same in every call, so it can key a WeakMap. */
export interface LimitedPool {
  /** Whether its workers take many tasks, one, or none. */
  readonly takes: 'many' | 'one' | 'none'
  readonly concurrency: number
  /** One sample of a worker's `rss` and `peakRss`. */
  memoryOf(worker: PoolWorker): MemoryUse
  /** The milliseconds of CPU that a worker's live processes have used; 0 if the transport cannot tell. */
  cpuTimeOf(worker: PoolWorker): number
  /** Stops a worker's processes, where the transport can. `reason` completes "paused by …" in `limitedBy`. */
  pause(worker: PoolWorker, reason: string): void
  resume(worker: PoolWorker): void
  /** Gives the pool an 'error' event. */
  report(error: unknown, worker?: PoolWorker): void
}

/** A task as a limit policy sees it. */
export interface LimitedTask {
  /** The call's `weight` option. */
  readonly weight: number | undefined
}

/**
 * Decides when work may start. Every member is optional. A `check` method returns why not, in words for
 * `stats().limitedBy`, or `undefined` to allow; it is called often and must not count anything.
 * Core asks again whenever a worker or task of a sharing pool ends, and sees that pools take turns.
 */
export interface LimitPolicy {
  /** Its pools may send tiny tasks ahead, which `taskStarted` and `taskEnded` then do not see. */
  readonly skipsTinyTasks?: boolean
  /** Its pools' workers free what a task leaves behind before they take the next. */
  readonly limitsMemory?: boolean
  /** May this pool launch another worker? `task` is the next in the queue, if the worker is for one. */
  checkWorker?(pool: LimitedPool, task?: LimitedTask): string | undefined
  /** May a task start on this worker? Without one: is it worth launching a worker for a task now? */
  checkTask?(pool: LimitedPool, worker: PoolWorker | undefined, task?: LimitedTask): string | undefined
  /** Whether a worker of this pool should leave when its task ends, besides those that are leaving already. */
  isExceeded?(pool: LimitedPool): boolean
  workerStarted?(worker: PoolWorker, pool: LimitedPool): void
  /** The worker's whole process tree is gone. */
  workerExited?(worker: PoolWorker, pool: LimitedPool): void
  /** A policy with this or `taskEnded` sees each start as it happens, so its pools send no tasks ahead. */
  taskStarted?(worker: PoolWorker, pool: LimitedPool, task: LimitedTask): void
  taskEnded?(worker: PoolWorker, pool: LimitedPool, task: LimitedTask, succeeded: boolean): void
  /** Call `changed` when an answer changes for any other reason. Returns a function that ends the watch. */
  watch?(changed: () => void): () => void
}
