import { systemClock, type TaskPool } from '@pool/core'
import type { ServedTask } from './served-task.js'

/** A machine takes ahead as many tasks as it has finished in about this many milliseconds of work. */
const HORIZON = 20
const MOST_AHEAD = 256
/** A task that has waited this long behind others goes back for another machine. */
export const PATIENCE = 50
/** A pool gets its turn at a shared limit, or the loan of a paused stream's permit, only while a task waits. */
const PATIENCE_FOR_A_TURN = 2_000

/** Decides how many jobs a machine takes and which it gives back. The local pool's own limits say what can start. */
export class Appetite {
  /** Jobs that have been fetched and have not started. */
  readonly waiting = new Set<ServedTask>()
  readonly running = new Set<ServedTask>()
  readonly #pool: TaskPool
  /** Short tasks finished, each counting for less as it recedes. */
  #pace = 0
  #pacedAt = 0

  constructor(pool: TaskPool) {
    this.#pool = pool
  }

  get wanted(): number {
    const { room } = this.#pool
    const ahead = Math.min(Math.floor(this.#currentPace()), MOST_AHEAD)
    const wanted = room + Math.max(ahead - this.waiting.size, 0)
    // The consumer of a paused stream may be waiting for a task that is still in the queue.
    return wanted === 0 && this.waiting.size === 0 && this.#isAllPaused() ? 1 : wanted
  }

  started(task: ServedTask): void {
    if (this.running.size === 0) this.#pacedAt = systemClock.now()
    this.waiting.delete(task)
    this.running.add(task)
  }

  /** `duration` is undefined for a task that did not run. */
  ended(task: ServedTask, duration: number | undefined): void {
    this.#pace = this.#currentPace() + (duration !== undefined && duration < HORIZON ? 1 : 0)
    this.waiting.delete(task)
    this.running.delete(task)
  }

  /** What comes after a pause may be nothing like what came before. */
  queueWasEmpty(): void {
    if (this.waiting.size + this.running.size === 0) this.#pace = 0
  }

  /** The tasks that another machine might start sooner. */
  overdue(): ServedTask[] {
    const { workers } = this.#pool
    const patience = workers.length === 0 || this.#isAllPaused() ? PATIENCE_FOR_A_TURN : PATIENCE
    const since = systemClock.now() - patience
    const starting = workers.filter(({ state, running }) => state === 'starting' && running === 0).length
    const unstarted = [...this.waiting, ...this.running].filter(
      (task) => !task.isOnWorker && !task.isAnnounced,
    )
    return unstarted.slice(starting).filter(({ queuedAt }) => queuedAt <= since)
  }

  // Time in which nothing runs does not count, or a distant Redis would starve the pool.
  #currentPace(): number {
    const time = systemClock.now()
    if (this.running.size > 0) this.#pace *= Math.exp((this.#pacedAt - time) / HORIZON)
    this.#pacedAt = time
    return this.#pace
  }

  #isAllPaused(): boolean {
    for (const { pausedAt } of this.running) if (!Number.isFinite(pausedAt)) return false
    return this.running.size > 0
  }
}
