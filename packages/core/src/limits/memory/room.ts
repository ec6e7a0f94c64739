import { isLeaving } from '../count-limit.js'
import type { LimitedPool } from '../policy.js'
import type { Footprint } from './footprint.js'
import type { Peaks } from './peaks.js'

/**
 * Until a pool's first task has succeeded, a task that has not grown for this long shows how large its tasks are.
 * A wrong figure costs only speed, since a task that grows later is paused. Without it, one long task at the start
 * of a batch would leave the other CPUs idle.
 */
const SETTLED_AFTER = 200

/** The work that a pool wants to start. */
export interface Candidate {
  readonly pool: LimitedPool
  readonly peaks: Peaks
  readonly weight: number | undefined
  /** The worker that would take the task; undefined for a new worker. */
  readonly host: Footprint | undefined
}

/**
 * The arithmetic of a budget at one moment. The largest task always runs, and room is kept for it to grow. The
 * other tasks share the rest, so whichever of them is the largest next finds that room too.
 */
export class Room {
  /** The workers of task pools. */
  readonly footprints: readonly Footprint[]
  readonly #servers: readonly Footprint[]
  /** The budget less what servers hold, since a server is never paused. */
  readonly bytes: number
  readonly #perTask: number | undefined
  readonly #time: number

  constructor(all: readonly Footprint[], budget: number, perTask: number | undefined, time: number) {
    this.footprints = all.filter(({ isServer }) => !isServer)
    this.#servers = all.filter(({ isServer }) => isServer)
    this.#perTask = perTask
    this.#time = time
    this.bytes = Math.max(budget - sum(this.#servers.map(({ pool }) => this.serverSize(pool) ?? 0)), 0)
  }

  /** What the workers of task pools hold. */
  get held(): number {
    return sum(this.footprints.map(({ rss }) => rss))
  }

  /** The room that is kept for the largest task. Unless the user gave a size, any task may need half of the budget. */
  get reserve(): number {
    return Math.max(this.#perTask ?? this.bytes / 2, ...this.footprints.map(({ peaks }) => peaks.largest))
  }

  /** What a server of this pool needs; undefined until one is up. */
  serverSize(pool: LimitedPool): number | undefined {
    const own = this.#servers.filter((server) => server.pool === pool)
    if (this.#perTask === undefined && own.every(({ isBusy }) => isBusy)) return undefined
    return Math.max(this.#perTask ?? 0, ...own.map(({ rss }) => rss))
  }

  /** What a task of this weight needs. With nothing to go by, that may be all there is. */
  estimate(peaks: Peaks, weight: number): number {
    return Math.min(peaks.estimate(weight) ?? this.#perTask ?? this.bytes, this.bytes)
  }

  /** What a task without a weight is likely to need. */
  typical({ pool, peaks }: Pick<Candidate, 'pool' | 'peaks'>): number {
    // Tasks that share a worker cannot be paused one by one, so each counts as the largest.
    const known = pool.concurrency > 1 ? peaks.largest : peaks.mean
    if (this.#perTask !== undefined || peaks.count > 0) return Math.max(this.#perTask ?? 0, known)
    const own = this.footprints.filter((each) => each.pool === pool && each.isBusy)
    const hasSettled = own.some(({ grewAt }) => this.#time - grewAt >= SETTLED_AFTER)
    return hasSettled && pool.concurrency === 1 ? Math.max(...own.map(({ rss }) => rss)) : this.bytes / 2
  }

  /** What the candidate's task is expected to need. */
  needOf(candidate: Candidate): number {
    const { pool, peaks, weight } = candidate
    return weight === undefined || pool.concurrency > 1
      ? this.typical(candidate)
      : this.estimate(peaks, weight)
  }

  /** What these workers and a candidate are expected to hold, with the room for the largest. */
  committed(footprints: readonly Footprint[], candidate?: Candidate): number {
    const sizes = footprints.filter((each) => each !== candidate?.host).map((each) => this.#expected(each))
    if (candidate !== undefined) {
      const { host } = candidate
      const tasks = (host?.worker.running ?? 0) + 1
      const base = host?.base ?? footprints.find(({ pool }) => pool === candidate.pool)?.base ?? 0
      sizes.push(Math.max(host?.rss ?? 0, base + tasks * this.needOf(candidate)))
    }
    return sizes.length === 0 ? 0 : sum(sizes) + Math.max(this.reserve - Math.max(...sizes), 0)
  }

  #expected(footprint: Footprint): number {
    const { worker, pool, need, rss, base, isBusy } = footprint
    if (need !== undefined || (!isBusy && isLeaving(worker))) return footprint.size
    // An idle worker keeps room for one task, and jobs that were sent ahead do not run.
    const tasks = Math.min(Math.max(worker.running, 1), pool.concurrency)
    return Math.max(rss, base + tasks * this.typical(footprint))
  }
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}
