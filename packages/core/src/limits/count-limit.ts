import { checkValue, is } from '../support/check.js'
import type { PoolWorker } from '../transport/worker.js'
import type { LimitPolicy } from './policy.js'
import { Watchers } from './watchers.js'

/** A cap on the live workers of the pools that share it. */
export interface CountLimit extends LimitPolicy {
  /** The cap. Lowering it retires workers as they finish. */
  max: number
  /** Workers that hold a permit now. */
  readonly used: number
}

export const capRule = is.either(is.integer(1), is.oneOf(Number.POSITIVE_INFINITY))

export function isLeaving({ state }: Pick<PoolWorker, 'state'>): boolean {
  return state === 'draining' || state === 'stopping'
}

/** Counts workers against a cap that a subclass supplies. */
export abstract class WorkerCap implements LimitPolicy {
  readonly #workers = new Set<PoolWorker>()
  protected readonly watchers = new Watchers()
  protected abstract readonly label: string
  abstract get max(): number

  get used(): number {
    return this.#workers.size
  }

  checkWorker(): string | undefined {
    // No cap is below one, and the first worker need not wait while the CPUs are counted.
    return this.used === 0 || this.used < this.max
      ? undefined
      : `${this.label} of ${this.max} worker${this.max === 1 ? '' : 's'}`
  }

  isExceeded(): boolean {
    return this.used > this.max && [...this.#workers].filter((worker) => !isLeaving(worker)).length > this.max
  }

  workerStarted(worker: PoolWorker): void {
    this.#workers.add(worker)
  }

  workerExited(worker: PoolWorker): void {
    this.#workers.delete(worker)
  }

  watch(changed: () => void): () => void {
    return this.watchers.add(changed)
  }
}

class FixedCap extends WorkerCap {
  protected readonly label = 'a count limit'
  #max = 1

  get max(): number {
    return this.#max
  }

  set max(max: number) {
    checkValue('The count of a countLimit', max, capRule)
    this.#max = max
    this.watchers.notify()
  }
}

/** Caps the live workers of all the pools that are handed it. */
export function countLimit(max: number): CountLimit {
  const limit = new FixedCap()
  limit.max = max
  return limit
}
