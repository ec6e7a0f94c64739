import type { PoolContext } from '../pool/context.js'
import type { Settings } from '../pool/settings.js'
import { NEVER } from '../support/alarm.js'
import { closedError, PoolError } from '../support/errors.js'
import type { TaskTransport } from '../transport/transport.js'
import { Attempt } from './attempt.js'
import { Capacity, type CapacityParts } from './capacity.js'
import type { Dispatcher } from './dispatcher.js'
import type { KeyedQueue } from './keyed-queue.js'
import type { Consumed, Task, TaskKind } from './task.js'
import type { TaskTracker } from './task-tracker.js'

/**
 * Task names can come from outside, as from a request's path, so only this many are remembered: more than a module
 * exports.
 */
const MOST_KINDS = 1_000

/** A `map` or `settle` that has not ended. */
export interface OpenBatch extends Consumed {
  /** Its tasks that wait for its consumer to catch up. */
  readonly heldBack: number
  refill(): void
  /** Starts no more tasks, and ends with `error` if inputs are left. */
  cutShort(error: unknown): void
}

interface Parts extends CapacityParts {
  readonly queue: KeyedQueue
  updateNow(): void
  /** Gives the only queued task to a worker that has just finished one. Returns false if an update has to decide. */
  startOnFreedWorker(): boolean
  /** The error of the last start, for as long as no other start may be tried. */
  startFailure(): { readonly error: unknown } | undefined
}

function stoppedError(attempts: number): PoolError {
  const what = attempts === 0 ? 'this task did not run' : 'this task was not retried after it failed'
  return Object.assign(closedError(what), { attempts })
}

/** What the calls of a task pool use: it lets tasks in, and stops letting them in. */
export class Scheduler {
  readonly capacity: Capacity
  readonly #parts: Parts
  readonly #context: PoolContext
  readonly #queue: KeyedQueue
  readonly #tracker: TaskTracker
  readonly #dispatcher: Dispatcher
  readonly #batches = new Set<OpenBatch>()
  readonly #kinds = new Map<string, TaskKind>()
  #state: 'running' | 'paused' | 'stopped' | 'destroyed' = 'running'
  /** Tasks wait that no worker is coming for, so until the next update a new task needs no update of its own. */
  #isSaturated = false
  #wasFull = false

  constructor(parts: Parts) {
    this.#parts = parts
    this.#context = parts.context
    this.#queue = parts.queue
    this.#tracker = parts.tracker
    this.#dispatcher = parts.dispatcher
    this.capacity = new Capacity(parts, () => this.isPaused)
  }

  get settings(): Settings {
    return this.#context.settings
  }

  get transport(): TaskTransport {
    return this.#parts.workers.generation.transport as TaskTransport
  }

  get batches(): ReadonlySet<OpenBatch> {
    return this.#batches
  }

  /** A closing pool has to finish its queue, so it is never paused. */
  get isPaused(): boolean {
    return this.#state === 'paused' && !this.#context.isClosing()
  }

  /** A producer that has seen a full queue is sure to get a 'drain'. */
  needsDrain(): boolean {
    const { isFull } = this.capacity
    this.#wasFull ||= isFull
    return isFull
  }

