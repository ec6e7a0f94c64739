import { inWorkers } from '../limits/count-limit.js'
import { NEVER } from '../support/alarm.js'
import { closedError, messageOf, PoolError } from '../support/errors.js'
import { Dispatcher } from '../tasks/dispatcher.js'
import { KeyedQueue } from '../tasks/keyed-queue.js'
import { RequestedTasks } from '../tasks/requested-tasks.js'
import { Scheduler } from '../tasks/scheduler.js'
import type { Consumed } from '../tasks/task.js'
import { TaskTracker } from '../tasks/task-tracker.js'
import type { Worker } from '../workers/worker.js'
import type { Workload } from '../workers/workload.js'
import { Deadlocks } from './deadlocks.js'
import type { PoolKind, PoolParts } from './pool-kind.js'
import { TaskSizing } from './task-sizing.js'

/** Callers wait while starts are put off, so a mended module is noticed within this time. */
const LONGEST_RESTART_DELAY = 1_000

/** Composes the parts that run tasks. */
export class TaskPoolKind implements PoolKind {
  static readonly restartPolicy = { longestDelay: LONGEST_RESTART_DELAY, isPerSlot: false }
  static readonly probation = { first: 0, later: 0 }
  readonly scheduler: Scheduler
  readonly #parts: PoolParts
  readonly #queue: KeyedQueue
  readonly #tracker: TaskTracker
  readonly #dispatcher: Dispatcher
  readonly #sizing: TaskSizing
  readonly #deadlocks: Deadlocks
  /** Whether, as of the last update, a worker may go from one task to the next with no update in between. */
  #isSteady = false

  constructor(parts: PoolParts) {
    const { context, workers, permits, restarts, size, updateNow, undoOnlyChange } = parts
    const queue = new KeyedQueue(workers)
    const requested = new RequestedTasks()
    const tracker = new TaskTracker(context, queue, requested)
    const firstTaskFinished = (): void => restarts.firstTaskFinished()
    const dispatcher = new Dispatcher({ context, workers, permits, queue, tracker, firstTaskFinished })
    const sizing = new TaskSizing(parts, {
      next: () => queue.peekShared()?.plan,
      createWorkload: (worker) => this.createWorkload(worker),
    })
    const limitedBy = (): string => this.#whyWaiting()
    this.#parts = parts
    this.#queue = queue
    this.#tracker = tracker
    this.#dispatcher = dispatcher
    this.#sizing = sizing
    this.#deadlocks = new Deadlocks(parts, { queue, requested, dispatcher, sizing, limitedBy })
    const refill = (): boolean => this.#isSteady && queue.size === 1 && dispatcher.refill()
    this.scheduler = new Scheduler({
      ...{ context, workers, permits, queue, tracker, dispatcher, updateNow },
      startOnFreedWorker: () => undoOnlyChange(refill),
      canGrow: () => !sizing.isAtMax && permits.wouldAllowWorker(),
      // A pool gets its turn at a shared limit only by having a task that waits there.
      canQueueForWorker: () => workers.all.length === 0 && size.max > 0,
      startFailure: () => (restarts.nextLaunchAt(0) > context.clock.now() ? restarts.lastFailure : undefined),
    })
  }

