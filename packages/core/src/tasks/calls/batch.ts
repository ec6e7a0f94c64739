import { AsyncResource } from 'node:async_hooks'
import { NEVER } from '../../support/alarm.js'
import { checkValue, is } from '../../support/check.js'
import type { OpenBatch, Scheduler } from '../scheduler.js'
import { unwatchSignal, watchSignal } from '../signals.js'
import { type Plan, Task, type TaskGroup } from '../task.js'
import { TaskQueue } from '../task-queue.js'
import type { Ending } from './push-iterator.js'
import type { Inputs, MapOptions } from './types.js'

/** What `map` and `settle` do differently. */
export interface Collector {
  /** Whether the tasks that have been submitted finish first when the inputs throw. */
  readonly finishesAfterInputError: boolean
  /** Whether so many bytes of outcomes wait for the consumer that no further task should start. */
  isFull(): boolean
  /** Whether another task may be submitted beside `active` others, when the pool could use `window` in all. */
  hasRoom(window: number, active: number): boolean
  collect(task: Task, ok: boolean, outcome: unknown): void
  /** Called once, last. */
  end(ending: Ending, aborted: boolean): void
}

const inputsRule = is.rule(
  'an array or another iterable of inputs',
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    (Symbol.iterator in value || Symbol.asyncIterator in value),
)

const resolved = Promise.resolve()

function countOf(inputs: Inputs<unknown>): number | undefined {
  if (Array.isArray(inputs)) return inputs.length
  return inputs instanceof Set || inputs instanceof Map ? inputs.size : undefined
}

