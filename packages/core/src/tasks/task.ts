import type { Linked } from '../support/list.js'
import type { Relay } from '../transport/relay.js'
import type { RetryRule } from './retries.js'

/** What the pool has learnt about the tasks of one name. */
export interface TaskKind {
  readonly name: string
  /** A running mean of their milliseconds in a worker; Infinity until one has finished. */
  cost: number
}

/** Takes the items of a stream. */
export interface ItemSink {
  /** The items, and the bytes, that the worker may report before the first `pull`. */
  readonly firstCredit: number
  readonly firstByteCredit: number
  /** Once an item is out, another attempt would repeat it. */
  readonly hasDelivered: boolean
  /** Since when the consumer has not asked for an item; Infinity while it waits for one. */
  readonly unreadSince: number
  /** Whether the worker has used up its credit, so that only the consumer can make the stream go on. */
  readonly isBlocked: boolean
  push(item: unknown, size: number): void
}

/** The batch that a task belongs to. */
export interface TaskGroup {
  readonly startedAt: number
  readonly isCutShort: boolean
  /** Takes a task that is about to be queued, if the batch's consumer is too far behind. Returns whether it did. */
  holdBack(task: Task): boolean
}

/** How to run a task. The tasks of a batch share one, unless an option is a function of the input. */
export interface Plan {
  readonly kind: TaskKind
  readonly timeout: number
  readonly retry: RetryRule | undefined
  readonly priority: number
  readonly weight: number | undefined
  /** The hash of its `key`. */
  readonly bucket: number | undefined
  readonly signal: AbortSignal | undefined
  readonly onProgress: ((value: unknown, input: unknown) => void) | undefined
  readonly haltOnFailure: boolean
  readonly sink: ItemSink | undefined
  readonly group: TaskGroup | undefined
  readonly relay: Relay | undefined
}

/** Where an unsettled task is: a queue, a worker, or the wait before a retry. */
export interface Place {
  /** Takes the task out. `reason` is set when the task has been settled from outside. */
  withdraw(task: Task, reason: unknown): void
  /** Adds to the credit of a running stream. */
  pull?(count: number, bytes: number): void
}

/** A stream or a batch, as a pool that cannot wait for its consumer for ever sees it. */
export interface Consumed {
  readonly unreadSince: number
  abort(reason: unknown): void
}

export type Settle = (outcome: unknown, task: Task) => void

/** One call's work. A million may be queued, so it is a plain record that holds as little as it can. */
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
  /** Its position among its batch's inputs, and among that batch's unsettled tasks. */
  index = 0
  slot = 0
  /** Kept only where it is named later: by a batch's outcomes, `onProgress`, or a one-shot worker's output. */
  input: unknown = undefined
  payload: unknown = undefined
  /** The bytes of its payload and of its outcome, where the transport reports them. */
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