  get isDone(): boolean {
    if (this.#tracker.pending > 0) return false
    return this.#parts.context.isClosing() ? this.scheduler.batches.size === 0 : !this.holdsProcess()
  }

  update(time: number, isDeferred: boolean): void {
    this.scheduler.beforeUpdate()
    const awaitedSince = this.#parts.awaitedSince()
    if (awaitedSince !== NEVER) this.#cancelUnread(time, awaitedSince)
    const owesWorker = this.#sizing.beforeDispatch(time, this.#queued)
    const keyed = this.scheduler.isPaused ? 0 : this.#queue.keyed
    if (keyed > 0) this.#deadlocks.moveStuckKeys(time)
    // A worker that is sent jobs ahead never becomes free, and so would never give way.
    if (keyed > 0 || this.#queued > 0) this.#dispatcher.dispatch(time, isDeferred && !owesWorker)
    this.#sizing.resize(time, this.#queued)
    this.#deadlocks.update(time, this.#queued)
    const hasQueued = this.#queue.size + keyed > 0
    // Only a deferred update sends jobs ahead.
    if (!isDeferred && hasQueued) this.#parts.context.wake()
    this.#isSteady = !hasQueued && !owesWorker && this.#sizing.isSteady
    this.#dispatcher.forgetFreed()
  }

  afterUpdate(): void {
    this.scheduler.afterUpdate()
  }

  /** A stream or batch that waits for its consumer may have been dropped, so it does not hold the process. */
  holdsProcess(): boolean {
    let moving = this.#tracker.pending
    for (const batch of this.scheduler.batches) {
      if (batch.unreadSince === NEVER) return true
      moving -= batch.heldBack
    }
    return moving > 0 && (this.#queue.size > 0 || moving > this.#dispatcher.blockedStreams())
  }

  hasSurplus(): boolean {
    return this.#sizing.hasSurplus
  }

  holderWaits(): void {
    this.#deadlocks.holderWaits()
  }

  createWorkload(worker: Worker): Workload {
    for (const batch of this.scheduler.batches) batch.refill()
    const isOneShot = worker.generation.transport.takes === 'one'
    return this.#dispatcher.add(worker, isOneShot ? this.#queue.peekShared() : undefined)
  }

  failQueued(error: unknown): boolean {
    return this.#tracker.failQueued(error)
  }

  stop(all: boolean): void {
    this.scheduler.stop(all)
  }

  destroy(): void {
    this.scheduler.destroy()
  }

  idle(): Promise<void> {
    return this.#parts.context.until(() => this.isDone)
  }

  stats(): ReturnType<PoolKind['stats']> {
    return { ...this.#tracker.counts(), limitedBy: this.#tracker.queued > 0 ? this.#whyWaiting() : undefined }
  }

  /** Tasks that could start now if there were a worker. */
  get #queued(): number {
    return this.scheduler.isPaused ? 0 : this.#queue.size
  }

  /** A consumer that is gone would keep `close`, `reload` or `resize` waiting for ever, so it gets `stopTimeout`. */
  #cancelUnread(time: number, awaitedSince: number): void {
    const { context } = this.#parts
    const { stopTimeout } = context.settings
    const isClosing = context.isClosing()
    const tasks = this.#dispatcher.tasksOn((worker) => isClosing || worker.phase === 'draining')
    const streams = tasks.flatMap((task): Consumed[] => {
      const { sink } = task.plan
      return sink
        ? [{ unreadSince: sink.unreadSince, abort: (error) => this.#tracker.cancel(task, error) }]
        : []
    })
    for (const call of isClosing ? [...streams, ...this.scheduler.batches] : streams) {
      const dueAt = Math.max(call.unreadSince, awaitedSince) + stopTimeout
      if (dueAt > time) context.wakeAt(dueAt)
      else if (isClosing) call.abort(closedError('a call whose results were not being read was cancelled'))
      else {
        const message = `The stream was cancelled: a reload or resize waited for its worker, and nothing was read for stopTimeout (${stopTimeout} ms).`
        call.abort(new PoolError('ERR_POOL_TIMEOUT', message))
      }
    }
  }

  #whyWaiting(): string {
    const { context, workers, permits, restarts, size } = this.#parts
    const { isPaused, batches, transport } = this.scheduler
    if (isPaused) return 'the pool is paused'
    if (this.#queue.size === 0) {
      if (this.#queue.keyed > 0) return 'the worker that has their key is busy'
      if (this.#tracker.awaitingRetry.size > 0) return 'the delay before a retry'
      if ([...batches].some((batch) => batch.heldBack > 0)) return 'the consumer of a settle, which is behind'
      if (transport.takes === 'many' && transport.reportsStart) return 'a queue outside this process'
    }
    const refusal = permits.taskRefusal ?? permits.workerRefusal
    if (refusal !== undefined) return refusal
    if (restarts.nextLaunchAt(0) > context.clock.now()) {
      const cause = messageOf(restarts.lastFailure?.error ?? '')
      return `the wait before another start, as workers are failing. ${cause}`.trim()
    }
    if (workers.all.some((worker) => worker.state === 'starting')) return 'workers are starting'
    return size.max === NEVER ? 'the workers are busy' : `the pool's max of ${inWorkers(size.max)}`
  }
}
