import { AsyncResource } from 'node:async_hooks'
import { sharing } from '../../limits/line.js'
import { checkValue, is } from '../../support/check.js'
import { now } from '../../support/clock.js'
import type { Batch, Scheduler } from '../scheduler.js'
import { unwatchSignal, watchSignal } from '../signals.js'
import { type Plan, Task } from '../task.js'
import type { Inputs, MapOptions } from './types.js'

/** What `map` and `settle` do differently. */
export interface Collector {
  /** Whether the tasks under way finish first when the inputs throw. */
  readonly goesOn: boolean
  /** How many more tasks it has room for, beyond those under way. */
  room(appetite: number, underWay: number): number
  collect(task: Task, ok: boolean, outcome: unknown): void
  /** Called once, last. */
  end(ending: { error?: unknown }, aborted: boolean): void
}

const inputsRule = is.rule(
  'an array or another iterable of inputs',
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    (Symbol.iterator in value || Symbol.asyncIterator in value),
)

/** After workers fail to start, the rest of a batch fails with them for this long, rather than one launch each. */
const SHARED_FAILURE = 2_000

const NEVER = Number.POSITIVE_INFINITY
const settled = Promise.resolve()

/** Pulls a batch's inputs as fast as the pool can use them. */
export class Feeder implements Batch {
  unreadSince = NEVER
  readonly #scheduler: Scheduler
  readonly #plan: Plan
  readonly #signal: AbortSignal | undefined
  readonly #collector: Collector
  readonly #onSettled: MapOptions['onSettled']
  readonly #iterator: Iterator<unknown> | AsyncIterator<unknown>
  readonly #isAsync: boolean
  /** The inputs and callbacks are the caller's code, so they run in the caller's async context. */
  readonly #context = new AsyncResource('PoolBatch')
  /** A task's `slot` is its index here; freed slots are used again. */
  readonly #underWay: (Task | undefined)[] = []
  readonly #freeSlots: number[] = []
  #state: 'open' | 'pulling' | 'exhausted' | 'ended' = 'open'
  /** Only a batch that began while a worker waited on the parent can be what it waits for. */
  readonly #nested = sharing.dependents > 0
  /** How the inputs ended. */
  #ending: { error?: unknown } = {}
  #fillQueued = false
  /** The size of the inputs under way. */
  #bytes = 0
  #pulled = 0
  #done = 0
  #failed = 0
  #total: number | undefined
  #startFailure: { readonly error: unknown; readonly until: number } | undefined

  constructor(
    scheduler: Scheduler,
    plan: Plan,
    inputs: Inputs<unknown>,
    options: MapOptions | undefined,
    collector: Collector,
  ) {
    checkValue('The inputs of a batch', inputs, inputsRule)
    scheduler.checkOpen()
    plan.signal?.throwIfAborted()
    this.#scheduler = scheduler
    // The batch watches the signal, so its tasks need not.
    this.#plan = { ...plan, signal: undefined }
    this.#signal = plan.signal
    this.#collector = collector
    this.#onSettled = options?.onSettled
    this.#isAsync = Symbol.asyncIterator in inputs
    this.#iterator =
      Symbol.asyncIterator in inputs ? inputs[Symbol.asyncIterator]() : inputs[Symbol.iterator]()
    this.#total = Array.isArray(inputs)
      ? inputs.length
      : inputs instanceof Set || inputs instanceof Map
        ? inputs.size
        : undefined
    if (plan.signal !== undefined) watchSignal(plan.signal, this)
  }

  /** Submits the first inputs. */
  start(): void {
    this.#scheduler.batches.add(this)
    this.#context.runInAsyncScope(this.#fill, this)
  }

  /** Submits more inputs soon, if there is room. */
  refill(): void {
    if (this.#fillQueued || this.#state !== 'open') return
    this.#fillQueued = true
    settled.then(this.#fillLater)
  }

  abort(reason: unknown): void {
    this.#end({ error: reason }, true)
  }

  /** Ends the batch, cancelling the tasks that are under way. */
  stop(ending: { error?: unknown }): void {
    this.#end(ending, false)
  }

  get #count(): number {
    return this.#underWay.length - this.#freeSlots.length
  }

  readonly #fillLater = (): void => {
    this.#fillQueued = false
    this.#context.runInAsyncScope(this.#fill, this)
  }

