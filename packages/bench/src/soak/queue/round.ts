import { inspect } from 'node:util'
import { PoolError } from '@pool/core'
import type { Findings } from '../findings.js'
import type { Random } from '../random.js'
import type { TaskTracker } from '../task-tracker.js'

export const ROUND_TASKS = 2_000
/** For each submitter. More than the machines run at once, so that jobs also wait in Redis. */
const IN_FLIGHT = 50

export interface Input {
  id: number
  ms: number
}

export interface Output {
  id: number
  attempt: number
}

interface Submitter {
  run(input: Input, options: { retries: number; priority: number }): Promise<Output>
}

/** One round's tasks, each checked against the one kill that the round has. */
export class Round {
  readonly #tracker: TaskTracker
  readonly #findings: Findings
  readonly #milestones = new Map<number, () => void>()
  #settled = 0
  /** Tasks from this id on were submitted after the killed machine had gone. */
  #firstSafe = 0

  constructor(tracker: TaskTracker, findings: Findings) {
    this.#tracker = tracker
    this.#findings = findings
  }

  /** Resolves once `count` tasks have settled. */
  reaches(count: number): Promise<void> {
    if (this.#settled >= count) return Promise.resolve()
    return new Promise((resolve) => this.#milestones.set(count, resolve))
  }

  /** Allows the loss of the tasks that are submitted until `exit` resolves. */
  async allowLosses(exit: Promise<void>): Promise<void> {
    this.#firstSafe = Number.POSITIVE_INFINITY
    await exit
    this.#firstSafe = this.#tracker.issued
  }

  async run(submitters: readonly Submitter[], random: Random): Promise<void> {
    let left = ROUND_TASKS
    const runLane = async (submitter: Submitter, choices: Random): Promise<void> => {
      while (left-- > 0) {
        await this.#runTask(submitter, choices)
        this.#milestones.get(++this.#settled)?.()
      }
    }
    await Promise.all(
      submitters.flatMap((each) => Array.from({ length: IN_FLIGHT }, () => runLane(each, random.split()))),
    )
  }

  async #runTask(submitter: Submitter, random: Random): Promise<void> {
    const id = this.#tracker.issue()
    const ms = random.chance(0.2) ? random.between(1, 20) : 0
    const retries = random.between(0, 1)
    const priority = random.chance(0.1) ? random.between(-2, 2) : 0
    try {
      const output = await submitter.run({ id, ms }, { retries, priority })
      const isAsked = output.attempt === 1 || (output.attempt <= 1 + retries && id < this.#firstSafe)
      if (output.id !== id || !isAsked) this.#findings.fault(`Queued task ${id} gave ${inspect(output)}.`)
      this.#findings.count(output.attempt === 1 ? 'queue: right' : 'queue: right after a retry')
      this.#tracker.settle(id, 1, output.attempt)
    } catch (error) {
      const isLost = error instanceof PoolError && error.code === 'ERR_POOL_WORKER_EXITED'
      if (isLost && retries === 0 && id < this.#firstSafe)
        this.#findings.count('queue: lost with its machine')
      else this.#findings.fault(`Queued task ${id} rejected with ${inspect(error)}`)
      this.#tracker.settle(id, 0, 1 + retries)
    }
  }
}
