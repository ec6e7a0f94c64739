import type { PoolContext } from '../pool/context.js'
import type { RetireReason } from '../pool/events.js'
import { NEVER } from '../support/alarm.js'
import { closedError, invalidOption, messageOf, PoolError } from '../support/errors.js'
import type { Transport } from '../transport/transport.js'
import type { WorkerPlan } from './live-worker.js'
import type { Generation, Worker } from './worker.js'
import type { WorkerSet } from './worker-set.js'

export interface ReloadPolicy {
  /** How long a replacement must stay up before the old worker goes: the first of a generation, and the rest. */
  readonly probation: { readonly first: number; readonly later: number }
  readonly createWorkload: WorkerPlan['createWorkload']
  /** A slot that no worker within the pool's size needs. */
  spareSlot(): number
  /** Resolves when the pool has its size. */
  ready(): Promise<void>
  /** Every worker runs the new generation. */
  reloaded(): void
}

type Replaceable = Pick<WorkerSet, 'all' | 'generation' | 'adopt' | 'launch' | 'proceed' | 'retire'>

/** Replaces workers without a gap: the new one starts before the old one goes. One job runs at a time. */
export class Reloader {
  readonly #context: PoolContext
  readonly #workers: Replaceable
  readonly #policy: ReloadPolicy
  #queue: Promise<unknown> = Promise.resolve()
  #nextReload: { readonly changes: unknown[]; readonly done: Promise<void> } | undefined
  #onTrial: Worker | undefined

  constructor(context: PoolContext, workers: Replaceable, policy: ReloadPolicy) {
    this.#context = context
    this.#workers = workers
    this.#policy = policy
  }

  /** The failure of a worker on trial rejects its reload, so the rest of the pool leaves that worker alone. */
  isOnTrial(worker: Worker): boolean {
    return worker === this.#onTrial
  }

  /** Each reload replaces every worker, so the reloads that are asked for while one runs are done together. */
  async reload(changes: unknown): Promise<void> {
    // Bad changes fail here, so that they do not fail the other reloads of the group.
    if (changes !== undefined) revise(this.#workers.generation.transport, changes)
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

  /** Replaces one worker by another of the present generation. */
  recycle(worker: Worker): Promise<void> {
    return this.#enqueue(async () => {
      const { probation } = this.#policy
      if (!worker.isStaying) return
      const replaced = this.#replace(worker, this.#workers.generation, 'recycled', probation.later)
      await replaced.finally(() => this.#exits([worker]))
    })
  }

  #enqueue(job: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(job)
    this.#queue = done.catch(() => {})
    return done
  }

  async #rollOut(changes: readonly unknown[]): Promise<void> {
    const previous = this.#workers.generation
    try {
      const generation = { transport: changes.reduce<Transport>(revise, previous.transport) }
      await this.#tryOutIfEmpty(generation)
      await this.#replaceAll(generation)
      this.#policy.reloaded()
      await this.#policy.ready()
    } catch (cause) {
      await this.#rollBack(previous)
      if (this.#context.isClosing()) throw closedError('the reload was not finished')
      const message = `The reload failed, and the pool keeps its previous workers. ${messageOf(cause)}`
      throw new PoolError('ERR_POOL_RELOAD_FAILED', message, { cause: realCause(cause), ...factsOf(cause) })
    }
  }

  async #rollBack(previous: Generation): Promise<void> {
    const { transport } = previous
    this.#workers.adopt(previous)
    // If the old code no longer starts, the slots that were already replaced keep the new code.
    await this.#replaceAll(previous).catch(() => {})
    // A replacement that failed after the handover has left its slot empty.
    if (transport.takes === 'none' && !transport.sharesSlot) await this.#policy.ready().catch(() => {})
  }

  /** A pool with no worker has none to replace, and would find out too late that the new code is broken. */
  async #tryOutIfEmpty(generation: Generation): Promise<void> {
    const { until, isClosing } = this.#context
    const workers = this.#workers
    if (generation.transport.takes !== 'many' || isClosing() || workers.all.some((each) => each.isActive))
      return
    const trial = this.#launch(this.#policy.spareSlot(), generation, undefined)
    await until(() => trial.state !== 'starting')
    workers.retire(trial, 'finished')
    await until(() => trial.state === 'exited')
    this.#onTrial = undefined
    if (trial.readyAt === NEVER && trial.failure) throw trial.failure.error
  }

  async #replaceAll(generation: Generation): Promise<void> {
    const workers = this.#workers
    const { first, later } = this.#policy.probation
    // A server's connection may never end, so the next slot does not wait for the drain. Under a limit it has to.
    const overlaps = generation.transport.takes === 'none' && this.#context.settings.limits.length === 0
    const replaced: Worker[] = []
    try {
      // One-shot workers end by themselves.
      for (let probation = first; generation.transport.takes !== 'one'; probation = later) {
        const old = workers.all.find((worker) => worker.isStaying && worker.generation !== generation)
        if (old === undefined) break
        if (old.role === 'overflow') {
          workers.retire(old, 'reloaded')
          continue
        }
        replaced.push(old)
        await this.#replace(old, generation, 'reloaded', probation)
        if (!overlaps) await this.#exits(replaced)
      }
    } finally {
      await this.#exits(replaced)
    }
    workers.adopt(generation)
  }

  async #replace(
    old: Worker,
    generation: Generation,
    reason: RetireReason,
    probation: number,
  ): Promise<void> {
    const { until, isClosing, wake } = this.#context
    if (isClosing()) throw closedError('no worker was replaced')
    const next = this.#launch(old.slot, generation, old)
    try {
      await until(() => next.phase !== 'starting')
      const isHeld = next.phase === 'held'
      if (isHeld) await this.#handOver(old, next, reason, probation)
      await this.#waitWhile(() => next.isStaying, isHeld ? this.#policy.probation.later : probation)
      if (!next.isStaying) await until(() => next.state === 'exited')
      if (next.failure) throw next.failure.error
      this.#workers.adopt(generation)
      this.#workers.retire(old, reason)
    } finally {
      this.#onTrial = undefined
      wake()
    }
  }

  /** Waits for those of the workers that are leaving. */
  async #exits(workers: readonly Worker[]): Promise<void> {
    const areGone = (): boolean => workers.every((worker) => worker.isStaying || worker.state === 'exited')
    if (!areGone()) await this.#context.until(areGone)
  }

  #launch(slot: number, generation: Generation, predecessor: Worker | undefined): Worker {
    const { createWorkload } = this.#policy
    this.#onTrial = this.#workers.launch({
      slot,
      generation,
      role: 'replacement',
      predecessor,
      createWorkload,
    })
    return this.#onTrial
  }

  /** Where two workers cannot share a slot, the new one serves its probation before the old one lets go. */
  async #handOver(old: Worker, next: Worker, reason: RetireReason, probation: number): Promise<void> {
    const { until } = this.#context
    await this.#waitWhile(() => next.isStaying && old.isStaying, probation)
    if (!next.isStaying) return
    this.#workers.retire(old, reason)
    await until(() => old.phase === 'released' || old.phase === 'exited' || !next.isStaying)
    this.#workers.proceed(next)
    await until(() => next.state !== 'starting')
  }

  /** Waits while `isWell` is true, for at most `duration`. */
  #waitWhile(isWell: () => boolean, duration: number): Promise<void> {
    const { clock, until, wakeAt } = this.#context
    const end = clock.now() + duration
    return until(() => {
      if (!isWell() || clock.now() >= end) return true
      wakeAt(end)
      return false
    })
  }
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
