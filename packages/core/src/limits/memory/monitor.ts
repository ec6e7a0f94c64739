import { Alarm, clockOf, NEVER } from '../../support/alarm.js'
import { inMegabytes } from '../../support/bytes.js'
import type { Clock } from '../../support/timers.js'
import type { PoolWorker } from '../../transport/worker.js'
import type { LimitedPool } from '../policy.js'
import { budgetNow } from './budget.js'
import { Footprint } from './footprint.js'
import { Pausing } from './pausing.js'
import type { Peaks } from './peaks.js'
import { Room } from './room.js'
import { Stalls } from './stalls.js'

// The system sends no event when a process grows. So the next sample is taken before the trees could fill the room
// that is left, and a budget with much room costs few samples.
/** About the most bytes that a process can fill in a millisecond. */
const FILL_RATE = 4 * 2 ** 20
/** The share of the budget that may go unseen once the room is full: half of what the limit promises. */
const TOLERANCE = 0.025
/** A task's peak is learned from the samples, so they are never further apart than this. */
const LONGEST_INTERVAL = 25
/** Reading the host's and the container's figures takes a dozen files, and other programs change them slowly. */
const BUDGET_FRESH = 250

export interface MemorySettings {
  readonly budget: number | undefined
  readonly perTask: number | undefined
  readonly stallTimeout: number
}

/** Samples the workers under one memory limit while any is busy, and has them paused and resumed. */
export class Monitor {
  readonly #settings: MemorySettings
  readonly #clock: Clock
  readonly #sampled: () => void
  readonly #alarm: Alarm
  readonly #footprints = new Map<PoolWorker, Footprint>()
  readonly #pausing = new Pausing()
  readonly #stalls: Stalls
  #budget = 0
  #budgetAt = -NEVER
  #sampledAt = -NEVER
  /** How many workers there were at the last sample, whose interval allowed for all of them to grow. */
  #allowedFor = 0

  /** It keeps the time of the first pool that uses the limit. */
  constructor(settings: MemorySettings, pool: LimitedPool, sampled: () => void) {
    this.#settings = settings
    this.#clock = clockOf(pool)
    this.#sampled = sampled
    this.#stalls = new Stalls(settings.stallTimeout, this.#pausing)
    this.#alarm = new Alarm(this.#clock, () => {
      this.sample()
      this.#sampled()
    })
  }

  get budget(): number {
    return this.#budget
  }

  get count(): number {
    return this.#footprints.size
  }

  get hasPaused(): boolean {
    for (const worker of this.#footprints.keys()) if (worker.paused) return true
    return false
  }

  now(): number {
    return this.#clock.now()
  }

  footprintOf(worker: PoolWorker): Footprint | undefined {
    return this.#footprints.get(worker)
  }

  add(worker: PoolWorker, pool: LimitedPool, peaks: Peaks): void {
    this.#footprints.set(worker, new Footprint(worker, pool, peaks, this.now()))
    this.sampleSoon()
  }

  remove(worker: PoolWorker): void {
    this.#footprints.delete(worker)
    if (this.hasPaused) this.sample()
  }

  /** The room as of a recent sample. */
  room(): Room {
    if (this.now() - this.#sampledAt > LONGEST_INTERVAL) this.sample()
    return this.#room()
  }

  /** To be called when a worker may begin to grow. */
  sampleSoon(): void {
    if (!this.#alarm.isSet || this.#footprints.size !== this.#allowedFor) this.#alarm.set(this.now() + 1)
  }

  sample(): void {
    const time = this.now()
    let own = 0
    for (const footprint of this.#footprints.values()) {
      footprint.sample(time)
      own += footprint.rss
    }
    this.#sampledAt = time
    if (time - this.#budgetAt >= BUDGET_FRESH) {
      this.#budgetAt = time
      this.#budget = budgetNow(this.#settings.budget, own)
    }
    const room = this.#room()
    this.#stalls.update(room.footprints, time)
    const reason = (): string =>
      `a memory budget of ${inMegabytes(this.#budget)}, which keeps ${inMegabytes(room.reserve)} for the largest task`
    const headroom = this.#pausing.apply(room, reason) + this.#budget * TOLERANCE
    this.#allowedFor = this.#footprints.size
    if (![...this.#footprints.values()].some(({ isBusy }) => isBusy)) return
    const growing = room.footprints.filter(({ worker }) => !worker.paused).length - 1
    const interval = Math.min(Math.floor(headroom / (FILL_RATE * Math.max(growing, 1))), LONGEST_INTERVAL)
    // With very many trees, sampling takes at most half of the parent's time.
    const end = this.now()
    this.#alarm.set(end + Math.max(interval, end - time))
  }

  #room(): Room {
    return new Room([...this.#footprints.values()], this.#budget, this.#settings.perTask, this.now())
  }
}
