import type { PoolErrorFacts } from '../support/errors.js'

/** One attempt at a task, as a worker gets it. */
export interface Job<Payload = unknown> {
  /** Unique in its worker, from 1 and below 2^31. */
  readonly id: number
  /** The task's name; `'default'` for `pool.run`. */
  readonly name: string
  /** What `prepare` returned. */
  readonly payload: Payload
  /** 1 for the first attempt. */
  readonly attempt: number
  readonly priority: number
  /** Infinity for none. Core enforces the timeout; a worker that can outlive its pool should enforce it too. */
  readonly timeout: number
  /** For a stream, how many items the worker may report before a `pull`. 0 when one result is wanted. */
  readonly credit: number
  /** For a stream, how many bytes of items the worker may report before a `pull`. See `countsBytes`. */
  readonly byteCredit?: number | undefined
  /**
   * Finite for a job sent ahead: milliseconds on the `process.hrtime` clock after which the job must not start.
   * A worker returns an expired job, and every later job until a job comes whose `startBy` is Infinity.
   */
  readonly startBy: number
  /** If this job fails, the worker returns the jobs sent ahead, as on `recall()`. */
  readonly haltOnFailure: boolean
}

/** Resident memory of a worker's process tree, in bytes. */
export interface MemoryUse {
  readonly rss: number
  readonly peak: number
}

/** How a worker ended. */
export interface WorkerExit {
  readonly exitCode?: number | null
  readonly signal?: string | null
  /** The end of the worker's stderr. */
  readonly stderr?: string
  /** The error that kept the worker from starting or made it crash. Present even when `undefined` was thrown. */
  readonly error?: unknown
  readonly outOfMemory?: boolean
  /** None of the worker's unanswered jobs can have started, so core may run those jobs on another worker. */
  readonly idle?: boolean
}

/** What a worker was doing: a sentence for an error's message, and fields for the error. */
export interface WorkerDescription {
  readonly text: string
  readonly facts: Pick<PoolErrorFacts, 'command' | 'stdout' | 'stderr'>
}

/** What has crossed a worker's pipes. Core uses it to keep the parent's delays out of a task's `timeout`. */
export interface Traffic {
  /** The bytes read from the worker so far. */
  readonly bytesRead: number
  /** Whether input for the worker still waits in the parent, because the pipe is full. */
  readonly hasUnsent: boolean
  /** How many writes so far have found the pipe full. Such a write can start and end between two calls. */
  readonly queuedWrites?: number | undefined
  /** The job that has ended and whose outcome is partly read, where the transport can tell. */
  readonly finishing?: number | undefined
}

/** The answer to a request. */
export type Reply =
  { readonly ok: true; readonly value: unknown } | { readonly ok: false; readonly error: unknown }

/** One worker's lifetime. `stop` and `kill` are safe in every state, any number of times. */
export interface WorkerHandle {
  readonly pid?: number | undefined
  /** Asks the worker to finish and exit. */
  stop(): void
  /** Ends the worker and its descendants now. */
  kill(): void
  /** Delivers a message, in order with the jobs. Throws if the message cannot be serialized. */
  send?(message: unknown): void
  /** Delivers a request; the worker's answer is reported as `reply`. Throws if the message cannot be serialized. */
  request?(id: number, message: unknown): void
  /** Answers a reported `request`. Throws if the answer cannot be serialized. */
  reply?(id: number, reply: Reply): void
  /** The memory of the worker's process tree. Core calls this often, so it must be cheap. */
  memory?(): MemoryUse
  /** Stops or continues the worker's processes. Returns whether it could. `kill` must work on a paused worker. */
  setPaused?(isPaused: boolean): boolean
  /** The milliseconds of CPU that its live processes have used. With `setPaused`, it tells working from waiting. */
  cpuTime?(): number
  /** Describes the worker for the error that the pool raises when it times a task out or kills the worker. */
  describe?(): WorkerDescription
  /** Asks for a `pong` from the worker's event loop. */
  ping?(): void
  /** Tells a worker that reported `held` that its slot is free. */
  proceed?(): void
}