/** Pulls the inputs of a `map` or `settle` as fast as the pool and the consumer can use them. */
export class Batch implements OpenBatch, TaskGroup {
  readonly startedAt: number
  readonly #scheduler: Scheduler
  readonly #plan: Plan
  readonly #signal: AbortSignal | undefined
  readonly #collector: Collector
  readonly #onSettled: MapOptions['onSettled']
  readonly #iterator: Iterator<unknown> | AsyncIterator<unknown>
  readonly #isAsync: boolean
  /** The inputs and callbacks are the caller's code, so they run in the caller's async context. */
  readonly #context = new AsyncResource('PoolBatch')
  /** The unsettled tasks. A task's `slot` is its index here, and freed slots are used again. */
  readonly #tasks: (Task | undefined)[] = []
  readonly #freeSlots: number[] = []
  readonly #heldBack = new TaskQueue()
  #state: 'open' | 'pulling' | 'exhausted' | 'ended' = 'open'
  #inputsEnding: Ending = {}
  #isFillQueued = false
  #unreadSince = NEVER
  #inputBytes = 0
  #pulled = 0
  #done = 0
  #failed = 0
  #total: number | undefined
  #lastFailure: { readonly error: unknown } | undefined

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
    this.startedAt = scheduler.now()
    this.#scheduler = scheduler
    // The batch watches the signal, so its tasks need not.
    this.#plan = { ...plan, signal: undefined, group: this }
    this.#signal = plan.signal
    this.#collector = collector
    this.#onSettled = options?.onSettled
    this.#isAsync = Symbol.asyncIterator in inputs
    this.#iterator =
      Symbol.asyncIterator in inputs ? inputs[Symbol.asyncIterator]() : inputs[Symbol.iterator]()
    this.#total = countOf(inputs)
    if (plan.signal !== undefined) watchSignal(plan.signal, this)
  }

  /** Since when the batch has waited only for its consumer; Infinity while it has work running or on its way. */
  get unreadSince(): number {
    return this.#unreadSince
  }

  get heldBack(): number {
    return this.#heldBack.size
  }

  /** Submits the first inputs. */
  start(): void {
    this.#scheduler.setBatchOpen(this, true)
    this.#context.runInAsyncScope(this.#fill, this)
  }

  /** Submits more tasks soon, if there is room. */
  refill(): void {
    if (this.#isFillQueued || (this.#state !== 'open' && this.#heldBack.size === 0)) return
    this.#isFillQueued = true
    resolved.then(this.#fillQueued)
  }

  holdBack(task: Task): boolean {
    if (!this.#collector.isFull()) return false
    this.#heldBack.add(task)
    this.refill()
    return true
  }

  abort(reason: unknown): void {
    this.#end({ error: reason }, true)
  }

  /** Ends the batch, and cancels its unsettled tasks. */
  stop(ending: Ending): void {
    this.#end(ending, false)
  }

  get #unsettled(): number {
    return this.#tasks.length - this.#freeSlots.length
  }

  get #active(): number {
    return this.#unsettled - this.#heldBack.size
  }

  readonly #fillQueued = (): void => {
    this.#isFillQueued = false
    this.#context.runInAsyncScope(this.#fill, this)
  }

  #fill(): void {
    try {
      while ((this.#state === 'open' || this.#heldBack.size > 0) && this.#hasRoom()) {
        const task = this.#heldBack.first
        if (task !== undefined) {
          this.#heldBack.withdraw(task)
          this.#scheduler.release(task)
        } else if (this.#isAsync) this.#pullAsync()
        else this.#accept(this.#iterator.next() as IteratorResult<unknown>)
      }
    } catch (error) {
      this.#endInputs({ error })
    }
    const isIdle = this.#active === 0
    const wasUnread = this.#unreadSince !== NEVER
    const isUnread = isIdle && (this.#state === 'open' || this.#heldBack.size > 0)
    this.#unreadSince = isUnread ? this.#scheduler.now() : NEVER
    if (isIdle || wasUnread) this.#scheduler.wake()
  }

  #hasRoom(): boolean {
    const scheduler = this.#scheduler
    const active = this.#active
    // A batch is never refused, but it leaves a full queue to other callers.
    return (
      this.#collector.hasRoom(scheduler.batchWindow(this.#plan.kind, this.#inputBytes), active) &&
      (active === 0 || this.#heldBack.size > 0 || !scheduler.isFull)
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
    task.slot = this.#freeSlots.pop() ?? this.#tasks.length
    this.#tasks[task.slot] = task
    try {
      // Waiting out the back-off for each of a thousand inputs would take a thousand seconds to report one fault.
      if (this.#lastFailure !== undefined) this.#scheduler.rethrowStartFailure(this.#lastFailure.error)
      this.#scheduler.capture(task, step.value)
    } catch (error) {
      this.#record(task, false, error)
      return
    }
    this.#inputBytes += task.inputSize
    this.#scheduler.enqueue(task)
  }

  #endInputs(ending: Ending): void {
    if (this.#state === 'ended') return
    this.#state = 'exhausted'
    this.#inputsEnding = ending
    this.#total = this.#pulled
    if (this.#unsettled === 0 || ('error' in ending && !this.#collector.finishesAfterInputError))
      this.stop(ending)
  }

  readonly #succeeded = (value: unknown, task: Task): void => this.#record(task, true, value)

  readonly #rejected = (error: unknown, task: Task): void => {
    this.#lastFailure = { error }
    this.#record(task, false, error)
  }

  #record(task: Task, ok: boolean, outcome: unknown): void {
    if (this.#state === 'ended') return
    this.#tasks[task.slot] = undefined
    this.#freeSlots.push(task.slot)
    this.#inputBytes -= task.inputSize
    this.#done++
    if (!ok) this.#failed++
    if (this.#onSettled !== undefined) this.#reportProgress(this.#onSettled)
    const wasFull = this.#collector.isFull()
    this.#collector.collect(task, ok, outcome)
    if (!wasFull && this.#collector.isFull()) this.#holdBackAll()
    if (this.#state === 'exhausted' && this.#unsettled === 0) this.stop(this.#inputsEnding)
    else this.refill()
  }

  /** Thousands of tasks may have been submitted while outputs were small, and each may now return a large one. */
  #holdBackAll(): void {
    const queued = this.#tasks.filter((task): task is Task => task?.place instanceof TaskQueue)
    for (const task of queued.sort((a, b) => a.order - b.order)) {
      task.place?.withdraw(task, undefined)
      this.#heldBack.add(task)
    }
    this.#scheduler.recall()
  }

  #reportProgress(onSettled: NonNullable<MapOptions['onSettled']>): void {
    try {
      const progress = { done: this.#done, failed: this.#failed, total: this.#total }
      this.#context.runInAsyncScope(onSettled, undefined, progress)
    } catch (error) {
      this.stop({ error })
    }
  }

  #end(ending: Ending, aborted: boolean): void {
    if (this.#state === 'ended') return
    const wasExhausted = this.#state === 'exhausted'
    this.#state = 'ended'
    if (this.#signal !== undefined) unwatchSignal(this.#signal, this)
    if (this.#unsettled > 0) {
      const reason = aborted
        ? ending.error
        : new DOMException('The rest of the batch was cancelled.', 'AbortError')
      for (const task of this.#tasks) if (task !== undefined) this.#scheduler.cancel(task, reason)
    }
    this.#scheduler.setBatchOpen(this, false)
    this.#collector.end(ending, aborted)
    // As when a for…of loop is left early, the inputs get to clean up, and their error does not replace the batch's.
    if (!wasExhausted) resolved.then(() => this.#iterator.return?.()).catch(() => {})
  }
}
