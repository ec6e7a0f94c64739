import { setTimeout } from 'node:timers/promises'
import { inspect } from 'node:util'
import { type CountLimit, globalLimit, PoolError, type PoolWorker } from '@pool/core'
import type { Findings } from './findings.js'
import type { Target } from './pools.js'
import type { Random } from './random.js'

/** Room for every worker of every pool. */
export const AMPLE = 15

/** Harms workers and changes pools at random. It signals only the workers of these pools, while they live. */
export class Chaos {
  /** Resizes, reloads, pauses and squeezes that have not finished. */
  readonly pending = new Set<Promise<unknown>>()

  constructor(
    readonly targets: Target[],
    /** The limits that may be lowered for a while, and are then set to `AMPLE`. */
    readonly limits: Pick<CountLimit, 'max'>[],
    readonly random: Random,
    readonly findings: Findings,
  ) {}

  injectFault(): void {
    const { random } = this
    const target = random.pick(this.targets)
    if (target === undefined) return
    const { workers } = target.pool
    const busy = workers.filter(({ running }) => running > 0)
    const worker = random.pick(random.chance(0.7) && busy.length > 0 ? busy : workers)
    const dice = random.between(1, 20)
    if (dice <= 7) this.#signal(target, worker, 'SIGKILL')
    else if (dice <= 12) this.#pause(target, worker)
    else if (dice <= 13) this.#freeze(target, worker)
    else if (dice <= 17) this.#replaceWorkers('resize', target, target.pool.resize(random.between(1, 3)))
    else if (dice <= 19) this.#replaceWorkers('reload', target, target.pool.reload())
    else this.#change('limits squeezed', target, this.#squeeze())
  }

  /** Stops a worker for a moment, which must fail no task. */
  #pause(target: Target, worker: PoolWorker | undefined): void {
    const pause = this.random.between(1, 300)
    if (!send(worker, 'SIGSTOP')) return
    this.findings.count('chaos: SIGSTOP, then SIGCONT')
    this.#change(
      undefined,
      target,
      setTimeout(pause).then(() => send(worker, 'SIGCONT')),
    )
  }

  /** Stops a worker for good, where a timeout is there to free its task. */
  #freeze(target: Target, worker: PoolWorker | undefined): void {
    if (target.options.timeout !== undefined && worker?.state === 'ready')
      this.#signal(target, worker, 'SIGSTOP')
  }

  #signal({ harmed, options }: Target, worker: PoolWorker | undefined, signal: NodeJS.Signals): void {
    if (worker?.pid === undefined || !send(worker, signal)) return
    harmed.set(worker.pid, options.concurrency ?? 1)
    this.findings.count(`chaos: ${signal}`)
  }

  /** Pools that take turns spend their time starting workers, so the limits are tight only for a while. */
  async #squeeze(): Promise<void> {
    const { random } = this
    const limit = random.pick(this.limits)
    if (limit !== undefined) limit.max = random.between(3, 8)
    globalLimit.background = random.chance(0.3)
    await setTimeout(random.between(100, 1500))
    if (limit !== undefined) limit.max = AMPLE
    globalLimit.background = false
  }

  #replaceWorkers(name: string, target: Target, change: Promise<unknown>): void {
    target.changes.begun++
    this.#change(
      name,
      target,
      change.finally(() => target.changes.ended++),
    )
  }

  #change(name: string | undefined, target: Target, change: Promise<unknown>): void {
    if (name !== undefined) this.findings.count(`chaos: ${name}`)
    const finished = change
      .catch((error) => {
        if (!isHarm(target, error)) this.findings.fault(`In ${target.name}, ${name} gave ${inspect(error)}`)
      })
      .finally(() => this.pending.delete(finished))
    this.pending.add(finished)
  }
}

/** Whether an error comes from a worker that was harmed on purpose. */
export function isHarm(target: Target, error: unknown): boolean {
  return error instanceof PoolError && (target.harmed.has(error.pid ?? 0) || isHarm(target, error.cause))
}

function send(worker: PoolWorker | undefined, signal: NodeJS.Signals): boolean {
  if (worker?.pid === undefined || worker.state === 'exited') return false
  try {
    return process.kill(worker.pid, signal)
  } catch {
    // It has gone, and the pool has yet to hear.
    return false
  }
}
