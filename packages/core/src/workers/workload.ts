import type { Job, JobEvents, WorkerExit } from '../transport/worker.js'

/** One way in which a worker waits on the parent. */
export interface ParentWait {
  /**
   * `'stream'`: a consumer that is not asking for an item, or a source such as stdin that has nothing yet.
   * `'task'`: a request whose handler has submitted a task that has not settled. `'request'`: any other request.
   */
  readonly on: 'stream' | 'task' | 'request'
  readonly since: number
  /** When the stream or the request began. A task from before that time is seldom the one that it waits for. */
  readonly openedAt: number
}

/** A worker's jobs, as the rest of the pool sees them. A server has none. */
export interface Workload extends JobEvents {
  /** The jobs that the worker holds, whether running or sent ahead. */
  readonly running: number
  readonly finished: number
  /** When the worker's last job ended; undefined before the first. */
  readonly lastEndAt: number | undefined
  /** The job of a one-shot worker, and its task's input. */
  readonly onlyJob: { readonly job: Job; readonly input: unknown } | undefined
  /** One entry for each job that waits on the parent. */
  waits(): ParentWait[]
  workerReady(): void
  workerResumed(): void
  /** The worker takes no more tasks. */
  workerLeaving(): void
  /** Ends the jobs. Returns whether a task explains the exit or was given its error. */
  workerExited(exit: WorkerExit, failure: () => unknown): boolean
}
