import { AsyncResource } from 'node:async_hooks'
import { NEVER } from '../../support/alarm.js'
import { Attempt } from '../attempt.js'
import type { OpenBatch, Scheduler } from '../scheduler.js'
import { unwatchSignal, watchSignal } from '../signals.js'
import { type Plan, Task, type TaskGroup } from '../task.js'
import { TaskQueue } from '../task-queue.js'
import { BatchInputs } from './batch-inputs.js'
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

/**
 * Inputs that are skipped or refused settle with no wait, so a long run of them would keep out timers and signals.
 * After this many, a few milliseconds' worth, the event loop gets a turn.
 */
const MOST_SETTLED_AT_ONCE = 256

const resolved = Promise.resolve()

/** Pulls the inputs of a `map` or `settle` as fast as the pool and the consumer can use them. */
export class Batch implements OpenBatch, TaskGroup {
  readonly startedAt: number
  readonly #scheduler: Scheduler
  readonly #plan: Plan
  readonly #signal: AbortSignal | undefined
  readonly #collector: Collector
  readonly #onSettled: MapOptions['onSettled']
  readonly #inputs: BatchInputs
  /** The inputs and callbacks are the caller's code, so they run in the caller's async context. */
  readonly #context = new AsyncResource('PoolBatch')
  /** The unsettled tasks. A task's `slot` is its index here, and freed slots are used again. */
  readonly #tasks: (Task | undefined)[] = []
  readonly #freeSlots: number[] = []
  readonly #heldBack = new TaskQueue()
  #state: 'open' | 'pulling' | 'exhausted' | 'ended' = 'open'
  #inputsEnding: Ending = {}
  /** Set once the batch has been cut short. */
  #cut: Ending | undefined
  #isFillQueued = false
  #unreadSince = NEVER
  #inputBytes = 0
  #pulled = 0
  #settledAtOnce = 0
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
    scheduler.checkOpen()
    plan.signal?.throwIfAborted()
    this.startedAt = scheduler.now()
    this.#scheduler = scheduler
    // The batch watches the signal, so its tasks need not.
    this.#plan = { ...plan, signal: undefined, group: this }
    this.#signal = plan.signal
    this.#collector = collector
    this.#onSettled = options?.onSettled
    this.#inputs = new BatchInputs(inputs, this.#plan, options)
    this.#total = this.#inputs.count
    if (plan.signal !== undefined) watchSignal(plan.signal, this, (batch, reason) => batch.abort(reason))
  }

  /** Since when the batch has waited only for its consumer; Infinity while it has work running or on its way. */
  get unreadSince(): number {
    return this.#unreadSince
  }

  get heldBack(): number {
    return this.#heldBack.size
  }

  get isCutShort(): boolean {
    return this.#cut !== undefined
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
    if (!this.isCutShort && !this.#collector.isFull()) return false
    this.#heldBack.add(task)
    this.refill()
    return true
  }

  cutShort(error: unknown): void {
    if (this.#state === 'ended' || this.isCutShort) return
    this.#cut = { error }
    if (this.#state !== 'exhausted') {
      if (this.#pulled !== this.#total) this.#inputsEnding = this.#cut
      this.#state = 'exhausted'
      this.#closeInputs()
    }
    this.#dropWaiting()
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

  get #awaitsTurn(): boolean {
    return this.#settledAtOnce >= MOST_SETTLED_AT_ONCE
  }

  readonly #fillQueued = (): void => {
    this.#isFillQueued = false
    this.#context.runInAsyncScope(this.#fill, this)
  }

  /** Tasks that have not started count among the inputs that are left, and have no outcome. */
  #dropWaiting(): void {
    for (const task of this.#tasks) {
      if (task === undefined || task.place === undefined || task.place instanceof Attempt) continue
      if (!('error' in this.#inputsEnding)) this.#inputsEnding = this.#cut as Ending
      this.#forget(task)
      this.#scheduler.cancel(task, this.#cut?.error)
    }
    if (this.#unsettled === 0) this.stop(this.#inputsEnding)
  }

  #fill(): void {
    if (this.isCutShort) {
      this.#dropWaiting()
      return
    }
    try {
      while ((this.#state === 'open' || this.#heldBack.size > 0) && this.#hasRoom()) {
        const task = this.#heldBack.first
        if (task !== undefined) {
          this.#heldBack.withdraw(task)
          this.#scheduler.release(task)
        } else if (this.#inputs.isAsync) this.#pullAsync()
        else this.#accept(this.#inputs.iterator.next() as IteratorResult<unknown>)
      }
    } catch (error) {
      this.#endInputs({ error })
    }
    const isIdle = this.#active === 0
    const wasUnread = this.#unreadSince !== NEVER
    const isUnread = isIdle && !this.#awaitsTurn && (this.#state === 'open' || this.#heldBack.size > 0)
    this.#unreadSince = isUnread ? this.#scheduler.now() : NEVER
    if (isIdle || wasUnread) this.#scheduler.wake()
  }

  #hasRoom(): boolean {
    if (this.#awaitsTurn) return false
    const { capacity } = this.#scheduler
    const active = this.#active
    // A batch is never refused, but it leaves a full queue to other callers.
    return (
      this.#collector.hasRoom(capacity.batchWindow(this.#plan.kind, this.#inputBytes), active) &&
      (active === 0 || this.#heldBack.size > 0 || !capacity.isFull)
    )
  }

  #pullAsync(): void {
    const pulled = this.#inputs.iterator.next()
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
    let task: Task | undefined
    let known: { readonly value: unknown } | undefined
    try {
      const plan = this.#inputs.planAt(this.#pulled, step.value)
      // A function among the options may have stopped the pool or aborted the batch.
      if (this.#state !== 'open') return
      task = this.#add(plan, step.value)
      // Waiting out the back-off for each of a thousand inputs would take a thousand seconds to report one fault.
      if (this.#lastFailure !== undefined) this.#scheduler.rethrowStartFailure(this.#lastFailure.error)
      known = this.#scheduler.capture(task, step.value)
    } catch (error) {
      this.#record(task ?? this.#add(this.#plan, step.value), false, error)
      this.#countSettledAtOnce()
      return
    }
    this.#inputBytes += task.inputSize
    if (known === undefined) this.#scheduler.enqueue(task)
    else {
      this.#scheduler.resolve(task, known.value)
      this.#countSettledAtOnce()
    }
  }

  #countSettledAtOnce(): void {
    if (++this.#settledAtOnce !== MOST_SETTLED_AT_ONCE) return
    this.#scheduler.nextTurn(() => {
      this.#settledAtOnce = 0
      this.refill()
    })
  }

  #add(plan: Plan, input: unknown): Task {
    const task = new Task(plan, this.#succeeded, this.#rejected)
    task.index = this.#inputs.indexAt(this.#pulled++)
    task.input = input
    task.slot = this.#freeSlots.pop() ?? this.#tasks.length
    this.#tasks[task.slot] = task
    return task
  }

  #forget(task: Task): void {
    this.#tasks[task.slot] = undefined
    this.#freeSlots.push(task.slot)
    this.#inputBytes -= task.inputSize
  }

  #endInputs(ending: Ending): void {
    if (this.#state === 'ended' || this.isCutShort) return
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
    if (this.#state === 'ended' || this.#tasks[task.slot] !== task) return
    this.#done++
    if (!ok) this.#failed++
    if (this.#onSettled !== undefined) this.#reportProgress(this.#onSettled)
    // If `onSettled` stops the pool, the batch must not end before this outcome is collected.
    this.#forget(task)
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
    if (!wasExhausted) this.#closeInputs()
  }

  /** As when a for…of loop is left early, the inputs get to clean up, and their error does not replace the batch's. */
  #closeInputs(): void {
    resolved.then(() => this.#inputs.iterator.return?.()).catch(() => {})
  }
}
