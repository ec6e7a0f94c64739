import { allWait, Overflow, type OverflowTask, STALL_TIME, SUSPICION_TIME } from '../limits/overflow.js'
import { POLL_INTERVAL } from '../limits/shared-limit.js'
import { PoolError } from '../support/errors.js'
import type { Dispatcher } from '../tasks/dispatcher.js'
import type { KeyedQueue } from '../tasks/keyed-queue.js'
import type { RequestedTasks } from '../tasks/requested-tasks.js'
import type { Worker } from '../workers/worker.js'
import type { ParentWait } from '../workers/workload.js'
import type { PoolParts } from './pool-kind.js'
import type { TaskSizing } from './task-sizing.js'

interface TaskParts {
  readonly queue: KeyedQueue
  readonly requested: RequestedTasks
  readonly dispatcher: Dispatcher
  readonly sizing: TaskSizing
  limitedBy(): string
}

/** Ends a task pool's deadlocks: it runs the tasks that the overflow rules choose, and moves keys that are stuck. */
export class Deadlocks {
  readonly #parts: PoolParts
  readonly #tasks: TaskParts
  readonly #overflow: Overflow

  constructor(parts: PoolParts, tasks: TaskParts) {
    const { context, workers, permits } = parts
    const { queue, requested, sizing, limitedBy } = tasks
    this.#parts = parts
    this.#tasks = tasks
    this.#overflow = new Overflow(context, {
      blockers: () =>
        sizing.isAtMax
          ? [workers.all.filter(({ role }) => role === 'regular'), ...permits.blockers()]
          : permits.blockers(),
      requested: () => requested.find((task) => queue.isShared(task)),
      submittedSince: (time) => queue.submittedSince(time),
      oldest: () => queue.peekShared(),
      limitedBy,
    })
  }

  /** Another pool's worker has begun to wait on the parent. */
  holderWaits(): void {
    const { clock, wake, wakeAt } = this.#parts.context
    const time = clock.now()
    if (this.#overflow.isUrgent(time)) wake()
    else wakeAt(time + STALL_TIME)
  }

  /** Frees the keys of tasks that wait for a worker which may in turn be waiting for them. */
  moveStuckKeys(time: number): void {
    const { context, workers } = this.#parts
    const { queue, requested } = this.#tasks
    for (const worker of workers.all) {
      const first = queue.firstFor(worker)
      const waits = first === undefined ? [] : this.#waitsAhead(worker)
      if (first === undefined || waits.length === 0) continue
      const isCertain = requested.find((task, asker) => asker === worker.view && queue.waitsFor(worker, task))
      // A move parts a key from its worker's state, so without certainty it is the last resort.
      const dueAt = Math.max(first.time, ...waits.map(({ since }) => since)) + SUSPICION_TIME
      if (isCertain.length === 0 && dueAt > time) {
        context.wakeAt(dueAt)
        continue
      }
      queue.unassign(worker, false)
      const message =
        'Keys were moved to another worker. Their worker waits on the parent, in a stream or a request, and the ' +
        'parent may be waiting for their tasks. Give those tasks another key, or none.'
      context.emitError(new PoolError('ERR_POOL_DEADLOCK', message, { pid: worker.view.pid }), worker.view)
    }
  }

  /** `queued` counts the tasks that no regular worker could take. */
  update(time: number, queued: number): void {
    this.#overflow.update(time, queued > 0)
    if (queued === 0 || (this.#tasks.requested.size === 0 && this.#parts.workers.all.some(isWorking))) return
    for (let next = this.#overflow.next(time); next !== undefined; next = this.#overflow.next(time)) {
      if (!this.#run(next, time)) return
    }
  }

  /** The waits on the parent that keep a worker from its next task: its own, or those of the workers that fill a limit. */
  #waitsAhead(worker: Worker): readonly ParentWait[] {
    const { context, permits } = this.#parts
    const own = worker.waits()
    if (own.length > 0 || worker.running >= context.settings.concurrency) return own
    return (
      permits
        .blockers()
        .find(allWait)
        ?.flatMap((holder) => holder.waits()) ?? []
    )
  }

  /** Returns whether the task has left the queue. */
  #run(next: OverflowTask, time: number): boolean {
    const { context, workers, permits, size } = this.#parts
    const { dispatcher, sizing } = this.#tasks
    const idle = dispatcher.idleOverflow()
    if (!permits.allowsOverflow(idle?.view, next.task.plan)) {
      // The limits that the deadlock fills still refuse, so the arbiter will not say when the others open.
      context.wakeAt(time + POLL_INTERVAL)
      return false
    }
    if (idle !== undefined) {
      this.#overflow.assigned(idle, next)
      dispatcher.give(idle, next.task, time)
      return true
    }
    if (workers.all.some(isComingOrGoing) || !sizing.mayLaunch(time)) return false
    const onlyTask = workers.generation.transport.takes === 'one' ? next.task : undefined
    const createWorkload = (worker: Worker): ReturnType<Dispatcher['add']> => dispatcher.add(worker, onlyTask)
    // Slot 0 is left free, so that the pool can have a regular worker whatever size it is given later.
    const worker = workers.launch({ slot: size.spareSlot(1), role: 'overflow', createWorkload })
    if (onlyTask !== undefined) this.#overflow.assigned(worker, next)
    context.publish('workerOverflow', { worker: worker.view, cause: next.asker ? 'request' : 'stream' })
    return onlyTask !== undefined
  }
}

function isWorking(worker: Worker): boolean {
  return worker.holdsPermit && worker.running > 0 && worker.waits().length === 0
}

/**
 * A regular worker that is starting will take a task. An overflow worker that is starting or stopping would stand
 * beside the new one, and one that makes a request as it starts would have another launched for it without end.
 */
function isComingOrGoing(worker: Worker): boolean {
  if (worker.running > 0) return false
  if (worker.role === 'overflow') return true
  return worker.role === 'regular' && worker.state === 'starting' && worker.waits().length === 0
}
