import type { Linked } from '../support/list.js'
import type { Relay } from '../transport/relay.js'
import type { RetryRule } from './retries.js'

/** What the pool has learnt about the tasks of one name. */
export interface Kind {
  readonly name: string
  /** A running mean of their milliseconds in a worker; Infinity until one has finished. */
  cost: number
}

/** Takes the items of a stream. */
export interface ItemSink {
  /** Items that the worker may report before the first `pull`. */
  readonly firstCredit: number
  /** Once an item is out, another attempt would repeat it. */
  readonly hasDelivered: boolean
  push(item: unknown, size: number): void
}

/** How to run a task. All the tasks of a batch share one. */
export interface Plan {
  readonly kind: Kind
  readonly timeout: number
  readonly retry: RetryRule | undefined
  readonly priority: number
  /** The hash of its `key`. */
  readonly bucket: number | undefined
  readonly signal: AbortSignal | undefined
  readonly onProgress: ((value: unknown) => void) | undefined
  readonly haltOnFailure: boolean
  readonly sink: ItemSink | undefined
  readonly relay: Relay | undefined
}

/** Where an unsettled task is: a queue, a worker, or the wait before a retry. */
export interface Place {
  /** Takes the task out because it has been settled from outside. */
  withdraw(task: Task, reason: unknown): void
  /** Lets a running stream go on by `count` items. */
  pull?(count: number): void
}

export type Settle = (outcome: unknown, task: Task) => void

/** One call's work. A million may be queued, so it holds as little as it can. */
export class Task implements Linked<Task> {
  previous: Task | undefined = undefined
  next: Task | undefined = undefined
  /** Undefined once it has settled. */
  place: Place | undefined = undefined
  /** Its position among all the pool's tasks. */
  order = 0
  /** When it was queued; once it has settled, how long its last attempt ran. */
  time = 0
  attempts = 0
  /** How often a worker handed it back. */
  returns = 0
  /** Its position among its batch's inputs, and among those under way. */
  index = 0
  slot = 0
  /** Kept only where someone will ask for it. */
  input: unknown = undefined
  payload: unknown = undefined
  /** The bytes of its payload and of its result, where the transport tells. */
  inputSize = 0
  outputSize = 0
  readonly plan: Plan
  readonly resolve: Settle
  readonly reject: Settle

  constructor(plan: Plan, resolve: Settle, reject: Settle) {
    this.plan = plan
    this.resolve = resolve
    this.reject = reject
  }
}