/** A worker that runs tasks. */
export interface TaskHandle<Payload = unknown> extends WorkerHandle {
  /** False if the worker's clock is not the pool's. It could not honour `startBy`, so no job is sent ahead to it. */
  readonly sharesClock?: boolean
  run(jobs: readonly Job<Payload>[]): void
  /** Asks a job to end. Unless its outcome or `returned` is reported soon, the worker is killed. */
  cancel?(id: number, reason: unknown): void
  /**
   * Adds to a stream's credit of items and of bytes. If a handle has no `pull`, a job's result is its stream's one
   * item.
   */
  pull?(id: number, count: number, bytes: number): void
  /** Called when a job with a `timeout` starts and a few times while it runs, so it must be cheap. */
  traffic?(): Traffic
  /** Asks for the jobs sent ahead, or with `reportsStart` those that have not started, to be `returned`. */
  recall?(): void
  /** Whether a cancelled job, which started at this time, has left processes behind. If so, core retires the worker. */
  hasDescendants?(since: number): boolean
}

/** What any worker reports. Call these as methods. */
export interface WorkerEvents {
  ready(): void
  message(message: unknown): void
  request(id: number, message: unknown): void
  reply(id: number, reply: Reply): void
  output(stream: 'stdout' | 'stderr', text: string): void
  /**
   * The worker asks to be replaced, as after a signal. It finishes its jobs, and then gets `stop()`. If it `hasFailed`,
   * its exit counts as a crash.
   */
  leaving(hasFailed?: boolean): void
  /** A debugger has attached or left. It may hold the worker at any time, so no deadline runs meanwhile. */
  debugged(isDebugged: boolean): void
  /** A fault that belongs to no task and that the worker survives. */
  error(error: unknown): void
  /** Exactly once and last, when the worker's whole process tree is gone. */
  exit(exit: WorkerExit): void
}

/** What a server's worker reports. */
export interface ServerEvents extends WorkerEvents {
  pong(): void
  /** An older worker still holds the slot, so this worker has paused its start-up until `proceed()`. */
  held(): void
  /**
   * After `stop()`, the worker has freed its slot, for example by closing its port. The worker may still be
   * draining.
   */
  released(): void
}

/** What a worker reports about its jobs. Each job ends in `result`, `failure`, `returned` or the exit. */
export interface JobEvents {
  /** For transports that declare `reportsStart`. */
  started(id: number): void
  /** `duration` is the time the job took in the worker, if that was measured; `size` the value's rough bytes. */
  result(id: number, value: unknown, duration?: number, size?: number): void
  failure(id: number, error: unknown, duration?: number, size?: number): void
  /** The job did not start and never will. */
  returned(id: number): void
  /** Settles the task while the job goes on occupying the worker until its `result`. */
  earlyResult(id: number, value: unknown): void
  /** One item of a stream, with its rough size in bytes. */
  item(id: number, value: unknown, size?: number): void
  progress(id: number, value: unknown): void
  /** The job starts or stops waiting for a source in the parent, such as a stream given as its stdin. */
  waiting(id: number, isWaiting: boolean): void
}

/** What a worker that runs tasks reports. */
export interface TaskEvents extends WorkerEvents, JobEvents {}

/** Where a worker is in its life. A draining worker finishes its tasks and takes no more. */
export type WorkerState = 'starting' | 'ready' | 'draining' | 'stopping' | 'exited'

/** Options of a request to a worker. */
export interface RequestOptions {
  /** Reject with `ERR_POOL_TIMEOUT` if there is no answer in this time. */
  timeout?: number | undefined
}

/** A worker as users and limit policies see it. */
export interface PoolWorker {
  readonly id: number
  /** 0, 1, …; survives restarts. */
  readonly slot: number
  readonly pid: number | undefined
  readonly state: WorkerState
  /** Whether a limit has paused its processes. */
  readonly paused: boolean
  /** Tasks that the worker has been given and has not finished. */
  readonly running: number
  /** Tasks that the worker has finished. */
  readonly tasks: number
  /** Resident bytes of its process tree; 0 if the transport cannot tell. */
  readonly rss: number
  /** The highest `rss` known. */
  readonly peakRss: number
  /** Sends a message, which arrives ahead of any task submitted later. */
  send(message: unknown): void
  /** Resolves with the answer of the worker's `onRequest` handler. */
  request<Answer = unknown>(message: unknown, options?: RequestOptions): Promise<Answer>
}