  #fill(): void {
    try {
      while (this.#state === 'open' && this.#hasRoom()) {
        if (this.#isAsync) this.#pullAsync()
        else this.#accept(this.#iterator.next() as IteratorResult<unknown>)
      }
    } catch (error) {
      this.#endInputs({ error })
    }
    this.unreadSince = this.#state === 'open' && this.#count === 0 ? now() : NEVER
    if (this.#count === 0) this.#scheduler.pool.wake()
  }

  #hasRoom(): boolean {
    const scheduler = this.#scheduler
    const count = this.#count
    // A batch is never refused, but it leaves a full queue to others.
    return (
      this.#collector.room(scheduler.appetite(this.#plan.kind, this.#bytes), count) > 0 &&
      (count === 0 || !scheduler.isFull)
    )
  }

  #pullAsync(): void {
    const pulled = this.#iterator.next()
    this.#state = 'pulling'
    Promise.resolve(pulled)
      .then((step) => {
        if (this.#state !== 'pulling') return
        this.#state = 'open'
        this.#accept(step)
        this.#fill()
      })
      .catch((error) => this.#endInputs({ error }))
  }

  #accept(step: IteratorResult<unknown>): void {
    if (this.#state !== 'open') return
    if (step.done) {
      this.#endInputs({})
      return
    }
    const task = new Task(this.#plan, this.#succeeded, this.#rejected)
    task.index = this.#pulled++
    task.input = step.value
    task.slot = this.#freeSlots.pop() ?? this.#underWay.length
    this.#underWay[task.slot] = task
    try {
      if (this.#startFailure !== undefined && now() < this.#startFailure.until) throw this.#startFailure.error
      this.#scheduler.capture(task, step.value)
    } catch (error) {
      this.#record(task, false, error)
      return
    }
    this.#bytes += task.inputSize
    this.#scheduler.enqueue(task, this.#nested)
  }

  #endInputs(ending: { error?: unknown }): void {
    if (this.#state === 'ended') return
    this.#state = 'exhausted'
    this.#ending = ending
    this.#total = this.#pulled
    if (this.#count === 0 || ('error' in ending && !this.#collector.goesOn)) this.stop(ending)
  }

  readonly #succeeded = (value: unknown, task: Task): void => this.#record(task, true, value)

  readonly #rejected = (error: unknown, task: Task): void => {
    const { last } = this.#scheduler.pool.restarts
    if (last !== undefined && last.error === error)
      this.#startFailure = { error, until: now() + SHARED_FAILURE }
    this.#record(task, false, error)
  }

  #record(task: Task, ok: boolean, outcome: unknown): void {
    if (this.#state === 'ended') return
    this.#underWay[task.slot] = undefined
    this.#freeSlots.push(task.slot)
    this.#bytes -= task.inputSize
    this.#done++
    if (!ok) this.#failed++
    if (this.#onSettled !== undefined) this.#reportProgress(this.#onSettled)
    this.#collector.collect(task, ok, outcome)
    if (this.#state === 'exhausted' && this.#count === 0) this.stop(this.#ending)
    else this.refill()
  }

  #reportProgress(onSettled: NonNullable<MapOptions['onSettled']>): void {
    try {
      this.#context.runInAsyncScope(onSettled, undefined, {
        done: this.#done,
        failed: this.#failed,
        total: this.#total,
      })
    } catch (error) {
      this.stop({ error })
    }
  }

  #end(ending: { error?: unknown }, aborted: boolean): void {
    if (this.#state === 'ended') return
    const exhausted = this.#state === 'exhausted'
    this.#state = 'ended'
    if (this.#signal !== undefined) unwatchSignal(this.#signal, this)
    if (this.#count > 0) {
      const reason = aborted
        ? ending.error
        : new DOMException('The rest of the batch was cancelled.', 'AbortError')
      for (const task of this.#underWay) if (task !== undefined) this.#scheduler.ledger.cancel(task, reason)
    }
    this.#scheduler.batches.delete(this)
    this.#scheduler.pool.wake()
    this.#collector.end(ending, aborted)
    // As in a for…of loop that is left early, the source gets to clean up, and its error does not replace ours.
    if (!exhausted) settled.then(() => this.#iterator.return?.()).catch(() => {})
  }
}
