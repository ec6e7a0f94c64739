import { type Job, PoolError, systemClock, type TaskEvents, type Timer } from '@pool/core'
import { defer } from '../process/defer.js'
import { ItemQueue } from '../process/item-queue.js'
import { describe } from '../process/program.js'
import { Backpressure } from './backpressure.js'
import { notification } from './messages.js'
import type { RpcProcess, WorkerSettings } from './rpc-process.js'

interface Call {
  readonly name: string
  readonly stream: ItemQueue | undefined
  /** Defined once the worker has sent an item. Items are kept only for `run`, which resolves with them. */
  items: unknown[] | undefined
  /** The size of the kept items. */
  itemBytes: number
  /** Set if the call's failure was reported before the worker's response. Kills a worker that sends none. */
  killTimer: Timer | undefined
}

export interface CallSettings extends Pick<WorkerSettings, 'command' | 'maxBuffer'> {
  readonly stopTimeout: number
}

/** The calls that one worker has not answered. Reports their items and outcomes to core. */
export class PendingCalls {
  readonly #process: RpcProcess
  readonly #settings: CallSettings
  readonly #events: TaskEvents
  readonly #calls = new Map<number, Call>()
  readonly #cancelled = new Set<number>()
  /** A stream stays here after its response, until its backlog is empty. */
  readonly #streams = new Map<number, ItemQueue>()
  readonly #backpressure: Backpressure

  constructor(process: RpcProcess, settings: CallSettings, events: TaskEvents) {
    this.#process = process
    this.#settings = settings
    this.#events = events
    this.#backpressure = new Backpressure(settings.maxBuffer, {
      openCalls: () => this.#calls.size,
      isCancelling: () => this.#cancelled.size > 0,
      tooLarge: (id) => this.#failForBacklog(id),
      setReading: (isReading) => process.setReading(isReading),
    })
  }

  get size(): number {
    return this.#calls.size
  }

  /** The id of the call, if exactly one is open. */
  get onlyId(): number | undefined {
    return this.#calls.size === 1 ? this.#calls.keys().next().value : undefined
  }

  get isReading(): boolean {
    return this.#backpressure.isReading
  }

  /** The task's name, or undefined if no such call is open. */
  nameOf(id: number): string | undefined {
    return this.#calls.get(id)?.name
  }

  isCancelled(id: number): boolean {
    return this.#cancelled.has(id)
  }

  add(job: Job): void {
    const { id, name } = job
    const stream = job.credit > 0 ? new ItemQueue(job, this.#events) : undefined
    this.#calls.set(id, { name, stream, items: undefined, itemBytes: 0, killTimer: undefined })
    if (stream === undefined) return
    this.#streams.set(id, stream)
    this.#backpressure.add(id, stream, job.byteCredit)
  }

  /** Call this after a batch of new calls or of messages. */
  updateBackpressure(): void {
    this.#backpressure.update()
  }

  pull(id: number, count: number, bytes: number): void {
    this.#backpressure.resetStallTimer(id)
    this.#streams.get(id)?.pull(count, bytes)
    this.#backpressure.update()
  }

  cancel(id: number): void {
    this.#sendCancel(id)
    // Core is in the middle of a call, so the outcome that waits behind the backlog is reported later.
    defer(() => {
      this.#streams.get(id)?.discard()
      this.#backpressure.update()
    })
  }

  progress(id: number, value: unknown): void {
    if (this.#calls.get(id)?.killTimer === undefined) this.#events.progress(id, value)
  }

  item(id: number, value: unknown, size: number): void {
    const call = this.#calls.get(id) as Call
    call.items ??= []
    if (call.stream !== undefined) call.stream.push(value, size)
    else {
      call.items.push(value)
      call.itemBytes += size
    }
  }

  resolve(id: number, result: unknown, size: number): void {
    const { stream, items, itemBytes } = this.#calls.get(id) as Call
    if (items === undefined && result !== null) stream?.push(result, size)
    // If a stream had no items, core would yield any result but `undefined` as the stream's one item.
    const value = stream === undefined ? (result ?? items ?? null) : undefined
    this.#end(id, () => this.#events.result(id, value, undefined, size + itemBytes))
  }

  reject(id: number, error: Error, size: number): void {
    this.#end(id, () => this.#events.failure(id, error, undefined, size))
  }

  /** The call stays open until the worker answers, so that its further items are not taken for stray output. */
  failEarly(id: number, error: PoolError): void {
    const call = this.#calls.get(id) as Call
    if (call.killTimer !== undefined) return
    this.#sendCancel(id)
    this.#streams.delete(id)
    call.stream?.discard()
    // A worker that handles calls in turn and ignores the cancel might never reach the other calls.
    const what = `did not end the task '${call.name}' within stopTimeout after it had failed with ${error.code}`
    call.killTimer = systemClock.after(this.#settings.stopTimeout, () =>
      this.#process.killFor('ERR_POOL_WORKER_EXITED', what),
    )
    // This may be reached from core's call of `run` or `pull`.
    defer(() => this.#events.failure(id, error, undefined, 0))
  }

  /** The worker has exited. The items that it sent are still valid, and its exit cannot wait for consumers. */
  close(): void {
    for (const { killTimer } of this.#calls.values()) killTimer?.close()
    for (const [id, stream] of this.#streams) {
      this.#backpressure.remove(id)
      stream.flush()
    }
  }

  #end(id: number, report: () => void): void {
    const { stream, killTimer } = this.#calls.get(id) as Call
    this.#calls.delete(id)
    this.#cancelled.delete(id)
    if (killTimer !== undefined) killTimer.close()
    else if (stream === undefined) report()
    else {
      this.#backpressure.remove(id)
      stream.after(() => {
        this.#streams.delete(id)
        report()
      })
    }
  }

  #sendCancel(id: number): void {
    if (!this.#calls.has(id)) return
    this.#cancelled.add(id)
    this.#backpressure.remove(id)
    this.#process.write(notification('rpc.cancel', `{"id":${id}}`))
  }

  #failForBacklog(id: number): void {
    const { command, maxBuffer } = this.#settings
    const message =
      `The stream '${this.nameOf(id)}' of ${describe(command)} has more than maxBuffer (${maxBuffer} bytes) of unread items. ` +
      "Its consumer fell behind while other calls waited for answers on the same worker's stdout. " +
      'Read the stream without awaiting those calls, set concurrency to 1, or raise maxBuffer.'
    this.failEarly(
      id,
      new PoolError('ERR_POOL_TOO_LARGE', message, { command, pid: this.#process.owned.pid }),
    )
  }
}
