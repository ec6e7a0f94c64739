import { systemClock, type TaskPool } from '@pool/core'
import type { ServedTask } from './served-task.js'

/** A server prefetches as many tasks as it has finished in about this many milliseconds: many round trips. */
const PREFETCH_WINDOW = 20
/** Tasks that were taken ahead are lost with their machine, so their number is bounded. */
const MAX_PREFETCH = 256
/** A task that has waited this many milliseconds is requeued for another machine. A prefetch ends well before that. */
export const REQUEUE_AFTER = 50
/**
 * The longer wait for a pool that has no worker or only paused streams. Such a pool gets a place under a shared
 * limit, or an overflow worker, only while a task waits in it.
 */
const REQUEUE_AFTER_WHEN_BLOCKED = 2_000

/** Decides how many jobs a server fetches and which it requeues. The local pool's limits decide what can start. */
export class Prefetcher {
  /** Jobs that have been fetched and have not started. */
  readonly waiting = new Set<ServedTask>()
  readonly running = new Set<ServedTask>()
  readonly #pool: TaskPool
  /** A count of finished short tasks that decays exponentially. */
  #recentTasks = 0
  #decayedAt = 0

  constructor(pool: TaskPool) {
    this.#pool = pool
  }

  get wanted(): number {
    const { room } = this.#pool
    const ahead = Math.min(Math.floor(this.#decayRecentTasks()), MAX_PREFETCH)
    const wanted = room + Math.max(ahead - this.waiting.size, 0)
    // The consumer of a paused stream may be waiting for a task that is still in the queue.
    return wanted === 0 && this.waiting.size === 0 && this.#isAllPaused() ? 1 : wanted
  }

  started(task: ServedTask): void {
    if (this.running.size === 0) this.#decayedAt = systemClock.now()
    this.waiting.delete(task)
    this.running.add(task)
  }

  /** `duration` is undefined for a task that did not run. */
  ended(task: ServedTask, duration: number | undefined): void {
    this.#recentTasks =
      this.#decayRecentTasks() + (duration !== undefined && duration < PREFETCH_WINDOW ? 1 : 0)
    this.waiting.delete(task)
    this.running.delete(task)
  }

  /** Tasks that come after an idle period may be much longer than those before it, so prefetching starts over. */
  queueWasEmpty(): void {
    if (this.waiting.size + this.running.size === 0) this.#recentTasks = 0
  }

  /** The tasks that another machine might start sooner. */
  overdue(): ServedTask[] {
    const { workers } = this.#pool
    const maxWait = workers.length === 0 || this.#isAllPaused() ? REQUEUE_AFTER_WHEN_BLOCKED : REQUEUE_AFTER
    const since = systemClock.now() - maxWait
    const starting = workers.filter(({ state, running }) => state === 'starting' && running === 0).length
    const unstarted = [...this.waiting, ...this.running].filter(
      (task) => !task.isOnWorker && !task.isStartReported,
    )
    return unstarted.slice(starting).filter(({ queuedAt }) => queuedAt <= since)
  }

  // The count decays only while tasks run. Otherwise the round trips to a distant Redis would shrink the
  // prefetch and starve the pool.
  #decayRecentTasks(): number {
    const time = systemClock.now()
    if (this.running.size > 0) this.#recentTasks *= Math.exp((this.#decayedAt - time) / PREFETCH_WINDOW)
    this.#decayedAt = time
    return this.#recentTasks
  }

  #isAllPaused(): boolean {
    for (const { pausedAt } of this.running) if (!Number.isFinite(pausedAt)) return false
    return this.running.size > 0
  }
}
