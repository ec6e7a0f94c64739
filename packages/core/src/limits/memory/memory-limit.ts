import type { Size } from '../../pool/options.js'
import { clockOf } from '../../support/alarm.js'
import { inMegabytes, toBytes } from '../../support/bytes.js'
import { checkOptions, is } from '../../support/check.js'
import { systemClock } from '../../support/timers.js'
import type { PoolWorker } from '../../transport/worker.js'
import { isLeaving } from '../count-limit.js'
import type { LimitedPool, LimitPolicy } from '../policy.js'
import { Watchers } from '../watchers.js'
import { budgetNow } from './budget.js'
import { Demand, Footprint } from './demand.js'
import { helpers } from './helpers.js'

/** Options of `memoryLimit`. */
export interface MemoryLimitOptions {
  /** The most that the workers' process trees may hold. Default: what is free, less a reserve. */
  budget?: Size | undefined
  /** What a task is expected to need, so that the first need not run alone. A larger measured peak wins. */
  perTask?: Size | undefined
}

const SAMPLE_EVERY = 50
const BUDGET_FRESH = 250
/** Workers beyond what finished tasks vouch for start this far apart, as the first may have failed early. */
const PROBATION = 500
const LEARNING = 'the memory limit, which runs one task alone to learn how much it needs'

// No process is smaller, so `budget: 500` meant megabytes, and would quietly run one task at a time.
const budgetRule = is.rule(
  "at least 1MB, as a number of bytes or text such as '512MB'",
  (value) => is.size.test(value) && toBytes(value as Size) >= 2 ** 20,
)

const anyWorker = (): boolean => true
const isStaying = (worker: PoolWorker): boolean => !isLeaving(worker)
const isBusy = ({ worker }: Footprint): boolean => worker.running > 0 || worker.state === 'starting'

// It gates workers and has no `taskStarted`, so that its pools can still send tasks ahead.
class MemoryLimit implements LimitPolicy {
  readonly #given: number | undefined
  readonly #perTask: number | undefined
  readonly #demands = new WeakMap<LimitedPool, Demand>()
  /** Those whose pools have workers. */
  readonly #active = new Set<Demand>()
  readonly #footprints = new Map<PoolWorker, Footprint>()
  readonly #watchers = new Watchers()
  /** The clock of the pool that used the limit last. */
  #clock = systemClock
  #budget = 0
  #budgetAt = Number.NEGATIVE_INFINITY
  #sampledAt = Number.NEGATIVE_INFINITY
  #isTicking = false
  #hasRefused = false
  /** As of the last sample. It keeps `isExceeded`, which is asked after every task, cheap. */
  #wasOver = false
  #lastOneShot: Demand | undefined

  constructor({ budget, perTask }: MemoryLimitOptions) {
    this.#given = budget === undefined ? undefined : toBytes(budget)
    this.#perTask = perTask === undefined ? undefined : toBytes(perTask)
  }

