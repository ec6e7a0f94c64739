import { setTimeout } from 'node:timers/promises'
import { inspect } from 'node:util'
import { type Pool, PoolError, type PoolWorker } from '@pool/core'
import type { Findings } from '../findings.js'
import type { Random } from '../random.js'
import type { Kills } from './kills.js'

/** With one worker, a kill may rightly close the port until the next start. */
export const FEWEST_WORKERS = 2

/** Reloads and resizes a cluster and kills its workers, and checks that no other worker fails. */
export class Upheaval {
  #victimExited: (() => void) | undefined

  constructor(
    readonly name: string,
    readonly pool: Pool,
    readonly kills: Kills,
    readonly random: Random,
    readonly findings: Findings,
  ) {
    pool.on('error', (error) => this.#check(error))
    pool.on('worker:exit', ({ pid = 0 }, exit) => {
      findings.count(`servers: workers gone: ${exit.reason}`)
      if (kills.has(pid)) {
        kills.exited(pid)
        this.#victimExited?.()
      } else if (exit.reason === 'died' || exit.exitCode !== 0)
        findings.fault(`In ${name}, worker ${pid} was not killed, and ended with ${inspect(exit)}`)
    })
  }

  /** A reload, two resizes and two kills, which overlap. Even a short run thus has some of each. */
  async runRound(): Promise<void> {
    const { pool } = this
    const old = new Set(pool.workers.map(({ id }) => id))
    const grow = (): Promise<unknown> => this.#change('resize', pool.resize(FEWEST_WORKERS + 1))
    const shrink = (): Promise<unknown> => this.#change('resize', pool.resize(FEWEST_WORKERS))
    const killer = this.random.split()
    const kill = (): Promise<unknown> => this.#kill(old, killer)
    await Promise.all([
      this.#inTurn([() => this.#change('reload', pool.reload())], 200),
      this.#inTurn([grow, shrink], 800),
      this.#inTurn([kill, kill], 1000),
    ])
  }

  async #inTurn(steps: (() => Promise<unknown>)[], longestWait: number): Promise<void> {
    const random = this.random.split()
    for (const step of steps) {
      await setTimeout(random.between(0, longestWait))
      await step()
    }
  }

  async #kill(old: Set<number>, random: Random): Promise<void> {
    const live = this.pool.workers.filter(({ pid, state }) => pid !== undefined && state !== 'exited')
    // The death of a replacement ends its reload, and most reloads should go through.
    const older = live.filter(({ id }) => old.has(id))
    const victim: PoolWorker | undefined = random.pick(random.chance(0.8) && older.length > 0 ? older : live)
    if (victim?.pid === undefined) return
    try {
      process.kill(victim.pid, 'SIGKILL')
    } catch {
      // It has gone, and the pool has yet to hear.
      return
    }
    this.kills.sent(victim.pid)
    await new Promise<void>((resolve) => {
      this.#victimExited = resolve
    })
    // The next kill must not take the last worker.
    await this.#change('SIGKILL', this.pool.ready())
  }

  #change(name: string, change: Promise<unknown>): Promise<unknown> {
    this.findings.count(`servers: ${name}`)
    return change.catch((error) => this.#check(error))
  }

  #check(error: unknown): void {
    for (let cause = error; cause instanceof PoolError; cause = cause.cause)
      if (this.kills.has(cause.pid)) return
    this.findings.fault(`${this.name} gave ${inspect(error)}`)
  }
}
