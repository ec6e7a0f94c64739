import type { Linked } from '../support/list.js'
import type { Relay } from '../transport/relay.js'
import type { Job } from '../transport/worker.js'
import { costOf } from './send-ahead.js'
import type { Kind, Place, Task } from './task.js'

export interface AttemptOwner {
  abandon(attempt: Attempt, reason: unknown): void
  pull(attempt: Attempt, count: number): void
}

/** A job in a worker's hands. It outlives its task when that is cancelled before the worker answers. */
export class Attempt implements Place, Linked<Attempt> {
  previous: Attempt | undefined = undefined
  next: Attempt | undefined = undefined
  readonly id: number
  readonly relay: Relay | undefined
  readonly credit: number
  readonly startBy: number
  readonly haltOnFailure: boolean
  readonly kind: Kind
  readonly cost: number
  /** Undefined once nobody waits for the outcome. */
  task: Task | undefined
  /** Infinity until it has started. */
  startedAt = Number.POSITIVE_INFINITY
  /** When it times out or, once cancelled, when its worker is killed. */
  deadline = Number.POSITIVE_INFINITY
  cancelled = false
  /** Items that a stream may still report. */
  creditLeft: number
  /** Starts the wait for a retry that has to follow this attempt. */
  afterEnd: (() => void) | undefined = undefined
  readonly #owner: AttemptOwner

  constructor(owner: AttemptOwner, id: number, task: Task, startBy: number) {
    const { plan } = task
    this.#owner = owner
    this.id = id
    this.relay = plan.relay
    this.credit = this.creditLeft = plan.sink?.firstCredit ?? 0
    this.startBy = startBy
    this.haltOnFailure = plan.haltOnFailure && plan.retry === undefined
    this.kind = plan.kind
    this.cost = costOf(task)
    this.task = task
  }

  /** What the transport is told: plain data, so that it can be sent on as it is. */
  jobFor({ plan, payload, attempts }: Task): Job {
    return {
      id: this.id,
      name: plan.kind.name,
      payload,
      attempt: attempts + 1 + (plan.relay?.earlierAttempts ?? 0),
      priority: plan.priority,
      timeout: plan.timeout,
      credit: this.credit,
      startBy: this.startBy,
      haltOnFailure: this.haltOnFailure,
    }
  }

  get hasStarted(): boolean {
    return this.startedAt !== Number.POSITIVE_INFINITY
  }

  get isPaused(): boolean {
    return this.credit > 0 && this.creditLeft <= 0
  }

  withdraw(_task: Task, reason: unknown): void {
    this.#owner.abandon(this, reason)
  }

  pull(count: number): void {
    this.#owner.pull(this, count)
  }
}