  setPaused(isPaused: boolean): void {
    if (this.#state === 'stopped' || this.#state === 'destroyed') return
    this.#state = isPaused ? 'paused' : 'running'
    if (this.isPaused) this.#dispatcher.recallAll()
    this.#isSaturated = false
    this.#context.wake()
  }

  now(): number {
    return this.#context.clock.now()
  }

  nextTurn(callback: () => void): void {
    this.#context.clock.nextTurn(callback)
  }

  kindOf(name: string): TaskKind {
    let kind = this.#kinds.get(name)
    if (kind === undefined) {
      if (this.#kinds.size >= MOST_KINDS) this.#kinds.clear()
      kind = { name, cost: NEVER }
      this.#kinds.set(name, kind)
    }
    return kind
  }

  /** Throws if the pool takes no new calls. */
  checkOpen(): void {
    if (this.#context.isClosing()) throw closedError('it takes no more tasks')
  }

  /** Throws `error` if workers failed to start with it and the next start is still being put off. */
  rethrowStartFailure(error: unknown): void {
    const failure = this.#parts.startFailure()
    if (failure !== undefined && failure.error === error) throw error
  }

  /** Takes the task's own copy of its input, or throws. Returns the result if the task needs no worker. */
  capture(task: Task, input: unknown): { readonly value: unknown } | undefined {
    return this.#accept(task, input, this.transport.prepare(input, task.plan.kind.name))
  }

  /** As `capture`, for the arguments of a call through `proxy()`. */
  captureArguments(task: Task, args: readonly unknown[]): { readonly value: unknown } | undefined {
    return this.#accept(task, args, this.transport.prepareArguments?.(args, task.plan.kind.name))
  }

  /** Settles a task whose result is known without a worker. */
  resolve(task: Task, value: unknown): void {
    this.#tracker.resolveAtOnce(task, value)
  }

  /** Queues a single call's task, or throws if the task is refused. */
  submit(task: Task, known?: { readonly value: unknown }): void {
    this.checkOpen()
    task.plan.signal?.throwIfAborted()
    if (known !== undefined) {
      this.resolve(task, known.value)
      return
    }
    if (this.capacity.isFull) this.#parts.updateNow()
    if (this.capacity.isFull) {
      const message = `The queue is full (maxQueue is ${this.settings.maxQueue}). Wait for 'drain' while pool.needsDrain is true.`
      throw new PoolError('ERR_POOL_QUEUE_FULL', message)
    }
    task.plan.relay?.queued(() => this.#withdraw(task))
    this.enqueue(task)
  }

  /** Queues a task that has been accepted. */
  enqueue(task: Task): void {
    this.#tracker.open(task)
    if (this.#state === 'destroyed') this.#tracker.cancel(task, closedError('this task did not run'))
    this.#dispatcher.recallBelow(task.plan.priority)
    // The caller may go on to block, so a free worker starts now. Tasks for busy workers are sent together later.
    if (!this.#isSaturated && !this.#parts.startOnFreedWorker()) {
      if (this.capacity.hasPlace) this.#parts.updateNow()
      else this.#isSaturated = true
    }
    if (this.#isSaturated || this.#queue.size > 0 || task.plan.bucket !== undefined) this.#context.wake()
    this.#wasFull ||= this.capacity.isFull
  }

  /** Queues a task that its batch had held back. */
  release(task: Task): void {
    this.#queue.release(task)
    this.#context.wake()
  }

  /** Takes back the jobs that have not started, so that a batch can hold its own back. */
  recall(): void {
    this.#dispatcher.recallAll()
  }

  cancel(task: Task, reason: unknown): void {
    this.#tracker.cancel(task, reason)
  }

  setBatchOpen(batch: OpenBatch, isOpen: boolean): void {
    if (isOpen) this.#batches.add(batch)
    else this.#batches.delete(batch)
    this.#context.wake()
  }

  /** A stream or a batch has begun to wait for its consumer. */
  consumerBehind(): void {
    this.#parts.permits.waitChanged()
  }

  wake(): void {
    this.#context.wake()
  }

  /** A task that a worker hands back to a stopped pool is rejected before it can be given to another. */
  beforeUpdate(): void {
    if (this.#state !== 'stopped' || this.#tracker.queued === 0) return
    // Tasks share their errors, since a stack trace for each of a million would take seconds.
    const errors: PoolError[] = []
    this.#rejectWaiting(({ attempts }) => {
      errors[attempts] ??= stoppedError(attempts)
      return errors[attempts]
    })
  }

  /** To be called at the end of each update, when it is safe to call the user's code. */
  afterUpdate(): void {
    this.#isSaturated = this.#queue.size > 0 && this.capacity.unplaced > 0
    const wasFull = this.#wasFull
    this.#wasFull = this.capacity.isFull
    if (wasFull && !this.#wasFull) this.#context.emit('drain')
  }

  /** Cuts the batches short, and with `all` rejects the other tasks that have not started. */
  stop(all: boolean): void {
    if (this.#state === 'destroyed') return
    if (all) {
      this.#state = 'stopped'
      this.#tracker.endRetries()
    }
    const error = closedError('the batch was cut short, and its remaining inputs did not run')
    for (const batch of this.#batches) batch.cutShort(error)
    this.#dispatcher.recallAll()
    this.beforeUpdate()
  }

  /** Rejects every task. */
  destroy(): void {
    const error = closedError('this task was cancelled')
    this.#state = 'destroyed'
    for (const batch of this.#batches) batch.abort(error)
    this.#rejectWaiting(() => error)
    for (const task of this.#dispatcher.tasksOn(() => true)) this.cancel(task, error)
  }

  #accept(task: Task, input: unknown, payload: unknown): { readonly value: unknown } | undefined {
    const { transport } = this
    task.payload = payload
    if (transport.sizeOf !== undefined) task.inputSize = transport.sizeOf(payload)
    if (transport.takes === 'one' || task.plan.onProgress) task.input = input
    return transport.knownResult?.(payload)
  }

  #rejectWaiting(errorOf: (task: Task) => unknown): void {
    for (let task = this.#queue.any; task !== undefined; task = this.#queue.any)
      this.cancel(task, errorOf(task))
    for (const task of this.#tracker.awaitingRetry) this.cancel(task, errorOf(task))
  }

  #withdraw(task: Task): boolean {
    if (task.place === undefined || task.place instanceof Attempt || task.attempts > 0) return false
    this.cancel(task, new DOMException('The task was withdrawn before it started.', 'AbortError'))
    return true
  }
}
