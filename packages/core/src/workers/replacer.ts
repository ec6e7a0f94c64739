import type { RetireReason } from '../pool/events.js'
import { now } from '../support/clock.js'
import { closedError, invalidOption, messageOf, PoolError } from '../support/errors.js'
import type { Transport } from '../transport/transport.js'
import { Backoff } from './backoff.js'
import type { Supervisor } from './supervisor.js'
import type { Release, Worker } from './worker.js'

/** How long a new server must stay up before the old one goes. The first of a release has more to prove. */
const FIRST_PROBATION = 1_000
const PROBATION = 200

/** Replaces workers without a gap: the new one starts before the old one goes. One job runs at a time. */
export class Replacer {
  readonly #pool: Supervisor
  readonly #serves: boolean
  readonly #recycleBackoff = new Backoff(30_000)
  #queue: Promise<unknown> = Promise.resolve()
  #nextReload: { readonly changes: unknown[]; readonly done: Promise<void> } | undefined
  #recycling = false

  constructor(pool: Supervisor) {
    this.#pool = pool
    this.#serves = pool.release.transport.takes === 'none'
    if (this.#serves) pool.afterUpdate = (time) => this.#recycleDue(time)
  }

  /** Reloads asked for while one runs are done together after it, as each would replace every worker. */
  async reload(changes: unknown): Promise<void> {
    // Bad changes fail here, so that they do not fail the reloads they would be joined with.
    if (changes !== undefined) revise(this.#pool.release.transport, changes)
    if (this.#nextReload === undefined) {
      const all: unknown[] = []
      const done = this.#enqueue(() => {
        this.#nextReload = undefined
        return this.#rollOut(all)
      })
      this.#nextReload = { changes: all, done }
    }
    this.#nextReload.changes.push(changes)
    return this.#nextReload.done
  }

  #enqueue(job: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(job)
    this.#queue = done.catch(() => {})
    return done
  }

  async #rollOut(changes: readonly unknown[]): Promise<void> {
    const pool = this.#pool
    const previous = pool.release
    try {
      const release = { transport: changes.reduce<Transport>(revise, previous.transport) }
      await this.#tryOutIfEmpty(release)
      await this.#replaceAll(release)
      pool.restarts.reset()
      await pool.ready()
    } catch (cause) {
      pool.release = previous
      // Slots that were already replaced go back if they can; if not, they keep what runs now.
      await this.#replaceAll(previous).catch(() => {})
      // A replacement that failed after the handover has left its slot empty.
      if (previous.transport.takes === 'none' && !previous.transport.sharesSlot)
        await pool.ready().catch(() => {})
      if (pool.closing) throw closedError('the reload was not finished')
      const message = `The reload failed, and the pool keeps its previous workers. ${messageOf(cause)}`
      throw new PoolError('ERR_POOL_RELOAD_FAILED', message, { cause: realCause(cause), ...factsOf(cause) })
    }
  }

  /** A task pool at rest has no worker to replace, and would find out too late that the new code is broken. */
  async #tryOutIfEmpty(release: Release): Promise<void> {
    const pool = this.#pool
    if (release.transport.takes !== 'many' || pool.closing || pool.workers.some(({ active }) => active))
      return
    const trial = pool.launch({ slot: pool.sizing.spareSlot(), release, borrowed: true, onTrial: true })
    await pool.until(() => trial.state !== 'starting')
    trial.retire('finished')
    await pool.until(() => trial.state === 'exited')
    if (trial.readyAt === Number.POSITIVE_INFINITY && hasFailed(trial)) throw trial.failure
  }

  async #replaceAll(release: Release): Promise<void> {
    const pool = this.#pool
    // One-shot workers end by themselves.
    for (let probation = FIRST_PROBATION; release.transport.takes !== 'one'; probation = PROBATION) {
      const old = pool.workers.find((worker) => worker.staying && worker.release !== release)
      if (old === undefined) break
      if (old.borrowed) old.retire('reloaded')
      else await this.#replace(old, release, 'reloaded', probation)
    }
    pool.release = release
  }

  async #replace(old: Worker, release: Release, reason: RetireReason, probation: number): Promise<void> {
    const pool = this.#pool
    if (pool.closing) throw closedError('no worker was replaced')
    const next = pool.launch({ slot: old.slot, release, predecessor: old, onTrial: true })
    try {
      await pool.until(() => next.state !== 'starting' || next.held)
      const isHeld = next.state === 'starting'
      if (isHeld) await this.#handOver(old, next, reason, probation)
      if (this.#serves) await this.#watch(() => next.staying, isHeld ? PROBATION : probation)
      if (!next.staying) await pool.until(() => next.state === 'exited')
      if (hasFailed(next)) throw next.failure
      pool.release = release
      old.retire(reason)
    } finally {
      next.onTrial = false
      if (!old.staying) await pool.until(() => old.state === 'exited')
    }
  }

  /** Where two cannot share a slot, the new worker proves what it can before the old one lets go. */
  async #handOver(old: Worker, next: Worker, reason: RetireReason, probation: number): Promise<void> {
    const pool = this.#pool
    await this.#watch(() => next.staying && old.staying, probation)
    if (!next.staying) return
    old.retire(reason)
    await pool.until(() => old.released || old.state === 'exited' || !next.staying)
    if (next.state !== 'starting') return
    next.setDeadline(pool.settings.startTimeout)
    next.handle.proceed?.()
    await pool.until(() => next.state !== 'starting')
  }

  /** Waits for `duration`, or for as long as all is well. */
  #watch(isWell: () => boolean, duration: number): Promise<void> {
    const until = now() + duration
    return this.#pool.until(() => {
      if (!isWell() || now() >= until) return true
      this.#pool.wakeAt(until)
      return false
    })
  }

  #recycleDue(time: number): void {
    const pool = this.#pool
    if (this.#recycling || pool.closing) return
    for (const worker of pool.workers) {
      if (worker.state !== 'ready' || worker.onTrial) continue
      const dueAt = Math.max(worker.recycleAt, this.#recycleBackoff.until)
      if (dueAt > time) {
        pool.wakeAt(dueAt)
        continue
      }
      this.#recycling = true
      void this.#enqueue(() => this.#recycle(worker))
      return
    }
  }

  async #recycle(worker: Worker): Promise<void> {
    const pool = this.#pool
    const began = now()
    try {
      if (worker.staying) await this.#replace(worker, pool.release, 'recycled', PROBATION)
      this.#recycleBackoff.reset()
    } catch (error) {
      this.#recycleBackoff.fail(now(), began)
      if (!pool.closing) pool.announcer.fault(error, worker.view)
    } finally {
      this.#recycling = false
      pool.wake()
    }
  }
}

function hasFailed({ state, reason, verdict }: Worker): boolean {
  return state === 'exited' && (reason === undefined || verdict !== undefined)
}

function revise(transport: Transport, changes: unknown): Transport {
  if (transport.revise !== undefined) return transport.revise(changes as undefined)
  if (changes !== undefined) throw invalidOption("This pool's transport takes no options for reload.")
  return transport
}

/** The app's own error says more than the start-up error that wraps it. */
function realCause(error: unknown): unknown {
  return error instanceof PoolError && error.cause !== undefined ? error.cause : error
}

function factsOf(error: unknown): Partial<Pick<PoolError, 'pid' | 'exitCode' | 'signal' | 'stderr'>> {
  if (!(error instanceof PoolError)) return {}
  const { pid, exitCode, signal, stderr } = error
  return { pid, exitCode, signal, stderr }
}
