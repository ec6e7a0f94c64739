import { setTimeout } from 'node:timers/promises'
import { inspect } from 'node:util'
import { type CountLimit, globalLimit, PoolError, type PoolWorker } from '@pool/core'
import type { Findings } from './findings.js'
import type { Random } from './random.js'
import type { Subject } from './subjects.js'

/** Room for every worker of every pool. */
export const AMPLE = 15

/** Harms workers and changes pools at random. It signals only the workers of these pools, while they live. */
export class Chaos {
  /** Resizes, reloads, pauses and squeezes that have not finished. */
  readonly pending = new Set<Promise<unknown>>()

  constructor(
    readonly subjects: Subject[],
    readonly shared: CountLimit,
    readonly random: Random,
    readonly findings: Findings,
  ) {}

  strike(): void {
    const { random } = this
    const subject = random.pick(this.subjects)
    if (subject === undefined) return
    const { workers } = subject.pool
    const busy = workers.filter(({ running }) => running > 0)
    const worker = random.pick(random.chance(0.7) && busy.length > 0 ? busy : workers)
    const dice = random.between(1, 20)
    if (dice <= 7) this.#signal(subject, worker, 'SIGKILL')
    else if (dice <= 12) this.#pause(subject, worker)
    else if (dice <= 13) this.#freeze(subject, worker)
    else if (dice <= 17) this.#change('resize', subject, subject.pool.resize(random.between(1, 3)))
    else if (dice <= 19) this.#change('reload', subject, subject.pool.reload())
    else this.#change('limits squeezed', subject, this.#squeeze())
  }

  /** Stops a worker for a moment, which must fail no task. */
  #pause(subject: Subject, worker: PoolWorker | undefined): void {
    const pause = this.random.between(1, 300)
    if (!send(worker, 'SIGSTOP')) return
    this.findings.count('chaos: SIGSTOP, then SIGCONT')
    this.#change(
      undefined,
      subject,
      setTimeout(pause).then(() => send(worker, 'SIGCONT')),
    )
  }

  /** Stops a worker for good, where a timeout is there to free its task. */
  #freeze(subject: Subject, worker: PoolWorker | undefined): void {
    if (subject.options.timeout !== undefined && worker?.state === 'ready')
      this.#signal(subject, worker, 'SIGSTOP')
  }

  #signal({ harmed, options }: Subject, worker: PoolWorker | undefined, signal: NodeJS.Signals): void {
    if (worker?.pid === undefined || !send(worker, signal)) return
    harmed.set(worker.pid, options.concurrency ?? 1)
    this.findings.count(`chaos: ${signal}`)
  }

  /** Pools that take turns spend their time starting workers, so the limits are tight only for a while. */
  async #squeeze(): Promise<void> {
    const { random } = this
    const limit = random.chance(0.5) ? this.shared : globalLimit
    limit.max = random.between(3, 8)
    globalLimit.background = random.chance(0.3)
    await setTimeout(random.between(100, 1500))
    limit.max = AMPLE
    globalLimit.background = false
  }

  #change(name: string | undefined, subject: Subject, change: Promise<unknown>): void {
    if (name !== undefined) this.findings.count(`chaos: ${name}`)
    const finished = change
      .catch((error) => {
        if (!isHarm(subject, error)) this.findings.fault(`In ${subject.name}, ${name} gave ${inspect(error)}`)
      })
      .finally(() => this.pending.delete(finished))
    this.pending.add(finished)
  }
}

/** Whether an error comes from a worker that was harmed on purpose. */
export function isHarm(subject: Subject, error: unknown): boolean {
  return error instanceof PoolError && (subject.harmed.has(error.pid ?? 0) || isHarm(subject, error.cause))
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
