import type { PoolWorker } from '../../transport/worker.js'
import type { LimitedPool, LimitedTask } from '../policy.js'
import type { Peaks } from './peaks.js'

/** A process at its full size still gains and loses a few pages, so a smaller gain is not growth. */
export const NOISE = 2 ** 19
/** A growing process can wait this many milliseconds for a CPU, so a shorter gap is not the end of its growth. */
const GROWTH_GAP = 20

/** One worker's memory as last sampled, and what its tasks are known to need. */
export class Footprint {
  readonly worker: PoolWorker
  readonly pool: LimitedPool
  readonly peaks: Peaks
  #rss = 0
  #rate = 0
  #sampledAt: number
  #grewAt: number
  #grewTo = 0
  #lifetimePeak = 0
  /** The highest figure since a task's peak was last recorded; undefined if there has been no sample since. */
  #taskPeak: number | undefined
  /** Where tasks share the worker: what it held before the first, and the most that it has run at once. */
  #base: number | undefined
  #mostAtOnce = 1
  /** The estimates for its running tasks that have a weight. */
  readonly #needs: { readonly weight: number; readonly bytes: number }[] = []

  constructor(worker: PoolWorker, pool: LimitedPool, peaks: Peaks, time: number) {
    this.worker = worker
    this.pool = pool
    this.peaks = peaks
    this.#sampledAt = this.#grewAt = time
    this.#base = pool.concurrency === 1 ? 0 : undefined
  }

  get rss(): number {
    return this.#rss
  }

  /** The bytes that it gains in a millisecond while it runs; 0 if it is not growing. */
  get rate(): number {
    return this.#rate
  }

  get grewAt(): number {
    return this.#grewAt
  }

  get base(): number {
    return this.#base ?? this.#rss
  }

  get isServer(): boolean {
    return this.pool.takes === 'none'
  }

  get isBusy(): boolean {
    return this.worker.running > 0 || this.worker.state === 'starting'
  }

  /** What its running tasks are estimated to need from their weights; undefined if they have none. */
  get need(): number | undefined {
    return this.#needs.length === 0
      ? undefined
      : this.#needs.reduce((sum, { bytes }) => sum + bytes, this.base)
  }

  /** The larger of what it holds and what it is known to need. */
  get size(): number {
    return Math.max(this.#rss, this.need ?? 0)
  }

  sample(time: number): void {
    const { rss, peak } = this.pool.memoryOf(this.worker)
    const hasGrown = rss > this.#grewTo + NOISE
    if (hasGrown) this.#rate = (rss - this.#rss) / Math.max(time - this.#sampledAt, 1)
    if (hasGrown || this.worker.paused) this.#grewAt = time
    else if (time - this.#grewAt > GROWTH_GAP) this.#rate = 0
    if (hasGrown || rss < this.#grewTo) this.#grewTo = rss
    this.#taskPeak = Math.max(this.#taskPeak ?? 0, rss, peak > this.#lifetimePeak ? peak : 0)
    this.#lifetimePeak = peak
    this.#rss = rss
    this.#sampledAt = time
  }

  taskStarted(weight: number | undefined, estimate: number | undefined, time: number): void {
    if (this.#base === undefined) {
      this.sample(time)
      this.#base = this.#rss
    }
    if (this.pool.concurrency > 1) this.#mostAtOnce = Math.max(this.#mostAtOnce, this.worker.running)
    if (weight !== undefined && estimate !== undefined) this.#needs.push({ weight, bytes: estimate })
  }

  /** A task that failed may have stopped early, so only a success says what such tasks need. */
  taskEnded({ weight }: LimitedTask, succeeded: boolean, time: number): void {
    const index = this.#needs.findIndex((need) => need.weight === weight)
    if (index !== -1) this.#needs.splice(index, 1)
    // A sample costs more than a tiny task, so a worker that stays is sampled here only for a figure that is needed.
    if (weight !== undefined || this.pool.takes === 'one' || this.peaks.count < this.pool.concurrency)
      this.sample(time)
    const hadNoProcess =
      this.pool.takes === 'one' && this.worker.pid === undefined && this.#lifetimePeak === 0
    if (this.#taskPeak === undefined || hadNoProcess) return
    const isShared = this.pool.concurrency > 1
    const bytes = ((isShared ? this.#lifetimePeak : this.#taskPeak) - this.base) / this.#mostAtOnce
    if (succeeded) this.peaks.record(bytes, isShared ? undefined : weight)
    this.#taskPeak = undefined
  }
}
