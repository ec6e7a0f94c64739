import { PoolError } from '../../support/errors.js'
import type { Footprint } from './footprint.js'
import type { Pausing } from './pausing.js'

/** A loop that polls for a lock uses less of a CPU than this, and a task that is working uses more. */
const IDLE_SHARE = 0.15
/** The first step, which keeps to the budget, is taken after this share of `stallTimeout`. */
const STEPS = 5

/**
 * A paused task may hold a lock or a pipe that the running tasks wait for, and no system says so for every kind of
 * lock. So when the running tasks use no CPU, one paused task goes on: first within the budget, then past it.
 */
export class Stalls {
  readonly #timeout: number
  readonly #pausing: Pausing
  /** The running trees at the start of the present step, with their CPU times. */
  #cpuTimes = new Map<Footprint, number>()
  #stepStartedAt = 0
  #idleSteps = 0

  constructor(timeout: number, pausing: Pausing) {
    this.#timeout = timeout
    this.#pausing = pausing
  }

  update(footprints: readonly Footprint[], time: number): void {
    const paused = footprints.filter(({ worker }) => worker.paused)
    const running = paused.length === 0 ? [] : footprints.filter((each) => each.isBusy && !each.worker.paused)
    const elapsed = time - this.#stepStartedAt
    const isSame = running.length === this.#cpuTimes.size && running.every((each) => this.#cpuTimes.has(each))
    if (isSame && elapsed < this.#timeout / STEPS) return
    const before = this.#cpuTimes
    this.#cpuTimes = new Map(running.map((each) => [each, each.pool.cpuTimeOf(each.worker)]))
    this.#stepStartedAt = time
    // A tree that was resumed and paused again has changed nothing, but a task that has ended is progress.
    if ([...before.keys()].some((each) => !each.isBusy) || paused.length === 0) this.#idleSteps = 0
    if (!isSame || paused.length === 0) return
    const isIdle = ([each, cpuTime]: [Footprint, number]): boolean =>
      Math.abs(cpuTime - (before.get(each) as number)) < elapsed * IDLE_SHARE
    this.#idleSteps = [...this.#cpuTimes].every(isIdle) ? this.#idleSteps + 1 : 0
    if (this.#idleSteps > 0) this.#letOneGoOn(paused.sort((a, b) => b.rss - a.rss))
  }

  #letOneGoOn(paused: readonly Footprint[]): void {
    const exempted = paused.find((each) => this.#pausing.exemptionOf(each) !== undefined)
    const next = exempted ?? (paused[0] as Footprint)
    if (this.#idleSteps < STEPS) {
      this.#pausing.exempt(next, 'reserve')
      return
    }
    this.#idleSteps = 0
    this.#pausing.exempt(next, 'budget')
    const message =
      `The running tasks have been idle for ${this.#timeout} ms, and may be waiting for a task that memoryLimit had ` +
      'paused. That task now goes on, and may pass the budget. If the tasks share no lock or pipe, raise stallTimeout.'
    next.pool.report(new PoolError('ERR_POOL_DEADLOCK', message, { pid: next.worker.pid }), next.worker)
  }
}
