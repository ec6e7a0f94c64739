import type { LimitPolicy } from '../limits/policy.js'
import type { ErrorClass } from '../tasks/error-classes.js'
import type { PoolWorker } from '../transport/worker.js'

/** Bytes, or text such as `'512MB'`. A KB is 1024 bytes. */
export type Size = number | string

/** When and how often a failed task runs again. */
export interface RetryOptions {
  /** Attempts after the first. */
  count: number
  /** The wait before the first retry, doubled for each later one up to 30 s; or a function that gives it. */
  delay?: number | ((attempts: number, error: unknown) => number) | undefined
  /** Which failures to retry. By default, all but those that would repeat, such as an unknown task. */
  when?: ((error: unknown, attempts: number) => boolean) | undefined
}

/** When a worker is replaced. A task pool does it between tasks; a server pool starts the new worker first. */
export interface RecycleOptions {
  /** After this many tasks. */
  tasks?: number | undefined
  /** When its process tree holds more than this. */
  rss?: Size | undefined
  /** At this age, less up to a tenth so that workers do not all restart together. */
  age?: number | undefined
}

/** Options that every pool takes. */
export interface ServerPoolOptions {
  /** Workers kept alive when idle. Default 0; for servers, one per CPU. */
  min?: number | undefined
  /** The most workers. Default: the global limit, which also caps this. */
  max?: number | undefined
  /** Sets both `min` and `max`. */
  size?: number | undefined
  recycle?: RecycleOptions | undefined
  /** Kill a worker whose process tree grows past this. */
  maxRss?: Size | undefined
  /** Limit policies, in addition to the global limit. */
  limits?: readonly LimitPolicy[] | undefined
  /** `false` takes this pool out of the global limit. Default `true`; for servers `false`. */
  globalLimit?: boolean | undefined
  /** How long a worker may take to become ready. Default 30 000. */
  startTimeout?: number | undefined
  /** How long a worker may take to stop before its tree is killed. Default 5 000; for servers 30 000. */
  stopTimeout?: number | undefined
  /** Close on SIGINT or SIGTERM, and destroy on a second signal. Default `false`; for servers `true`. */
  closeOnSignal?: boolean | undefined
  /** Answers a worker's `worker.request`. */
  onRequest?(message: unknown, worker: PoolWorker): unknown
}

/** Options of a task pool. Times are milliseconds. */
export interface PoolOptions extends ServerPoolOptions {
  /** How long an idle worker above `min` stays. Default 500, or ten times the worker's start-up if that is longer. */
  keepAlive?: number | undefined
  /** How long a cancelled task has to end before its worker is killed. Default 500. */
  cancelTimeout?: number | undefined
  /** Error classes. A thrown error of one, also as a `cause`, arrives as an instance of it. */
  errors?: readonly ErrorClass[] | undefined
  /** Tasks running at once in one worker. Default 1. */
  concurrency?: number | undefined
  /** How many tasks may wait for a worker before `run` rejects. */
  maxQueue?: number | undefined
  /** For each task, from when it starts running. */
  timeout?: number | undefined
  /** How often a failed task runs again. Default 0. */
  retries?: number | RetryOptions | undefined
}
