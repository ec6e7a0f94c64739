import { NEVER } from '../../support/alarm.js'
import type { Scheduler } from '../scheduler.js'
import { type ItemSink, Task, type TaskKind } from '../task.js'
import { planFor } from './plan.js'
import { type Producer, PushIterator } from './push-iterator.js'
import type { TaskOptions } from './types.js'

// The worker may run ahead of the consumer by a window of items, and of bytes. The window starts small, since
// items that nobody reads are wasted work, and doubles while the consumer has to wait.
const FIRST_WINDOW = 16
/** Enough for a million items a second over a link with a round trip of a few milliseconds. */
const LARGEST_WINDOW = 8192
/** Enough for a gigabyte a second over a link with a round trip of a few milliseconds. */
const WINDOW_BYTES = 8 * 2 ** 20

/** One streaming task, from its first `next()` to its end. */
class Stream implements ItemSink, Producer {
  readonly iterator = new PushIterator<unknown>(this)
  readonly firstCredit = FIRST_WINDOW
  readonly firstByteCredit = WINDOW_BYTES
  readonly #scheduler: Scheduler
  readonly #countsBytes: boolean
  #task: Task | undefined
  readonly #known: { readonly value: unknown } | undefined
  #state: 'new' | 'submitted' | 'delivering' = 'new'
  #window = FIRST_WINDOW
  #credit = FIRST_WINDOW
  #byteCredit = WINDOW_BYTES
  #lastSize = 0
  /** Undefined from a read until the time is asked for, since a look at the clock costs as much as a small item. */
  #readAt: number | undefined = NEVER
  #isWindowTooSmall = false

  constructor(scheduler: Scheduler, kind: TaskKind, input: unknown, options: TaskOptions | undefined) {
    const { iterator } = this
    this.#scheduler = scheduler
    this.#countsBytes = scheduler.transport.countsBytes === true
    try {
      const task = new Task(
        planFor(scheduler, kind, 'stream', options, this),
        () => iterator.end({}),
        (error) => iterator.end({ error }),
      )
      this.#known = scheduler.capture(task, input)
      this.#task = task
    } catch (error) {
      iterator.end({ error })
    }
  }

  get hasDelivered(): boolean {
    return this.#state === 'delivering'
  }

  get unreadSince(): number {
    if (this.iterator.isAwaited) return NEVER
    this.#readAt ??= this.#scheduler.now()
    return this.#readAt
  }

  get isBlocked(): boolean {
    return this.#credit <= 0 || (this.#countsBytes && this.#byteCredit <= 0)
  }

  push(item: unknown, size: number): void {
    const { iterator } = this
    const wasAwaited = iterator.isAwaited
    this.#isWindowTooSmall ||= wasAwaited && this.hasDelivered
    this.#state = 'delivering'
    this.#credit--
    this.#byteCredit -= size
    this.#lastSize = size
    iterator.push(item, size)
    // A consumer that has called `next` many times without waiting makes no further call that would renew the credit.
    if (iterator.isAwaited) this.#renewCredit()
    else if (wasAwaited) {
      this.#readAt = this.#scheduler.now()
      this.#scheduler.consumerBehind()
    } else if (this.isBlocked) this.#scheduler.wake()
  }

  beforeRead(): void {
    const signal = this.#task?.plan.signal
    if (signal?.aborted) this.iterator.abort(signal.reason)
  }

  afterRead(): void {
    if (this.#state === 'new') this.#submit(this.#task as Task)
    else if (this.hasDelivered) {
      this.#readAt = undefined
      this.#renewCredit()
    }
  }

  leave(): void {
    if (this.#task?.place === undefined) return
    this.#scheduler.cancel(this.#task, new DOMException('The consumer left the stream.', 'AbortError'))
  }

  /** A stream that is never read must not hold a worker, so its task is submitted at the first read. */
  #submit(task: Task): void {
    this.#state = 'submitted'
    try {
      this.#scheduler.submit(task, this.#known)
    } catch (error) {
      this.iterator.end({ error })
    }
  }

  /**
   * So that one `pull` covers many items, a worker gets more credit when half a window is free. A worker that has run
   * out gets it sooner: in a first window, after each item.
   */
  #renewCredit(): void {
    const { buffered, bufferedBytes } = this.iterator
    const bytes = WINDOW_BYTES - this.#byteCredit - bufferedBytes
    const ahead = this.#credit + buffered
    const wasBlocked = this.isBlocked
    const least = wasBlocked ? 1 / FIRST_WINDOW : 1 / 2
    const needsItems = this.#window - ahead >= this.#window * least
    const needsBytes = this.#byteCredit <= 0 || bytes >= WINDOW_BYTES / 2
    if (!needsItems && !needsBytes) return
    this.#window = this.#nextWindow()
    this.#isWindowTooSmall = false
    const count = Math.max(this.#window - ahead, 0)
    this.#credit += count
    this.#byteCredit += bytes
    if (count > 0 || (this.#countsBytes && bytes > 0)) this.#task?.place?.pull?.(count, bytes)
    // If the credit is spent at once, the items existed already, and a larger window wastes no work.
    this.#isWindowTooSmall ||= count > 0 && this.#credit <= 0
    if (wasBlocked) this.#scheduler.wake()
  }

  #nextWindow(): number {
    if (this.#countsBytes) return Math.min(this.#window * (this.#isWindowTooSmall ? 2 : 1), LARGEST_WINDOW)
    return Math.min(Math.max(Math.floor(WINDOW_BYTES / this.#lastSize), 2), FIRST_WINDOW)
  }
}

export function stream(
  scheduler: Scheduler,
  kind: TaskKind,
  input: unknown,
  options?: TaskOptions,
): AsyncIterableIterator<unknown> {
  return new Stream(scheduler, kind, input, options).iterator
}
