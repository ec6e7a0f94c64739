import { cpuCount } from '../process/cpu-count.js'
import { checkValue, is } from '../support/check.js'
import { processWide } from '../support/process-wide.js'
import { capRule, WorkerCap } from './count-limit.js'
import type { LimitPolicy } from './policy.js'

/** The cap on the live workers of all task pools in this process. */
export interface GlobalLimit extends LimitPolicy {
  /** The cap in force: the CPU count, and 2 on one CPU. Set a number to override it, `undefined` to go back. */
  get max(): number
  set max(max: number | undefined)
  /** Lowers the cap by one, though not below one, to keep a core free. */
  background: boolean
  /** Workers that hold a permit now. */
  readonly used: number
}

class GlobalCap extends WorkerCap {
  protected readonly label = 'the global limit'
  #override: number | undefined
  #background = false

  get max(): number {
    const max = this.#override ?? Math.max(cpuCount(), 2)
    return this.#background ? Math.max(max - 1, 1) : max
  }

  set max(max: number | undefined) {
    if (max !== undefined) checkValue('globalLimit.max', max, capRule)
    this.#override = max
    this.watchers.notify()
  }

  get background(): boolean {
    return this.#background
  }

  set background(background: boolean) {
    checkValue('globalLimit.background', background, is.boolean)
    this.#background = background
    this.watchers.notify()
  }
}

/** Caps the live workers of all task pools at the CPU count. One per process, even across copies of core. */
export const globalLimit: GlobalLimit = processWide('globalLimit', () => new GlobalCap())
