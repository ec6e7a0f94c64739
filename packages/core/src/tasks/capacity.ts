import type { Permits } from '../limits/permits.js'
import type { PoolContext } from '../pool/context.js'
import { NEVER } from '../support/alarm.js'
import type { Workers } from '../workers/worker-set.js'
import type { Dispatcher } from './dispatcher.js'
import { depthOf } from './send-ahead.js'
import type { TaskKind } from './task.js'
import type { TaskTracker } from './task-tracker.js'

/** A batch whose inputs turn large stops submitting for sending ahead at this size, a few milliseconds' worth. */
const MOST_BYTES_AHEAD = 16 * 2 ** 20
/** A queue elsewhere has room for thousands of tasks, so a batch of large inputs stops at this size. */
const MOST_BYTES_ELSEWHERE = 256 * 2 ** 20

export interface CapacityParts {
  readonly context: PoolContext
  readonly workers: Workers
  readonly permits: Permits
  readonly tracker: TaskTracker
  readonly dispatcher: Dispatcher
  /** Whether another worker could be launched now, or could be waited for at a shared limit. */
  canGrow(): boolean
  canQueueForWorker(): boolean
}

/** Says how many more tasks a pool can take. It changes nothing. */
export class Capacity {
  readonly #parts: CapacityParts
  readonly #isPaused: () => boolean
  readonly #queuesElsewhere: boolean

  constructor(parts: CapacityParts, isPaused: () => boolean) {
    const { transport } = parts.workers.generation
    this.#parts = parts
    this.#isPaused = isPaused
    this.#queuesElsewhere = transport.takes === 'many' && transport.reportsStart === true
  }

  /** Whether one more task would be refused. */
  get isFull(): boolean {
    const { maxQueue } = this.#parts.context.settings
    if (maxQueue === NEVER) return false
    const unplaced = this.unplaced
    return unplaced >= maxQueue && (unplaced > 0 || this.#isPaused() || !this.#parts.canGrow())
  }

  /** How many more tasks would start at once, counting one for a worker that could be launched. */
  get room(): number {
    const { permits, workers, canGrow, canQueueForWorker } = this.#parts
    if (this.#isPaused() || this.#parts.context.isClosing()) return 0
    const free = workers.all.find((worker) => worker.state === 'ready' && worker.running === 0)
    if (!permits.wouldAllowTask(free?.view)) return 0
    return Math.max(Number(canGrow() || canQueueForWorker()) - this.unplaced, 0)
  }

  /**
   * How many tasks a batch keeps submitted, so that no worker runs dry and another can be launched.
   * `bytes` is the size of the inputs that the batch has submitted.
   */
  batchWindow(kind: TaskKind, bytes: number): number {
    if (bytes >= MOST_BYTES_ELSEWHERE && this.#queuesElsewhere) return 1
    const ahead = this.#parts.dispatcher.sendsAhead && bytes < MOST_BYTES_AHEAD ? depthOf(kind) : 0
    return 2 * this.#parts.workers.all.length * (this.#parts.context.settings.concurrency + ahead) + 1
  }

  /** Whether a worker is free or could be launched. A queue elsewhere always has room. */
  get hasPlace(): boolean {
    return this.#queuesElsewhere || this.#places() > 0 || this.#parts.canGrow()
  }

  /** Tasks that have no place at a worker that is free or starting. */
  get unplaced(): number {
    const { queued } = this.#parts.tracker
    const isHeld = this.#isPaused() || this.#queuesElsewhere || this.#parts.permits.taskRefusal !== undefined
    return isHeld ? queued : queued - this.#places()
  }

  #places(): number {
    const { concurrency } = this.#parts.context.settings
    let places = 0
    for (const worker of this.#parts.workers.all) {
      if (!worker.isStaying || worker.role !== 'regular') continue
      places += Math.max(concurrency - (worker.phase === 'ready' ? worker.running : 0), 0)
    }
    return places
  }
}
