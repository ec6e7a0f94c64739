/** The second argument of a task. */
export interface TaskContext {
  /** Fires when the task is aborted or times out. A task that does not end soon after has its worker killed. */
  readonly signal: AbortSignal
  /** Sends a value to the call's `onProgress`. */
  readonly progress: (value: unknown) => void
  /** 1 for the first attempt. */
  readonly attempt: number
}

/** The worker that this code runs in. */
export interface Worker {
  /** Unique in the pool, from 1; 0 outside a pool. */
  readonly id: number
  /** 0, 1, …; a replacement gets the slot of the worker it replaces. */
  readonly slot: number
  /** A copy of the transport's `config` option. */
  readonly config: unknown
  /** Runs `hook` once the module has loaded. The worker is ready when it resolves, and fails if it throws. */
  onStart(hook: () => unknown): void
  /** Runs `hook` before the worker exits gracefully. The hook has until `stopTimeout`. */
  onStop(hook: () => unknown): void
  /** Sends a message to the pool's 'message' event. */
  send(message: unknown): void
  /** Listens to the parent's `send` and `broadcast`. Returns a function that stops listening. */
  onMessage<Message = unknown>(listener: (message: Message) => void): () => void
  /** Resolves with the answer of the pool's `onRequest`. With `timeout`, rejects if none comes in that time. */
  request<Answer = unknown>(message: unknown, options?: { timeout?: number | undefined }): Promise<Answer>
  /** Sets the function that answers the parent's `request`. */
  onRequest<Message = unknown>(handler: (message: Message) => unknown): void
  /** Rejects the running task with `error` and ends the process; the pool replaces it. */
  fatal(error: unknown): never
}

/** The global under which the runtime stores `worker`, so that every copy of this package finds the same object. */
export const workerKey = Symbol.for('@pool/worker')

/** The global that tells which of the workers in the parent's own process the running code belongs to. */
export const inProcessKey = Symbol.for('@pool/worker/in-process')

/** The globals that the runtime sets. */
export interface WorkerGlobals {
  [workerKey]?: Worker
  [inProcessKey]?: { getStore(): Worker | undefined }
}
