import type { PoolWorker } from '../../transport/worker.js'
import type { LimitedPool } from '../policy.js'

/** A peak is remembered for one to two times this many tasks after its worker has gone. */
const REMEMBERED_TASKS = 250

/** What the workers of one pool are expected to grow to. */
export class Demand {
  readonly pool: LimitedPool
  readonly footprints = new Set<Footprint>()
  launchedAt = Number.NEGATIVE_INFINITY
  /** The most that a worker held before its first task. Told apart only where tasks share a worker. */
  base = 0
  readonly #given: number | undefined
  #recent = 0
  #earlier = 0
  #sinceTurnover = 0
  #finishedByGone = 0

  constructor(pool: LimitedPool, given: number | undefined) {
    this.pool = pool
    this.#given = given
  }

  /** How many tasks the figure rests on. A server's counts once it is up, and a given one is trusted. */
  get evidence(): number {
    if (this.#given !== undefined) return Number.POSITIVE_INFINITY
    let finished = this.#finishedByGone
    for (const { worker } of this.footprints) {
      if (this.pool.takes === 'none' && worker.state !== 'starting') return Number.POSITIVE_INFINITY
      finished += worker.tasks
    }
    return finished
  }

  /** Running tasks count too: a large one raises the figure before it ends. */
  get perTask(): number {
    let most = Math.max(this.#given ?? 0, this.#recent, this.#earlier)
    for (const footprint of this.footprints) most = Math.max(most, footprint.perTask)
    return most
  }

  /** What one more worker would need. */
  get perWorker(): number {
    return this.base + this.perTask
  }

  /** What these of its workers hold or are expected to grow to. */
  committed(counts: (worker: PoolWorker) => boolean): number {
    const { base, perTask } = this
    let bytes = 0
    for (const { worker, rss, tasksAtOnce } of this.footprints) {
      if (counts(worker)) bytes += Math.max(rss, base + perTask * tasksAtOnce)
    }
    return bytes
  }

  remove(footprint: Footprint): void {
    const { tasks } = footprint.worker
    this.footprints.delete(footprint)
    this.#finishedByGone += tasks
    this.#sinceTurnover += tasks
    this.#recent = Math.max(this.#recent, footprint.perTask)
    if (this.#sinceTurnover < REMEMBERED_TASKS) return
    this.#earlier = this.#recent
    this.#recent = this.#sinceTurnover = 0
  }
}

/** One worker's memory as last sampled. */
export class Footprint {
  readonly worker: PoolWorker
  rss = 0
  /** The most that one of its tasks is known to have needed. */
  perTask = 0
  /** Whether it has been sampled since it finished a task. */
  isProven = false
  readonly #demand: Demand
  #base: number | undefined
  #mostAtOnce = 1

  constructor(worker: PoolWorker, demand: Demand) {
    this.worker = worker
    this.#demand = demand
  }

  /** An idle worker keeps room for one task, and jobs sent ahead do not run. */
  get tasksAtOnce(): number {
    return Math.min(Math.max(this.worker.running, 1), this.#demand.pool.concurrency)
  }

  /** Where tasks share a worker, notes what it holds without them and how many it is running. */
  noteSharing(): void {
    this.#mostAtOnce = Math.max(this.#mostAtOnce, this.tasksAtOnce)
    if (this.#base !== undefined) return
    this.#base = this.worker.rss
    this.#demand.base = Math.max(this.#demand.base, this.#base)
  }

  sample(): void {
    const { worker } = this
    this.rss = worker.rss
    this.isProven = worker.tasks > 0
    this.#mostAtOnce = Math.max(this.#mostAtOnce, this.tasksAtOnce)
    const base = this.#demand.pool.concurrency === 1 ? 0 : this.#base
    if (base !== undefined) this.perTask = Math.max(this.perTask, (worker.peakRss - base) / this.#mostAtOnce)
  }
}
