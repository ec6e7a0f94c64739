import { now } from '../../support/clock.js'
import type { Scheduler } from '../scheduler.js'
import { type ItemSink, type Kind, Task } from '../task.js'
import { Outlet, type Source } from './outlet.js'
import { planFor } from './plan.js'
import type { TaskOptions } from './types.js'

// The worker may run ahead of the consumer by a window of items. It grows while the consumer gets through
// half of it faster than `BRISK`, and shrinks when it does not.
const SMALLEST_WINDOW = 16
const LARGEST_WINDOW = 8192
const WINDOW_BYTES = 8 * 2 ** 20
const BRISK = 10

/** One streaming task, from its first `next()` to its end. */
class Stream implements ItemSink, Source {
  readonly outlet = new Outlet<unknown>(this)
  readonly firstCredit = SMALLEST_WINDOW
  hasDelivered = false
  readonly #scheduler: Scheduler
  #task: Task | undefined
  #submitted = false
  #window = SMALLEST_WINDOW
  /** Items allowed and not yet here. */
  #promised = SMALLEST_WINDOW
  #largestItem = 1
  #lastGrant = 0

  constructor(scheduler: Scheduler, kind: Kind, input: unknown, options: TaskOptions | undefined) {
    this.#scheduler = scheduler
    try {
      const plan = planFor(scheduler, kind, 'stream', options, this)
      const task = new Task(
        plan,
        () => this.outlet.end({}),
        (error) => this.outlet.end({ error }),
      )
      scheduler.capture(task, input)
      this.#task = task
    } catch (error) {
      this.outlet.end({ error })
    }
  }

  push(item: unknown, size: number): void {
    this.hasDelivered = true
    this.#promised--
    if (size > this.#largestItem) this.#largestItem = size
    this.outlet.push(item)
  }

  wantMore(): void {
    const task = this.#task
    if (task === undefined) return
    const { signal } = task.plan
    if (signal?.aborted) this.outlet.abort(signal.reason)
    else if (this.#submitted) task.place?.pull?.(this.#grant())
    else this.#submit(task)
  }

  leave(): void {
    if (this.#task?.place === undefined) return
    this.#scheduler.ledger.cancel(this.#task, new DOMException('The consumer left the stream.', 'AbortError'))
  }

  // Not at the call: a stream that is never read must not hold a worker.
  #submit(task: Task): void {
    this.#submitted = true
    try {
      this.#scheduler.submit(task)
    } catch (error) {
      this.outlet.end({ error })
    }
  }

  #grant(): number {
    const ahead = this.#promised + this.outlet.buffered
    if (!this.hasDelivered || ahead > this.#window / 2) return 0
    const time = now()
    const wanted = time - this.#lastGrant < BRISK ? this.#window * 2 : this.#window / 2
    const affordable = Math.max(Math.floor(WINDOW_BYTES / this.#largestItem), 2)
    this.#window = Math.min(Math.max(Math.floor(wanted), SMALLEST_WINDOW), LARGEST_WINDOW, affordable)
    this.#lastGrant = time
    this.#largestItem = Math.ceil(this.#largestItem * 0.9)
    const count = Math.max(this.#window - ahead, 0)
    this.#promised += count
    return count
  }
}

export function stream(
  scheduler: Scheduler,
  kind: Kind,
  input: unknown,
  options?: TaskOptions,
): Outlet<unknown> {
  return new Stream(scheduler, kind, input, options).outlet
}
