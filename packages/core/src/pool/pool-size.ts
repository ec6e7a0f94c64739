import { globalLimit } from '../limits/global-limit.js'
import { NEVER } from '../support/alarm.js'
import type { Transport } from '../transport/transport.js'
import type { Launcher } from '../workers/worker-set.js'
import type { Settings } from './settings.js'

/** A pool's `min` and `max`, and the ways in which a user changes them. */
export class PoolSize {
  readonly #workers: Pick<Launcher, 'all' | 'lowestFreeSlot'>
  /** A one-shot worker cannot be kept alive, so its pool's `min` stays 0. */
  readonly #isOneShot: boolean
  #min: number
  #max: number

  constructor(settings: Settings, transport: Transport, workers: Pick<Launcher, 'all' | 'lowestFreeSlot'>) {
    this.#workers = workers
    this.#isOneShot = transport.takes === 'one'
    this.#min = settings.min
    this.#max = settings.max ?? NEVER
  }

  get min(): number {
    return this.#min
  }

  /** Infinity for a pool that follows the global limit. */
  get max(): number {
    return this.#max
  }

  /** A slot that no worker within the pool's size needs, from `least` on. */
  spareSlot(least = 0): number {
    return this.#workers.lowestFreeSlot(Math.max(this.#max === NEVER ? 0 : this.#max, least))
  }

  set(size: number): void {
    this.#min = this.#isOneShot ? 0 : size
    this.#max = size
  }

  addOne(): void {
    if (this.#isOneShot) this.#max++
    else {
      this.#min = Math.max(this.#min, this.#active) + 1
      this.#max = Math.max(this.#max, this.#min)
    }
  }

  removeOne(): void {
    const most = this.#max === NEVER ? globalLimit.max : this.#max
    const isFixed = this.#min === this.#max || this.#isOneShot
    this.#max = Math.max((isFixed ? most : this.#active || most) - 1, 0)
    this.#min = Math.min(this.#min, this.#max)
  }

  get #active(): number {
    return this.#workers.all.filter((worker) => worker.isActive).length
  }
}
