import type { LaunchContext } from '../transport/transport.js'
import type { WorkerExit } from '../transport/worker.js'

/** A fake worker, as a test inspects and controls it. */
export interface FakeWorker extends LaunchContext {
  /** The arguments of the `reload` calls that led to this worker, oldest first. */
  readonly changes: readonly unknown[]
  /** The messages that the worker has received. */
  readonly messages: readonly unknown[]
  readonly exited: boolean
  /** The resident bytes that the worker reports. */
  rss: number
  /** The milliseconds of CPU that it reports. */
  cpuTime: number
  /** Whether the pool has paused it. Its tasks run on unless they await `whilePaused()`. */
  readonly paused: boolean
  whilePaused(): Promise<void>
  /** From now on the worker receives nothing and reports nothing, like a process in a busy loop. `kill` still works. */
  freeze(): void
  /** Exits now, by default with code 1. Events that the worker has already reported arrive before the exit. */
  crash(exit?: WorkerExit): void
  /** Sends a message to the pool. */
  send(message: unknown): void
  /** Asks the pool's `onRequest`. */
  request(message: unknown): Promise<unknown>
}

/** The second argument of a fake task. */
export interface FakeTaskContext {
  readonly signal: AbortSignal
  readonly attempt: number
  readonly worker: FakeWorker
  progress(value: unknown): void
}

/** Task functions by name, as a worker module would export them. */
export type FakeTasks = Record<string, (input: never, context: FakeTaskContext) => unknown>

/** What the workers of a fake transport do. If a hook returns a promise, the worker waits for the promise. */
export interface FakeScript {
  /** The worker is ready when this hook has finished. A throw is a failure to start. */
  onStart?(worker: FakeWorker): unknown
  /** The worker exits when this hook has finished. */
  onStop?(worker: FakeWorker): unknown
  onMessage?(message: unknown, worker: FakeWorker): void
  /** Answers the pool's requests. */
  onRequest?(message: unknown, worker: FakeWorker): unknown
}

/** The hooks of a fake transport, with its tasks and the capabilities that it declares. */
export interface FakeOptions extends FakeScript {
  takes?: 'many' | 'one' | 'none'
  tasks?: FakeTasks
  sendsAhead?: boolean
  reportsStart?: boolean
  sharesSlot?: boolean
  heartbeatTimeout?: number
}
