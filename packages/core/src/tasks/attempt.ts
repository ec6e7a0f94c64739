import { NEVER } from '../support/alarm.js'
import type { Linked } from '../support/list.js'
import type { Job } from '../transport/worker.js'
import type { ParentWait } from '../workers/workload.js'
import { costOf } from './send-ahead.js'
import type { Place, Plan, Task } from './task.js'
import type { TaskTimeout } from './task-timeout.js'

export interface AttemptOwner {
  cancel(attempt: Attempt, reason: unknown): void
  pull(attempt: Attempt, count: number, bytes: number): void
}

/**
 * The record that a `WorkerJobs` keeps of one job. A task can be cancelled before the worker answers, so the
 * attempt may outlive its task.
 */
export class Attempt implements Place, Linked<Attempt> {
  previous: Attempt | undefined = undefined
  next: Attempt | undefined = undefined
  readonly id: number
  readonly plan: Plan
  /** Finite for a job that was sent ahead. */
  readonly startBy: number
  readonly cost: number
  /** Undefined once nobody waits for the outcome. */
  task: Task | undefined
  startedAt = NEVER
  timeout: TaskTimeout | undefined = undefined
  /** Set when the job is cancelled: when its worker is killed. */
  killAt: number | undefined = undefined
  /** Since when the job has waited for a source in the parent. */
  waitingSince = NEVER
  /** Starts the delay of a retry that has to follow this attempt. */
  afterEnd: (() => void) | undefined = undefined
  readonly #owner: AttemptOwner

  constructor(owner: AttemptOwner, id: number, task: Task, startBy: number) {
    this.#owner = owner
    this.id = id
    this.plan = task.plan
    this.startBy = startBy
    this.cost = costOf(task)
    this.task = task
  }

  get hasStarted(): boolean {
    return this.startedAt !== NEVER
  }

  get isCancelled(): boolean {
    return this.killAt !== undefined
  }

  /** A task that will be retried does not end its `map`, so the jobs behind it may run. */
  get haltsOnFailure(): boolean {
    return this.plan.haltOnFailure && this.plan.retry === undefined
  }

  /** What the transport is given: plain data, so that it can be sent on as it is. */
  jobFor({ plan, payload, attempts }: Task): Job {
    return {
      id: this.id,
      name: plan.kind.name,
      payload,
      attempt: attempts + 1 + (plan.relay?.earlierAttempts ?? 0),
      priority: plan.priority,
      timeout: plan.timeout,
      credit: plan.sink?.firstCredit ?? 0,
      byteCredit: plan.sink?.firstByteCredit,
      startBy: this.startBy,
      haltOnFailure: this.haltsOnFailure,
    }
  }

  /** How the job waits on the parent, if it does. */
  parentWait(): ParentWait | undefined {
    const since = Math.min(this.plan.sink?.unreadSince ?? NEVER, this.waitingSince)
    if (this.task === undefined || since === NEVER) return undefined
    return { on: 'stream', since, openedAt: Math.min(this.startedAt, since) }
  }

  withdraw(_task: Task, reason: unknown): void {
    this.#owner.cancel(this, reason)
  }

  pull(count: number, bytes: number): void {
    this.#owner.pull(this, count, bytes)
  }
}
