import type { PoolContext } from '../pool/context.js'
import { NEVER } from '../support/alarm.js'
import { PoolError } from '../support/errors.js'
import type { Task } from '../tasks/task.js'
import type { PoolWorker } from '../transport/worker.js'
import type { Worker } from '../workers/worker.js'
import type { ParentWait } from '../workers/workload.js'
import type { Holder } from './claim.js'

/** The pool cannot see what a stream's consumer awaits. One that has taken nothing for this long may await a task. */
export const STALL_TIME = 1_000
/** A request that is slower than this is reported, or loses its worker's keys. Few slow handlers take so long. */
export const SUSPICION_TIME = 4_000

const CURES: Record<'stream' | 'request', string> = {
  stream:
    'for the consumer of a stream or the source of a stdin, and one overflow worker has not helped. If that ' +
    'consumer or source awaits these tasks, raise the limit, open fewer streams at once, or run these tasks in ' +
    'another pool with limits of its own',
  request:
    "for the answer of onRequest. If onRequest awaits these tasks, submit them inside it, or raise the pool's limit",
}

/** A task that may run above the limits, with the worker whose request it serves, if any. */
export interface OverflowTask {
  readonly task: Task
  readonly asker: PoolWorker | undefined
}

/** What the overflow rules need to know of the pool. */
export interface OverflowSource {
  /** For each limit that keeps the queue waiting, `max` included, the workers that could free a place there. */
  blockers(): (readonly Holder[])[]
  /** For each worker whose request waits for a queued task, the first such task. */
  requested(): OverflowTask[]
  /** The queued task most likely to be awaited by a consumer or source that was opened at this time. */
  submittedSince(time: number): Task | undefined
  oldest(): Task | undefined
  /** Why the queue waits, in words. */
  limitedBy(): string
}

export function allWait(holders: readonly Holder[]): boolean {
  return holders.length > 0 && holders.every((holder) => holder.waits().length > 0)
}

function latest(waits: readonly ParentWait[]): number {
  return waits.reduce((time, { since }) => Math.max(time, since), Number.NEGATIVE_INFINITY)
}

/** Decides when a task may run on an overflow worker, because the workers that hold the places wait for it. */
export class Overflow {
  readonly #context: PoolContext
  readonly #source: OverflowSource
  /** The overflow workers that have a task, each with the worker that asked for that task. */
  readonly #busy = new Map<Worker, PoolWorker | undefined>()
  /** Until this time, a stall has been seen lately, so the consumer's next task does not wait for another. */
  #stalledUntil = Number.NEGATIVE_INFINITY
  #hasReported = false

  constructor(context: PoolContext, source: OverflowSource) {
    this.#context = context
    this.#source = source
  }

  /** Whether a worker that begins to wait could let a task overflow at once. */
  isUrgent(time: number): boolean {
    return time < this.#stalledUntil || this.#source.requested().length > 0
  }

  assigned(worker: Worker, { asker }: OverflowTask): void {
    this.#busy.set(worker, asker)
  }

  /** To be called in each update, before `next`. */
  update(time: number, hasQueue: boolean): void {
    this.#hasReported &&= hasQueue
    if (this.#busy.size === 0) return
    for (const [worker, asker] of this.#busy) {
      if (worker.running > 0) continue
      this.#busy.delete(worker)
      if (asker === undefined) this.#stalledUntil = time + STALL_TIME
    }
  }

  next(time: number): OverflowTask | undefined {
    for (const holders of this.#source.blockers()) {
      const next = this.#forRequest(holders) ?? (allWait(holders) ? this.#forStall(holders, time) : undefined)
      if (next !== undefined) return next
    }
    return undefined
  }

  /** A worker that waits for a task holds a place which that task needs, itself or through other pools' workers. */
  #forRequest(holders: readonly Holder[]): OverflowTask | undefined {
    const requested = this.#source.requested()
    if (requested.length === 0) return undefined
    const served = new Set(this.#busy.values())
    const workers = [...holders, ...this.#busy.keys()]
    const isStuck =
      allWait(holders) && workers.some((worker) => worker.waits().some(({ on }) => on === 'task'))
    const holdsPlace = (asker: PoolWorker | undefined): boolean => workers.some(({ view }) => view === asker)
    return requested.find(({ asker }) => !served.has(asker) && (isStuck || holdsPlace(asker)))
  }

  #forStall(holders: readonly Holder[], time: number): OverflowTask | undefined {
    const byWorker = [...holders, ...this.#busy.keys()].map((worker) => worker.waits())
    const waits = byWorker.flat()
    // A task that a request waits for is running somewhere, and its end frees a place.
    if (byWorker.some((own) => own.length === 0) || waits.every(({ on }) => on === 'task')) return undefined
    const since = latest(waits)
    if (byWorker.some((own) => own.every(({ on }) => on === 'request')))
      return this.#reportAt(since + SUSPICION_TIME, time, 'request')
    if ([...this.#busy.values()].includes(undefined))
      return this.#reportAt(since + STALL_TIME, time, 'stream')

    const openedAt = waits.reduce((first, wait) => Math.min(first, wait.openedAt), NEVER)
    const hasStalled = time >= since + STALL_TIME
    if (!hasStalled) this.#context.wakeAt(since + STALL_TIME)
    if (!hasStalled && time >= this.#stalledUntil) return undefined
    const task = this.#source.submittedSince(openedAt) ?? (hasStalled ? this.#source.oldest() : undefined)
    return task && { task, asker: undefined }
  }

  #reportAt(dueAt: number, time: number, cause: keyof typeof CURES): undefined {
    if (this.#hasReported) return
    if (time < dueAt) {
      this.#context.wakeAt(dueAt)
      return
    }
    this.#hasReported = true
    const message =
      `The pool may be deadlocked. Its queued tasks wait for ${this.#source.limitedBy()}, and every worker that ` +
      `could free a place waits ${CURES[cause]}.`
    this.#context.emitError(new PoolError('ERR_POOL_DEADLOCK', message), undefined)
  }
}
