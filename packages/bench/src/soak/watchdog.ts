import { setTimeout } from 'node:timers/promises'
import { inspect } from 'node:util'
import { PoolError } from '@pool/core'
import { type Chaos, isHarm } from './chaos.js'
import type { Findings } from './findings.js'
import type { Target } from './pools.js'
import type { Random } from './random.js'
import type { TaskTracker } from './task-tracker.js'

/** A batch or a change that takes this long is taken to be lost. */
const PATIENCE = 60_000

/** What a phase of the soak is given. */
export interface Phase {
  log: string
  tracker: TaskTracker
  findings: Findings
  random: Random
  isOver(): boolean
}

/** Watches one phase's pools for errors and hangs, and closes them. */
export class Watchdog {
  readonly #targets: Target[]
  readonly #findings: Findings

  constructor(targets: Target[], findings: Findings) {
    this.#targets = targets
    this.#findings = findings
    for (const target of targets) {
      target.pool.on('error', (error) => {
        const isDeadlock = error instanceof PoolError && error.code === 'ERR_POOL_DEADLOCK'
        if (isDeadlock || !isHarm(target, error)) findings.fault(`${target.name} emitted ${inspect(error)}`)
      })
      target.pool.on('worker:exit', (_, { reason }) => findings.count(`workers gone: ${reason}`))
    }
  }

  /** Waits for `work`. If it hangs, records a fault with the state of every pool, and stops waiting. */
  async waitFor(what: string, work: Promise<unknown>): Promise<void> {
    const finished = new AbortController()
    const isLate = await Promise.race([
      work.then(() => false),
      setTimeout(PATIENCE, true, { signal: finished.signal }),
    ]).finally(() => finished.abort())
    if (!isLate) return
    this.#findings.fault(
      `${what} has not finished in ${PATIENCE / 1000} s.${this.#targets.map(describe).join('')}`,
    )
  }

  /** Injects about five faults a second until `isOver`, then waits for the changes that are under way. */
  async runChaos(chaos: Chaos, isOver: () => boolean): Promise<void> {
    const hasWorked = (target: Target): boolean => this.#hasWorked(target)
    // A pool whose first workers are all killed rightly takes its code for broken.
    while (!isOver() && !this.#targets.every(hasWorked)) await setTimeout(50)
    while (!isOver()) {
      await setTimeout(chaos.random.between(0, 400))
      chaos.injectFault()
    }
    await this.waitFor('A resize or a reload', Promise.all(chaos.pending))
  }

  async close(): Promise<void> {
    for (const target of this.#targets) {
      if (!this.#hasWorked(target)) this.#findings.fault(`No task in ${target.name} gave a result.`)
      target.isClosing = true
    }
    await this.waitFor('Closing', Promise.all(this.#targets.map(({ pool }) => pool.close())))
  }

  destroy(): Promise<void> {
    return this.waitFor('Destroying', Promise.all(this.#targets.map(({ pool }) => pool.destroy())))
  }

  #hasWorked({ name }: Target): boolean {
    return this.#findings.counts.has(`${name}: right`)
  }
}

function describe({ name, pool }: Target): string {
  const { queued, running, limitedBy } = pool.stats()
  const workers = pool.workers.map(({ pid, state }) => `${pid} ${state}`)
  return `\n  ${name}: ${JSON.stringify({ queued, running, limitedBy, workers })}`
}