  checkWorker(pool: LimitedPool): string | undefined {
    const demand = this.#demandOf(pool)
    // Another pool's servers never finish, so waiting for them would be waiting for ever.
    const rivals = [...this.#active].filter((each) => each === demand || each.pool.takes !== 'none')
    if (rivals.length === 0) return undefined
    this.#refresh()
    const { evidence, footprints, launchedAt, perWorker } = demand
    const isLearning = (each: Demand): boolean =>
      each.evidence === 0 && (each === demand || [...each.footprints].some(isBusy))
    // A pool that has its figure keeps one worker, however long another's first task takes.
    if ((evidence === 0 || footprints.size > 0) && rivals.some(isLearning)) return this.#refuse(LEARNING)
    const refusal = this.#checkRoom(
      evidence > 0 ? perWorker : Math.max(...rivals.map((each) => each.perWorker)),
    )
    if (refusal !== undefined || footprints.size <= evidence || this.#clock.now() - launchedAt > PROBATION)
      return refusal
    return this.#refuse('the memory limit, which adds workers one by one until more tasks have finished')
  }

  checkTask(pool: LimitedPool, worker: PoolWorker | undefined): string | undefined {
    if (worker === undefined) return undefined
    this.#startTicking()
    if (pool.concurrency === 1) return undefined
    this.#footprints.get(worker)?.noteSharing()
    if (worker.running === 0) return undefined
    this.#refresh()
    const { evidence, perTask } = this.#demandOf(pool)
    return worker.running > evidence ? this.#refuse(LEARNING) : this.#checkRoom(perTask)
  }

  isExceeded(): boolean {
    if (this.#footprints.size < 2) return false
    if (!this.#isTicking) this.#refresh()
    if (!this.#wasOver || this.#committed(isStaying) <= this.#budget) return false
    const staying = [...this.#active]
      .filter(({ pool }) => pool.takes !== 'none')
      .flatMap(({ footprints }) => [...footprints].filter(({ worker }) => isStaying(worker)))
    return staying.length > 1
  }

  workerStarted(worker: PoolWorker, pool: LimitedPool): void {
    const demand = this.#demandOf(pool)
    const footprint = new Footprint(worker, demand)
    demand.footprints.add(footprint)
    demand.launchedAt = this.#clock.now()
    this.#active.add(demand)
    this.#footprints.set(worker, footprint)
    this.#startTicking()
    if (pool.takes !== 'one') return
    this.#lastOneShot = demand
    helpers.payers.add(this.#spare)
  }

  workerExited(worker: PoolWorker, pool: LimitedPool): void {
    const demand = this.#demandOf(pool)
    const footprint = this.#footprints.get(worker)
    if (footprint === undefined) return
    footprint.sample()
    demand.remove(footprint)
    this.#footprints.delete(worker)
    if (demand.footprints.size === 0) this.#active.delete(demand)
    if (this.#footprints.size === 0) helpers.payers.delete(this.#spare)
  }

  watch(changed: () => void): () => void {
    return this.#watchers.add(changed)
  }

  /** A helper must leave room for another worker, or it would slow down what it is there to speed up. */
  readonly #spare = (): number => {
    this.#refresh()
    return this.#budget - this.#committed(anyWorker) - (this.#lastOneShot?.perWorker ?? 0)
  }

  #demandOf(pool: LimitedPool): Demand {
    this.#clock = clockOf(pool)
    const demand = this.#demands.get(pool) ?? new Demand(pool, this.#perTask)
    this.#demands.set(pool, demand)
    return demand
  }

  #committed(counts: (worker: PoolWorker) => boolean): number {
    let bytes = helpers.payers.has(this.#spare) ? helpers.bytes : 0
    for (const demand of this.#active) bytes += demand.committed(counts)
    return bytes
  }

  #checkRoom(needed: number): string | undefined {
    const committed = this.#committed(anyWorker)
    if (committed + needed <= this.#budget) return undefined
    return this.#refuse(
      `a memory budget of ${inMegabytes(this.#budget)}: ${inMegabytes(committed)} is held or reserved, ` +
        `and the next task may need ${inMegabytes(needed)}`,
    )
  }

  #refuse(reason: string): string {
    this.#hasRefused = true
    return reason
  }

  /** Samples if the figures are old. A worker's first finished task is news that cannot wait. */
  #refresh(force = false): void {
    const time = this.#clock.now()
    const isDue = force || time - this.#sampledAt > SAMPLE_EVERY
    let own = 0
    for (const footprint of this.#footprints.values()) {
      if (isDue || (!footprint.isProven && footprint.worker.tasks > 0)) footprint.sample()
      own += footprint.rss
    }
    if (isDue) this.#sampledAt = time
    if (isDue && time - this.#budgetAt >= BUDGET_FRESH) {
      this.#budgetAt = time
      this.#budget = budgetNow(this.#given, own)
    }
    this.#wasOver = this.#committed(anyWorker) > this.#budget
  }

  #startTicking(): void {
    if (this.#isTicking) return
    this.#isTicking = true
    this.#clock.after(SAMPLE_EVERY, () => this.#tick())
  }

  /** Samples for as long as a worker is busy, so an idle pool uses no CPU. */
  #tick(): void {
    const wasWaitedFor = this.#hasRefused
    this.#isTicking = this.#hasRefused = false
    this.#refresh(true)
    if ([...this.#footprints.values()].some(isBusy)) this.#startTicking()
    if (this.isExceeded() || wasWaitedFor) this.#watchers.notify()
  }
}

/**
 * Starts work only while the resident memory of its pools' process trees, plus what they are expected to grow
 * to, fits a budget. It learns that figure from finished work, and always lets one task run.
 */
export function memoryLimit(options?: MemoryLimitOptions): LimitPolicy {
  checkOptions('memoryLimit', options, { budget: budgetRule, perTask: is.size })
  return new MemoryLimit(options ?? {})
}
