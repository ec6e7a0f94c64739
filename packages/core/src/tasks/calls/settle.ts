import type { Scheduler } from '../scheduler.js'
import type { Task, TaskKind } from '../task.js'
import { Batch, type Collector } from './batch.js'
import { planFor } from './plan.js'
import { type Ending, PushIterator } from './push-iterator.js'
import type { Inputs, Settled, SettleOptions } from './types.js'

type Outcome = Settled<unknown, unknown>

/** No task starts while this much waits for the consumer. It is small beside one worker, and ample as a buffer. */
const MOST_UNREAD_BYTES = 32 * 2 ** 20
/**
 * With `ordered`, this many outcomes of any size may wait for a slow earlier one, so the other workers go on. That
 * many small outcomes take little memory.
 */
const MOST_OUT_OF_ORDER = 1024

function outcomeOf({ input, index, attempts, time: duration }: Task, ok: boolean, outcome: unknown): Outcome {
  return ok
    ? { input, index, ok, value: outcome, attempts, duration }
    : { input, index, ok, error: outcome, attempts, duration }
}

/** The outcomes that the consumer of a `settle` has not taken yet. */
class Outcomes implements Collector {
  readonly finishesAfterInputError = true
  readonly #iterator: PushIterator<Outcome>
  readonly #isOrdered: boolean
  /** By index, the outcomes that wait for an earlier one. */
  readonly #early = new Map<number, { outcome: Outcome; size: number }>()
  #earlyBytes = 0
  #nextIndex = 0
  #lastSize = 0

  constructor(iterator: PushIterator<Outcome>, isOrdered: boolean) {
    this.#iterator = iterator
    this.#isOrdered = isOrdered
  }

  isFull(): boolean {
    return this.#iterator.bufferedBytes + this.#earlyBytes >= MOST_UNREAD_BYTES
  }

  hasRoom(window: number, active: number): boolean {
    const { buffered, bufferedBytes } = this.#iterator
    // With nothing to read and nothing running, only another task can give the consumer its next outcome.
    if (buffered + active === 0) return true
    // A consumer that is behind will not have taken the outcomes of the active tasks either, so those count too.
    const expected = buffered > 0 ? active * this.#lastSize : 0
    const count = active + buffered + Math.max(this.#early.size - MOST_OUT_OF_ORDER, 0)
    return count < window && bufferedBytes + this.#earlyBytes + expected < MOST_UNREAD_BYTES
  }

  collect(task: Task, ok: boolean, value: unknown): void {
    const outcome = outcomeOf(task, ok, value)
    const size = task.inputSize + task.outputSize
    this.#lastSize = size
    if (this.#isOrdered && task.index !== this.#nextIndex) {
      this.#early.set(task.index, { outcome, size })
      this.#earlyBytes += size
      return
    }
    this.#iterator.push(outcome, size)
    if (!this.#isOrdered) return
    for (let due = this.#early.get(++this.#nextIndex); due; due = this.#early.get(++this.#nextIndex)) {
      this.#early.delete(this.#nextIndex)
      this.#earlyBytes -= due.size
      this.#iterator.push(due.outcome, due.size)
    }
  }

  end(ending: Ending, aborted: boolean): void {
    if (aborted) {
      this.#iterator.abort(ending.error)
      return
    }
    // In a batch that was cut short, outcomes may wait for an earlier input that never ran.
    for (const [, { outcome, size }] of [...this.#early].sort(([a], [b]) => a - b))
      this.#iterator.push(outcome, size)
    this.#iterator.end(ending)
  }
}

export function settle(
  scheduler: Scheduler,
  kind: TaskKind,
  inputs: Inputs<unknown>,
  options?: SettleOptions,
): AsyncIterableIterator<Outcome> {
  let batch: Batch | undefined
  const iterator = new PushIterator<Outcome>({
    afterRead: () => batch?.refill(),
    leave: () => batch?.stop({}),
  })
  try {
    const plan = planFor(scheduler, kind, 'settle', options)
    batch = new Batch(scheduler, plan, inputs, options, new Outcomes(iterator, options?.ordered === true))
    batch.start()
  } catch (error) {
    iterator.end({ error })
  }
  return iterator
}
