import { channels } from '../support/channels.js'
import { LONGEST_TIMER, now } from '../support/clock.js'
import { PoolError } from '../support/errors.js'
import type { PoolWorker } from '../transport/worker.js'
import type { Supervisor } from '../workers/supervisor.js'
import { Histogram } from './histogram.js'
import { Lanes } from './lanes.js'
import { type Abortable, unwatchSignal, watchSignal } from './signals.js'
import type { Place, Task } from './task.js'

/** This pool's tasks under one signal. */
interface SignalGroup extends Abortable {
  readonly tasks: Set<Task>
}

const announced = new WeakMap<Task, number>()

/** Follows each task from its submission to its one settlement, through any retries. */
export class Ledger {
  readonly lanes: Lanes
  readonly waitTime = new Histogram()
  readonly runTime = new Histogram()
  /** Tasks that have not settled. */
  pending = 0
  /** Those of them that have started. */
  running = 0
  completed = 0
  failed = 0
  /** Tasks that wait to be retried. */
  readonly delayed = new Set<Task>()
  readonly #pool: Supervisor
  readonly #groups = new Map<AbortSignal, SignalGroup>()
  #lastOrder = 0

  constructor(pool: Supervisor) {
    this.#pool = pool
    this.lanes = new Lanes(() => pool.workers)
  }

  open(task: Task, mayBeNested: boolean): void {
    this.pending++
    task.order = ++this.#lastOrder
    task.time = now()
    this.lanes.add(task, mayBeNested)
    const { signal } = task.plan
    if (signal !== undefined) this.#groupOf(signal).tasks.add(task)
    if (channels.taskQueued.hasSubscribers) channels.taskQueued.publish(this.#describe(task))
  }

  announceStart(task: Task, worker: PoolWorker): void {
    // A job that is next in line counts as started, and may yet be handed back.
    if (!channels.taskStart.hasSubscribers || announced.get(task) === task.attempts) return
    announced.set(task, task.attempts)
    channels.taskStart.publish({ ...this.#describe(task), attempt: task.attempts + 1, worker })
  }

  succeed(task: Task, value: unknown, duration: number): void {
    this.completed++
    this.#close(task, duration, true, undefined)
    task.resolve(value, task)
  }

  /** Settles a task wherever it is, with no retry. */
  cancel(task: Task, reason: unknown): void {
    if (task.place === undefined) return
    task.place.withdraw(task, reason)
    this.#reject(task, reason, 0)
    this.#pool.wake()
  }

  /**
   * An attempt has failed. If the task is to be retried, returns the function that starts its wait, to be
   * called once that attempt has really ended.
   */
  fail(task: Task, error: unknown, duration: number): (() => void) | undefined {
    const { retry, sink } = task.plan
    let outcome = error
    // The rule is the user's code, which may cancel the task, so the task needs a place first.
    const wait = this.#delay(task)
    try {
      const delay = sink?.hasDelivered ? undefined : retry?.(error, task.attempts)
      if (delay !== undefined) return () => wait.begin(delay)
    } catch (thrown) {
      outcome = thrown
    }
    if (!this.delayed.delete(task)) return undefined
    if (outcome instanceof PoolError && !Object.isFrozen(outcome)) outcome.attempts ??= task.attempts
    this.#reject(task, outcome, duration)
    return undefined
  }

  #delay(task: Task): { begin(delay: number): void } {
    let timer: NodeJS.Timeout | undefined
    const place: Place = {
      withdraw: () => {
        clearTimeout(timer)
        this.delayed.delete(task)
      },
    }
    const requeue = (): void => {
      if (task.place !== place) return
      this.delayed.delete(task)
      task.time = now()
      task.returns = 0
      this.lanes.add(task, true)
      this.#pool.wake()
    }
    task.place = place
    this.delayed.add(task)
    return {
      begin: (delay) => {
        if (delay === 0) requeue()
        else if (task.place === place) timer = setTimeout(requeue, Math.min(delay, LONGEST_TIMER))
      },
    }
  }

  #reject(task: Task, error: unknown, duration: number): void {
    this.failed++
    this.#close(task, duration, false, error)
    task.reject(error, task)
  }

  #close(task: Task, duration: number, ok: boolean, error: unknown): void {
    this.pending--
    task.place = task.payload = undefined
    task.time = duration
    const { signal } = task.plan
    if (signal !== undefined) this.#leaveGroup(signal, task)
    if (!channels.taskEnd.hasSubscribers) return
    channels.taskEnd.publish({ ...this.#describe(task), ok, error, attempts: task.attempts, duration })
  }

  #groupOf(signal: AbortSignal): SignalGroup {
    let group = this.#groups.get(signal)
    if (group === undefined) {
      const tasks = new Set<Task>()
      const abort = (reason: unknown): void => {
        for (const task of tasks) this.cancel(task, reason)
      }
      group = { tasks, abort }
      this.#groups.set(signal, group)
      watchSignal(signal, group)
    }
    return group
  }

  #leaveGroup(signal: AbortSignal, task: Task): void {
    const group = this.#groups.get(signal)
    if (group === undefined || !group.tasks.delete(task) || group.tasks.size > 0) return
    this.#groups.delete(signal)
    unwatchSignal(signal, group)
  }

  #describe(task: Task): { pool: object; id: number; name: string } {
    return { pool: this.#pool.announcer.pool, id: task.order, name: task.plan.kind.name }
  }
}
