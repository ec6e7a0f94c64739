import type { PoolOptions } from '../pool/options.js'
import type { AnyTasks, TaskMap } from './task-types.js'
import type { Job, ServerEvents, TaskEvents, TaskHandle, WorkerHandle } from './worker.js'

/** What core tells a transport about the worker to launch. */
export interface LaunchContext {
  /** Unique in the pool, from 1. */
  readonly id: number
  /** 0, 1, …; a replacement gets the slot of the worker it replaces. */
  readonly slot: number
  /** How many tasks the worker may be given to run at once. */
  readonly concurrency: number
  /** How long the worker gets between `stop()` and `kill()`. */
  readonly stopTimeout: number
  /** An older worker still holds this slot: report `held` and wait for `proceed()`. */
  readonly slotTaken: boolean
  /** A limit counts the worker's memory, so the worker should free what a task leaves behind. */
  readonly memoryLimited: boolean
}

interface TransportBase<Self, Changes> {
  /** Pool options that suit this transport. The user's own options win. */
  readonly defaults?: PoolOptions
  /** Pool and task options that this transport cannot honour, each with the reason. */
  readonly unsupported?: Readonly<Record<string, string>>
  /**
   * The transport for the workers of a `reload(changes)`. The pool keeps the new transport only if those workers
   * start.
   */
  revise?(changes: Changes | undefined): Self
  /** Called when a pool has closed and its workers are gone. Other pools may still use the transport. */
  dispose?(): void | Promise<void>
}

interface TakesTasks<Tasks extends TaskMap, Payload> {
  /** Carries the task types to the pool. Never set. */
  readonly types?: Tasks
  /**
   * Captures an input at the call, so that the task does not see the caller's later changes. A throw fails that
   * task.
   */
  prepare(input: unknown, name: string): Payload
  /**
   * As `prepare`, for a call through `proxy()`: the worker calls the function with these arguments and no context.
   * Without this method, `proxy()` throws.
   */
  prepareArguments?(args: readonly unknown[], name: string): Payload
  /** The result of a task that needs no worker, such as one whose output exists. A throw fails that task. */
  knownResult?(payload: Payload): { readonly value: unknown } | undefined
  /** The approximate bytes of a prepared input. Core uses the size to keep few large inputs in flight. */
  sizeOf?(payload: Payload): number
  /**
   * Workers also pause a stream when the sizes of its items have used up `byteCredit`. Otherwise a stream runs only
   * a few items ahead of its consumer, since the next items may be of any size.
   */
  readonly countsBytes?: boolean
}

/** A transport whose workers stay up and take many tasks. */
export interface WorkerTransport<Tasks extends TaskMap = AnyTasks, Payload = unknown, Changes = never>
  extends TransportBase<WorkerTransport<Tasks, Payload, Changes>, Changes>,
    TakesTasks<Tasks, Payload> {
  readonly takes: 'many'
  /**
   * Workers accept jobs behind the running one. They run them in order, report each outcome before the next
   * job starts, honour `startBy` and `haltOnFailure`, and have `recall()`.
   */
  readonly sendsAhead?: boolean
  /** Jobs wait in an external queue first, so a task's `timeout` starts when `started` is reported. */
  readonly reportsStart?: boolean
  /**
   * Starts a worker. No event may be reported before `launch` returns, and the worker must not hold the process
   * open.
   */
  launch(context: LaunchContext, events: TaskEvents): TaskHandle<Payload>
}

/** A transport that launches one worker for each task. */
export interface OneShotTransport<Tasks extends TaskMap = AnyTasks, Payload = unknown, Changes = never>
  extends TransportBase<OneShotTransport<Tasks, Payload, Changes>, Changes>,
    TakesTasks<Tasks, Payload> {
  readonly takes: 'one'
  /**
   * Starts a worker on `job`. No event may be reported before `launch` returns, and the worker must not hold the
   * process open.
   */
  launch(context: LaunchContext, events: TaskEvents, job: Job<Payload>): Omit<TaskHandle<Payload>, 'run'>
}

/** A transport whose workers take no tasks and are kept running. */
export interface ServerTransport<Changes = never> extends TransportBase<ServerTransport<Changes>, Changes> {
  readonly takes: 'none'
  /** Whether an old worker and its replacement can both serve a slot during a reload. */
  readonly sharesSlot: boolean
  /** A worker that answers no `ping()` for this long is killed and replaced. */
  readonly heartbeatTimeout?: number
  /**
   * Starts a worker. No event may be reported before `launch` returns, and the worker must not hold the process
   * open.
   */
  launch(context: LaunchContext, events: ServerEvents): WorkerHandle
}

/** A transport that makes a task pool. */
export type TaskTransport<Tasks extends TaskMap = AnyTasks, Payload = unknown, Changes = never> =
  WorkerTransport<Tasks, Payload, Changes> | OneShotTransport<Tasks, Payload, Changes>

/** How a pool reaches its workers. A transport reports facts; core makes every decision. */
export type Transport = TaskTransport<TaskMap> | ServerTransport
