import { systemClock, type Timer } from '@pool/core'
import type { ItemQueue } from '../process/item-queue.js'

/** A consumer that takes nothing for this long may be awaiting another call. Core waits as long for a consumer. */
const STALL_AFTER = 1_000

interface OpenStream {
  readonly queue: ItemQueue
  /** A backlog of more bytes than this pauses the pipe. */
  limit: number
  /** Runs while this stream keeps other calls waiting, from its consumer's last pull. */
  stallTimer: Timer | undefined
}

export interface BackpressureOwner {
  /** How many calls the worker has not answered, streams included. */
  openCalls(): number
  /** Whether the worker has yet to answer a cancelled call. */
  isCancelling(): boolean
  /** The stream's backlog has passed `maxBuffer`, and other calls cannot wait for its consumer. */
  tooLarge(id: number): void
  setReading(isReading: boolean): void
}

/**
 * Decides whether a worker's stdout is read. All calls share that pipe, so pausing it for one stream makes the
 * other calls wait, and the stream's consumer may be awaiting one of them. So each time the consumer stalls
 * while other calls wait, the stream's backlog may double, up to `maxBuffer`. The limit stays raised: otherwise
 * a consumer that awaits a call for each item would stall at each item.
 */
export class Backpressure {
  readonly #streams = new Map<number, OpenStream>()
  readonly #maxBuffer: number
  readonly #owner: BackpressureOwner
  #isReading = true

  constructor(maxBuffer: number, owner: BackpressureOwner) {
    this.#maxBuffer = maxBuffer
    this.#owner = owner
  }

  get isReading(): boolean {
    return this.#isReading
  }

  add(id: number, queue: ItemQueue, limit = Number.POSITIVE_INFINITY): void {
    this.#streams.set(id, { queue, limit, stallTimer: undefined })
  }

  /** For a stream whose backlog will not grow any more. */
  remove(id: number): void {
    this.resetStallTimer(id)
    this.#streams.delete(id)
  }

  resetStallTimer(id: number): void {
    const stream = this.#streams.get(id)
    if (stream === undefined) return
    stream.stallTimer?.close()
    stream.stallTimer = undefined
  }

  /** Pauses or resumes the pipe. Call it whenever the calls, their credit or their backlogs have changed. */
  update(): void {
    const isReading = this.#streams.size === 0 || this.#shouldRead()
    // A pause is repeated, since the process may have resumed the pipe in order to stop.
    if (isReading && this.#isReading) return
    this.#isReading = isReading
    this.#owner.setReading(isReading)
  }

  #shouldRead(): boolean {
    let callsToRead = this.#owner.openCalls()
    for (const { queue } of this.#streams.values()) if (!queue.hasCredit) callsToRead--
    // A worker that seems to ignore a cancel is killed with all its calls, so that answer is read without delay.
    const isCancelling = this.#owner.isCancelling()
    let isOverLimit = false
    for (const [id, stream] of this.#streams) {
      const { backlogBytes } = stream.queue
      if (callsToRead === 0 || backlogBytes <= stream.limit) this.resetStallTimer(id)
      else {
        isOverLimit = true
        if (isCancelling && backlogBytes > this.#maxBuffer) this.#owner.tooLarge(id)
        else stream.stallTimer ??= systemClock.after(STALL_AFTER, () => this.#stalled(id, stream))
      }
    }
    return isCancelling || (callsToRead > 0 && !isOverLimit)
  }

  #stalled(id: number, stream: OpenStream): void {
    const { backlogBytes } = stream.queue
    stream.stallTimer = undefined
    if (backlogBytes > this.#maxBuffer) this.#owner.tooLarge(id)
    else stream.limit = Math.min(2 * backlogBytes, this.#maxBuffer)
    this.update()
  }
}
