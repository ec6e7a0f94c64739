import { NEVER } from '../support/alarm.js'
import { checkValue, is } from '../support/check.js'
import type { PoolWorker } from '../transport/worker.js'
import { arbiter } from './arbiter.js'
import type { LimitPolicy } from './policy.js'
import { Watchers } from './watchers.js'

/** A cap on the live workers of the pools that share it. */
export interface CountLimit extends LimitPolicy {
  /** The cap. Lowering it retires workers as they finish. */
  max: number
  /** Workers that hold a permit now. */
  readonly used: number
}

export const capRule = is.either(is.integer(1), is.oneOf(NEVER))

export function isLeaving({ state }: PoolWorker): boolean {
  return state === 'draining' || state === 'stopping'
}

export function inWorkers(count: number): string {
  return `${count} worker${count === 1 ? '' : 's'}`
}

class Count implements CountLimit {
  readonly #workers = new Set<PoolWorker>()
  readonly #watchers = new Watchers()
  #max = 1

  get max(): number {
    return this.#max
  }

  set max(max: number) {
    checkValue('The count of a countLimit', max, capRule)
    this.#max = max
    this.#watchers.notify()
  }

  get used(): number {
    return this.#workers.size
  }

  checkWorker(): string | undefined {
    return this.used < this.#max ? undefined : `a count limit of ${inWorkers(this.#max)}`
  }

  isExceeded(): boolean {
    return this.used > this.#max && [...this.#workers].filter((each) => !isLeaving(each)).length > this.#max
  }

  workerStarted(worker: PoolWorker): void {
    this.#workers.add(worker)
  }

  workerExited(worker: PoolWorker): void {
    this.#workers.delete(worker)
  }

  watch(changed: () => void): () => void {
    return this.#watchers.add(changed)
  }
}

/** Caps the live workers of all the pools that are handed it. */
export function countLimit(max: number): CountLimit {
  const limit = new Count()
  limit.max = max
  return arbiter.trust(limit)
}
