import type { LaunchContext } from '../transport/transport.js'
import type { WorkerExit } from '../transport/worker.js'

/** A fake worker, as a test sees and steers it. */
export interface FakeWorker extends LaunchContext {
  /** What `reload` had been given when it was launched, oldest first. */
  readonly changes: readonly unknown[]
  /** The messages that it has received. */
  readonly messages: readonly unknown[]
  readonly exited: boolean
  /** The resident bytes that it reports. */
  rss: number
  /** From now on it hears nothing and reports nothing, like a process in a busy loop. `kill` still works. */
  freeze(): void
  /** Exits now, by default with code 1. What it has reported already arrives first. */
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

/** What the workers of a fake transport do. A hook that returns a promise takes that long. */
export interface FakeScript {
  /** The worker is ready when this has finished. A throw is a failure to start. */
  onStart?(worker: FakeWorker): unknown
  /** The worker exits when this has finished. */
  onStop?(worker: FakeWorker): unknown
  onMessage?(message: unknown, worker: FakeWorker): void
  /** Answers the pool's requests. */
  onRequest?(message: unknown, worker: FakeWorker): unknown
}

/** The script of a fake transport, with what it declares. */
export interface FakeOptions extends FakeScript {
  takes?: 'many' | 'one' | 'none'
  tasks?: FakeTasks
  sendsAhead?: boolean
  reportsStart?: boolean
  sharesSlot?: boolean
  heartbeatTimeout?: number
}
