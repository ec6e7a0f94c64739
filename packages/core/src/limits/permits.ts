import { now } from '../support/clock.js'
import type { PoolWorker } from '../transport/worker.js'
import { guarded } from './guarded.js'
import {
  type Claim,
  type Holder,
  holdersOf,
  type Line,
  lineOf,
  type Member,
  sharing,
  wakeClaimants,
} from './line.js'
import { isDeadlocked } from './loans.js'
import type { LimitedPool, LimitPolicy } from './policy.js'
import { type Gate, Turn } from './turn.js'

interface Entry {
  readonly policy: LimitPolicy
  readonly line: Line
}

const NO_CLAIMS: readonly Claim[] = []

/** One pool's dealings with its limit policies and with the pools that share them. */
export class Permits {
  /** Whether a policy has to see each task start when it happens. */
  readonly watchesTasks: boolean
  readonly #entries: readonly Entry[]
  readonly #taskEntries: readonly Entry[]
  readonly #pool: LimitedPool
  readonly #member: Member
  readonly #workerTurn: Turn
  readonly #taskTurn: Turn
  /** The lines from which the task that was last admitted borrows its permit. */
  #borrowing: Line[] = []
  #unwatch: (() => void)[] | undefined

  constructor(
    policies: readonly LimitPolicy[],
    pool: LimitedPool,
    member: Member,
    fault: (error: unknown) => void,
  ) {
    this.#entries = policies.map((policy) => ({ policy: guarded(policy, fault), line: lineOf(policy) }))
    this.#taskEntries = this.#entries.filter(({ policy }) => policy.checkTask !== undefined)
    this.watchesTasks = policies.some((policy) => policy.taskStarted ?? policy.taskEnded)
    this.#pool = pool
    this.#member = member
    this.#workerTurn = new Turn(member, 'worker')
    this.#taskTurn = new Turn(member, 'task')
  }

  get workerRefusal(): string | undefined {
    return this.#workerTurn.reason
  }

  get taskRefusal(): string | undefined {
    return this.#taskTurn.reason
  }

  /** Policies know a pool only while it is in use, so that one that was dropped unclosed can be collected. */
  setInUse(inUse: boolean): void {
    if (inUse === (this.#unwatch !== undefined)) return
    for (const { line } of this.#entries) line.members[inUse ? 'add' : 'delete'](this.#member)
    for (const unwatch of this.#unwatch ?? []) unwatch()
    this.#unwatch = inUse
      ? this.#entries.flatMap(({ policy }) => policy.watch?.(() => this.#member.wake()) ?? [])
      : undefined
  }

  /** Whether a worker may be launched. If not, the pool waits in line with this rank, for `wanted` workers. */
  admitWorker(rank: number, wanted: number): boolean {
    const turn = this.#workerTurn
    const changed = turn.line !== undefined && turn.rank !== rank
    turn.setRank(rank)
    turn.wanted = wanted
    if (changed) this.remindBlockers()
    const gates = this.#entries
      .filter(({ policy }) => policy.checkWorker !== undefined)
      .map(({ policy, line }) => ({ line, refusal: policy.checkWorker?.(this.#pool) }))
    if (!turn.pass(gates)) return false
    // A one-shot launch starts a task too.
    if (this.#pool.takes === 'one' && !this.admitTask(undefined)) {
      turn.stay()
      return false
    }
    turn.end()
    return true
  }

  /** Like `admitWorker`, without joining a line. */
  wouldAdmitWorker(): boolean {
    return this.#entries.every(({ policy }) => policy.checkWorker?.(this.#pool) === undefined)
  }

  /** Like `admitTask`, without joining a line. */
  wouldAdmitTask(worker: PoolWorker | undefined): boolean {
    return this.#taskEntries.every(({ policy }) => policy.checkTask?.(this.#pool, worker) === undefined)
  }

  /** Whether it is worth asking for a worker. If not, the pool waits in line. */
  allowsTasks(): boolean {
    return this.admitTask(undefined, false)
  }

  admitTask(worker: PoolWorker | undefined, takesTurns = true): boolean {
    if (this.#taskEntries.length === 0) return true
    this.#borrowing = []
    const gates: Gate[] = []
    for (const { policy, line } of this.#taskEntries) {
      const refusal = policy.checkTask?.(this.#pool, worker)
      // Only a policy that counts running tasks has permits to lend; a rate limit opens by itself.
      if (refusal !== undefined && policy.taskEnded && this.#mayBorrowFrom(line)) this.#borrowing.push(line)
      else gates.push({ line, refusal })
    }
    return this.#taskTurn.pass(gates, takesTurns)
  }

  /** Leaves the lines in which the pool did not ask again during this update. */
  endRound(): void {
    this.#workerTurn.endRound()
    this.#taskTurn.endRound()
  }

  isExceeded(): boolean {
    for (const { policy } of this.#entries) if (policy.isExceeded?.()) return true
    return false
  }

  /** Other pools' claims for workers that the workers now leaving will not satisfy. */
  rivals(): readonly Claim[] {
    let rivals = NO_CLAIMS
    for (const { line } of this.#entries) {
      if (line.members.size < 2 || line.claims.size === 0) continue
      const claims = [...line.claims].filter(
        (claim) => claim.kind === 'worker' && claim.line === line && claim.member !== this.#member,
      )
      let freed = holdersOf(line).filter((holder) => holder.leaving).length
      for (const claim of claims.sort((a, b) =>
        a.rank === b.rank ? a.ticket - b.ticket : a.rank - b.rank,
      )) {
        const granted = Math.min(freed, claim.wanted)
        freed -= granted
        if (granted < claim.wanted) rivals = [...rivals, { ...claim, rank: claim.rank + granted }]
      }
    }
    return rivals
  }

  /** The workers that hold the permits this pool waits for. */
  blockers(): readonly Holder[] {
    const { line } = this.#workerTurn
    return line === undefined ? this.#member.holders() : holdersOf(line)
  }

  /** Has the pools that hold what this one waits for look again at whether they owe it. */
  remindBlockers(): void {
    for (const member of this.#workerTurn.line?.members ?? []) member.wake()
  }

  /** Whether the permit that this pool waits for is about to be freed. */
  isRoomComing(): boolean {
    const { line } = this.#workerTurn
    if (line === undefined) return false
    return [...line.members].some(
      (member) => member.hasSpare() || member.holders().some((holder) => holder.leaving),
    )
  }

  workerStarted(worker: PoolWorker): void {
    for (const { policy } of this.#entries) policy.workerStarted?.(worker, this.#pool)
  }

  workerExited(worker: PoolWorker): void {
    for (const { policy, line } of this.#entries) {
      policy.workerExited?.(worker, this.#pool)
      wakeClaimants(line)
    }
  }

  taskStarted(worker: PoolWorker): void {
    for (const { policy } of this.#entries) policy.taskStarted?.(worker, this.#pool)
    this.#taskTurn.end()
    for (const line of this.#borrowing) {
      line.borrowers.add(worker)
      for (const holder of holdersOf(line)) holder.hasLent ||= Number.isFinite(holder.waitingSince)
    }
  }

  taskEnded(worker: PoolWorker): void {
    for (const { policy, line } of this.#entries) {
      policy.taskEnded?.(worker, this.#pool)
      if (policy.checkTask === undefined) continue
      line.borrowers.delete(worker)
      wakeClaimants(line)
    }
  }

  #mayBorrowFrom(line: Line): boolean {
    if (sharing.dependents === 0) return false
    const busy = holdersOf(line).filter((holder) => holder.running > 0)
    return isDeadlocked(busy, this.#member.hasNested(), line.borrowers.size, now())
  }
}
