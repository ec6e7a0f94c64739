import { cpuCount } from '../process/cpu-count.js'
import { checkValue, is } from '../support/check.js'
import { processWide } from '../support/process-wide.js'
import type { PoolWorker } from '../transport/worker.js'
import { arbiter } from './arbiter.js'
import { capRule, inWorkers, isLeaving } from './count-limit.js'
import type { LimitedPool, LimitPolicy } from './policy.js'
import { Watchers } from './watchers.js'

/** The cap on the CPUs that all task pools in this process use. */
export interface GlobalLimit extends LimitPolicy {
  /** The cap in force: the CPU count, and 2 on one CPU. Set a number to override it, `undefined` to go back. */
  get max(): number
  set max(max: number | undefined)
  /** Lowers the cap by one, though not below one, to keep a core free. */
  background: boolean
  /** Workers that count against it now: all but one worker of each pool that runs no task. */
  readonly used: number
}

/** Enough for any pipeline that people write, and few enough that hundreds of pools cannot flood the machine. */
const MOST_ABOVE = 8

const isBusy = (worker: PoolWorker): boolean => worker.running > 0

function isResting(workers: readonly PoolWorker[]): boolean {
  return !workers.some(isBusy) && workers.some((worker) => worker.state === 'ready')
}

/** As GNU make gives each sub-make one job, each pool has one slot of its own, and shares the other CPUs. */
class Global implements GlobalLimit {
  readonly #pools = new Map<LimitedPool, readonly PoolWorker[]>()
  readonly #watchers = new Watchers()
  #live = 0
  #override: number | undefined
  #background = false

  get max(): number {
    const max = this.#override ?? Math.max(cpuCount(), 2)
    return this.#background ? Math.max(max - 1, 1) : max
  }

  set max(max: number | undefined) {
    if (max !== undefined) checkValue('globalLimit.max', max, capRule)
    this.#override = max
    this.#watchers.notify()
  }

  get background(): boolean {
    return this.#background
  }

  set background(background: boolean) {
    checkValue('globalLimit.background', background, is.boolean)
    this.#background = background
    this.#watchers.notify()
  }

  get used(): number {
    let used = this.#live
    for (const workers of this.#pools.values()) if (isResting(workers)) used--
    return used
  }

  checkWorker(pool: LimitedPool): string | undefined {
    // No cap is below one, so the first worker need not wait while the CPUs are counted.
    if (this.#live === 0 || this.#live < this.max) return undefined
    const { max } = this
    const own = this.#pools.get(pool) ?? []
    const usesOwnSlot = own.length < max && own.every((worker) => isLeaving(worker) && !isBusy(worker))
    if (usesOwnSlot && this.#live < max + MOST_ABOVE) return undefined
    // Pools that are used in turn keep an idle worker each, in any number. Pools that compete stay within the cap.
    if (usesOwnSlot && arbiter.limitOf(this).queue('worker')[0]?.rank === 0) return this.#reason
    return this.used + Number(isResting(own)) < max ? undefined : this.#reason
  }

  /** While other pools use their own slots, a pool's further workers stay idle. Ending them would cost a start each. */
  checkTask(pool: LimitedPool, worker: PoolWorker | undefined): string | undefined {
    if (worker === undefined || !this.#isOverFull) return undefined
    const isOtherBusy = (each: PoolWorker): boolean => each !== worker && isBusy(each)
    let busy = 0
    for (const workers of this.#pools.values()) for (const each of workers) if (isOtherBusy(each)) busy++
    if (busy < this.max) return undefined
    // A busy worker counts itself, so that it gets no more jobs when the cap is reached and other pools get a turn.
    const hasRoom = busy + Number(isBusy(worker)) < this.max + MOST_ABOVE
    return hasRoom && !this.#pools.get(pool)?.some(isOtherBusy) ? undefined : this.#reason
  }

  /** Each pool's first worker stays, so the cap is passed when the further workers alone would fill it. */
  isExceeded(pool: LimitedPool): boolean {
    if (!this.#isOverFull) return false
    const furtherOf = (workers: readonly PoolWorker[] = []): number =>
      Math.max(workers.filter((worker) => !isLeaving(worker)).length - 1, 0)
    if (furtherOf(this.#pools.get(pool)) === 0) return false
    return [...this.#pools.values()].reduce((sum, workers) => sum + furtherOf(workers), 0) >= this.max
  }

  workerStarted(worker: PoolWorker, pool: LimitedPool): void {
    this.#live++
    this.#pools.set(pool, [...(this.#pools.get(pool) ?? []), worker])
  }

  workerExited(worker: PoolWorker, pool: LimitedPool): void {
    const others = this.#pools.get(pool)?.filter((each) => each !== worker) ?? []
    this.#live--
    if (others.length > 0) this.#pools.set(pool, others)
    else this.#pools.delete(pool)
  }

  watch(changed: () => void): () => void {
    return this.#watchers.add(changed)
  }

  get #isOverFull(): boolean {
    return this.#live > 1 && this.#live > this.max
  }

  get #reason(): string {
    return `the global limit of ${inWorkers(this.max)}`
  }
}

/** Shares the CPUs among all task pools. One per process, even across copies of core. */
export const globalLimit: GlobalLimit = processWide('globalLimit@2', () => arbiter.trust(new Global()))
