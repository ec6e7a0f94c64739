import type { PoolContext } from '../pool/context.js'
import { channels } from '../support/channels.js'
import { PoolError } from '../support/errors.js'
import type { Timer } from '../support/timers.js'
import type { PoolWorker } from '../transport/worker.js'
import { restoreClasses } from './error-classes.js'
import { Histogram, type Timing } from './histogram.js'
import type { KeyedQueue } from './keyed-queue.js'
import type { RequestedTasks } from './requested-tasks.js'
import { unwatchSignal, watchSignal } from './signals.js'
import type { Place, Task } from './task.js'

export interface TaskCounts {
  queued: number
  running: number
  completed: number
  failed: number
  waitTime: Timing
  runTime: Timing
}

/** Follows each task from its submission to its one settlement, through any retries. */
export class TaskTracker {
  readonly #context: PoolContext
  readonly #queue: KeyedQueue
  readonly #requested: RequestedTasks
  readonly #waitTime = new Histogram()
  readonly #runTime = new Histogram()
  readonly #awaitingRetry = new Set<Task>()
  readonly #abort = (task: Task, reason: unknown): void => this.cancel(task, reason)
  /** For each task whose start has been published, which attempt that was. */
  readonly #published = new WeakMap<Task, number>()
  #submitted = 0
  #running = 0
  #completed = 0
  #failed = 0
  #retries = true

  constructor(context: PoolContext, queue: KeyedQueue, requested: RequestedTasks) {
    this.#context = context
    this.#queue = queue
    this.#requested = requested
  }

  /** Tasks that have not settled. */
  get pending(): number {
    return this.#submitted - this.#completed - this.#failed
  }

  /** Those of them that have not started. */
  get queued(): number {
    return this.pending - this.#running
  }

  /** Whether a task waits for a worker. A job that has been sent ahead already has one. */
  get hasWaiting(): boolean {
    return this.#queue.size > 0 || this.#queue.keyed > 0
  }

  get awaitingRetry(): ReadonlySet<Task> {
    return this.#awaitingRetry
  }

  counts(): TaskCounts {
    return {
      queued: this.queued,
      running: this.#running,
      completed: this.#completed,
      failed: this.#failed,
      waitTime: this.#waitTime.summary(),
      runTime: this.#runTime.summary(),
    }
  }

  open(task: Task): void {
    this.#count(task)
    this.#queue.add(task)
    this.#requested.add(task)
    const { signal } = task.plan
    if (signal !== undefined) watchSignal(signal, task, this.#abort)
    this.#publishQueued(task)
  }

  resolveAtOnce(task: Task, value: unknown): void {
    this.#count(task)
    this.#publishQueued(task)
    this.succeed(task, value, 0)
  }

  /** From now on a task that fails keeps its own error. */
  endRetries(): void {
    this.#retries = false
  }

  started(task: Task, worker: PoolWorker): void {
    this.#running++
    // A job that is next in line counts as started and may yet be handed back, but each attempt is published once.
    if (!channels.taskStart.hasSubscribers || this.#published.get(task) === task.attempts) return
    this.#published.set(task, task.attempts)
    this.#context.publish('taskStart', { ...describe(task), attempt: task.attempts + 1, worker })
  }

  /** A started task has left its worker. If it ran there, `startedAt` is when it began. */
  stopped(task: Task, startedAt: number | undefined): void {
    this.#running--
    if (startedAt !== undefined) this.#waitTime.record(startedAt - task.time)
  }

  recordRunTime(duration: number): void {
    this.#runTime.record(duration)
  }

  /** Queues a task again that a worker did not start. */
  handBack(task: Task): void {
    task.returns++
    this.#queue.add(task)
  }

  succeed(task: Task, value: unknown, duration: number): void {
    this.#completed++
    this.#close(task, duration, true, undefined)
    task.resolve(value, task)
  }

  /** Settles a task wherever it is, with no retry. */
  cancel(task: Task, reason: unknown): void {
    if (task.place === undefined) return
    task.place.withdraw(task, reason)
    this.#reject(task, reason, 0)
    this.#context.wake()
  }

  /**
   * An attempt has failed. If the task is to be retried, returns the function that starts the delay, to be
   * called once that attempt has really ended.
   */
  fail(task: Task, error: unknown, duration: number): (() => void) | undefined {
    const { retry, sink, group } = task.plan
    let outcome = error
    restoreClasses(error, this.#context.settings.errors)
    // The retry rule is the user's code and may cancel the task, so the task needs a place first.
    const startDelay = this.#awaitRetry(task)
    try {
      const delay =
        !this.#retries || group?.isCutShort || sink?.hasDelivered ? undefined : retry?.(error, task.attempts)
      if (delay !== undefined) return () => startDelay(delay)
    } catch (thrown) {
      outcome = thrown
    }
    if (!this.#awaitingRetry.delete(task)) return undefined
    if (outcome instanceof PoolError && !Object.isFrozen(outcome)) outcome.attempts ??= task.attempts
    this.#reject(task, outcome, duration)
    return undefined
  }

  /** Fails an attempt of each task that any worker could take. Returns whether there was one. */
  failQueued(error: unknown): boolean {
    // A retry with no delay is queued again at once, so all the tasks are taken out before any is failed.
    const taken: Place = { withdraw(): void {} }
    const tasks: Task[] = []
    for (let task = this.#queue.peekShared(); task !== undefined; task = this.#queue.peekShared()) {
      task.place?.withdraw(task, undefined)
      task.place = taken
      tasks.push(task)
    }
    for (const task of tasks) {
      if (task.place !== taken) continue
      task.attempts++
      this.fail(task, error, 0)?.()
    }
    return tasks.length > 0
  }

  #count(task: Task): void {
    task.order = ++this.#submitted
    task.time = this.#context.clock.now()
  }

  #publishQueued(task: Task): void {
    if (channels.taskQueued.hasSubscribers) this.#context.publish('taskQueued', describe(task))
  }

  #awaitRetry(task: Task): (delay: number) => void {
    const { clock, wake } = this.#context
    let timer: Timer | undefined
    const place: Place = {
      withdraw: () => {
        timer?.close()
        this.#awaitingRetry.delete(task)
      },
    }
    const requeue = (): void => {
      this.#awaitingRetry.delete(task)
      task.time = clock.now()
      task.returns = 0
      this.#queue.add(task)
      wake()
    }
    task.place = place
    this.#awaitingRetry.add(task)
    return (delay) => {
      if (task.place !== place) return
      if (delay === 0) requeue()
      else timer = clock.after(delay, requeue)
    }
  }

  #reject(task: Task, error: unknown, duration: number): void {
    this.#failed++
    this.#close(task, duration, false, error)
    task.reject(error, task)
  }

  #close(task: Task, duration: number, ok: boolean, error: unknown): void {
    task.place = task.payload = undefined
    task.time = duration
    this.#requested.delete(task)
    const { signal } = task.plan
    if (signal !== undefined) unwatchSignal(signal, task)
    if (!channels.taskEnd.hasSubscribers) return
    this.#context.publish('taskEnd', { ...describe(task), ok, error, attempts: task.attempts, duration })
  }
}

function describe({ order, plan }: Task): { id: number; name: string } {
  return { id: order, name: plan.kind.name }
}
