import type { PoolContext } from '../pool/context.js'
import type { PoolWorker } from '../transport/worker.js'
import { type Applicant, arbiter, type Rival } from './arbiter.js'
import type { Claim, Holder, Member, PermitRequest, Refusal } from './claim.js'
import { Claimant } from './claimant.js'
import { globalLimit } from './global-limit.js'
import { guarded } from './guarded.js'
import type { LimitedPool, LimitedTask, LimitPolicy } from './policy.js'
import type { SharedLimit } from './shared-limit.js'

interface Entry {
  readonly policy: LimitPolicy
  readonly limit: SharedLimit
}

const NONE: readonly Refusal[] = []
const globalShared = arbiter.limitOf(globalLimit)

/** One pool's dealings with its limit policies and, through the arbiter, with the pools that share them. */
export class Permits {
  /** Whether a policy has to see each task start when it happens. */
  readonly watchesTasks: boolean
  readonly #countsTasks: boolean
  readonly #entries: readonly Entry[]
  readonly #pool: LimitedPool
  readonly #member: Member
  readonly #applicant: Applicant
  readonly #workerClaim: Claimant
  readonly #taskClaim: Claimant
  #unwatch: (() => void)[] | undefined

  constructor(context: PoolContext, pool: Omit<Member, 'wake' | 'schedule'>) {
    const { settings, clock, wake, emitError } = context
    this.#entries = settings.limits.map((policy) => ({
      policy: arbiter.isTrusted(policy) ? policy : guarded(policy, (error) => emitError(error, undefined)),
      limit: arbiter.limitOf(policy),
    }))
    const counting = settings.limits.filter((policy) => policy.taskStarted ?? policy.taskEnded)
    this.#countsTasks = counting.length > 0
    this.watchesTasks = counting.some((policy) => !policy.skipsTinyTasks)
    this.#pool = pool.pool
    this.#member = {
      ...pool,
      wake,
      schedule: (delay, callback) => (delay === 0 ? clock.nextTurn(callback) : clock.after(delay, callback)),
    }
    const limits = this.#entries.map(({ limit }) => limit)
    this.#applicant = { member: this.#member, kind: 'worker', limits, now: clock.now }
    this.#workerClaim = new Claimant(this.#applicant)
    this.#taskClaim = new Claimant({ ...this.#applicant, kind: 'task' })
  }

  get workerRefusal(): string | undefined {
    return this.#workerClaim.reason
  }

  get taskRefusal(): string | undefined {
    return this.#taskClaim.reason
  }

  /** Policies know a pool only while it is in use, so that a pool which was dropped unclosed can be collected. */
  setInUse(isInUse: boolean): void {
    if (isInUse === (this.#unwatch !== undefined)) return
    for (const { limit } of this.#entries) limit.setMember(this.#member, isInUse)
    for (const unwatch of this.#unwatch ?? []) unwatch()
    this.#unwatch = isInUse
      ? this.#entries.flatMap(({ policy, limit }) => policy.watch?.(() => this.#changed(limit)) ?? [])
      : undefined
  }

  /** Whether a worker may be launched. If not, the pool waits in the queue. */
  requestWorker({ rank, workers, wanted }: Omit<PermitRequest, 'check'>, task?: LimitedTask): boolean {
    const check = (): readonly Refusal[] => this.#checkWorker(task)
    return this.#workerClaim.request({ rank, workers, wanted, check }, check())
  }

  /** Whether a task may start. If not, the pool waits in the queue, where pools take turns by time alone. */
  requestTask(worker: PoolWorker | undefined, task: LimitedTask | undefined): boolean {
    return this.#taskClaim.request(this.#taskRequest(worker, task), this.#checkTask(worker, task))
  }

  /** Whether a worker is worth launching for a task. If not, the pool waits in the queue. */
  allowsTasks(task: LimitedTask | undefined): boolean {
    const refusals = this.#checkTask(undefined, task)
    if (refusals.length > 0) this.#taskClaim.wait(this.#taskRequest(undefined, task), refusals)
    return refusals.length === 0
  }

  wouldAllowWorker(): boolean {
    return this.#checkWorker(undefined).length === 0
  }

  wouldAllowTask(worker: PoolWorker | undefined): boolean {
    return this.#checkTask(worker, undefined).length === 0
  }

  /** An overflow worker passes the limits that its deadlocked workers fill, but not one such as a rate limit. */
  allowsOverflow(worker: PoolWorker | undefined, task: LimitedTask): boolean {
    return this.#checkTask(worker, task).every(({ limit }) => this.#countsRunning(limit))
  }

  endUpdate(): void {
    this.#workerClaim.endUpdate()
    this.#taskClaim.endUpdate()
  }

  isExceeded(): boolean {
    for (const { policy } of this.#entries) if (policy.isExceeded?.(this.#pool)) return true
    return false
  }

  /** Whether the global limit keeps a worker of this pool idle while tasks wait. */
  get hasParkedWorker(): boolean {
    return this.#taskClaim.refusals.some(({ limit }) => limit === globalShared)
  }

  /** Whether another pool waits for a worker at one of this pool's limits. */
  get isContested(): boolean {
    for (const { limit } of this.#entries) if (limit.hasRivalOf(this.#member)) return true
    return false
  }

  /** The waiting pool with the best claim to one of this pool's `size` workers. */
  rival(size: number): Rival | undefined {
    let best: Rival | undefined
    for (const { limit } of this.#entries) {
      // A pool's first worker stands outside the global limit, so only a pool with no worker gains by its going.
      const isWanted = (claim: Claim): boolean =>
        limit !== globalShared || size > 1 || (claim.workers === 0 && claim.rank === 0)
      const rival = arbiter.rivalAt(limit, this.#applicant, isWanted)
      if (rival !== undefined && (best === undefined || rival.rank < best.rank)) best = rival
    }
    return best
  }

  /** For each limit that keeps this pool waiting, the workers that could free a place there. */
  blockers(): Holder[][] {
    const own = this.#member.workers()
    const awaitsTask = (worker: Holder): boolean => worker.waits().some(({ on }) => on === 'task')
    // Other pools keep their first workers for as long as they have work, so waiting for those could be for ever.
    const amongst = (limit: SharedLimit, workers: Holder[]): Holder[] =>
      limit === globalShared && own.some((worker) => worker.holdsPermit)
        ? workers.filter((worker) => own.includes(worker) || awaitsTask(worker))
        : workers
    const isBusy = (worker: Holder): boolean => worker.running > 0
    return [
      ...this.#workerClaim.refusals.map(({ limit }) => amongst(limit, limit.holders())),
      ...this.#taskClaim.refusals
        .filter(({ limit }) => this.#countsRunning(limit))
        .map(({ limit }) => amongst(limit, limit.workers().filter(isBusy))),
    ]
  }

  /** Whether each permit that this pool waits for is about to be freed. */
  isRoomComing(): boolean {
    const willFree = (member: Member): boolean =>
      member.hasSurplus() || member.workers().some((worker) => worker.holdsPermit && worker.isGivingWay)
    return this.#workerClaim.refusals.every(({ limit }) => [...limit.members].some(willFree))
  }

  workerStarted(worker: PoolWorker): void {
    for (const { policy } of this.#entries) policy.workerStarted?.(worker, this.#pool)
  }

  workerExited(worker: PoolWorker): void {
    for (const { policy } of this.#entries) policy.workerExited?.(worker, this.#pool)
    this.workerIdle()
    this.waitChanged()
  }

  workerIdle(): void {
    for (const { limit } of this.#entries) limit.released(this.#member)
  }

  taskStarted(worker: PoolWorker, task: LimitedTask): void {
    if (this.#countsTasks)
      for (const { policy } of this.#entries) policy.taskStarted?.(worker, this.#pool, task)
  }

  taskEnded(worker: PoolWorker, task: LimitedTask, succeeded: boolean): void {
    if (this.#countsTasks) {
      for (const { policy, limit } of this.#entries) {
        if (policy.taskEnded === undefined) continue
        policy.taskEnded(worker, this.#pool, task, succeeded)
        // The limit may still be full, now with only tasks that wait on the parent.
        for (const { member } of limit.queue('task')) member.holderWaits()
      }
    }
    this.workerIdle()
  }

  /** Has this pool, and the pools that wait for its permits, look for a deadlock. */
  waitChanged(): void {
    this.#member.wake()
    for (const { limit } of this.#entries) {
      for (const { member } of limit.queue('worker')) member.holderWaits()
      for (const { member } of limit.queue('task')) member.holderWaits()
    }
  }

  /** A policy may call `changed` from within a check, so the pool answers a turn later and cannot spin. */
  #changed(limit: SharedLimit): void {
    limit.offer()
    if (this.#member.workers().length > 0) this.#member.schedule(0, this.#member.wake)
  }

  #countsRunning(limit: SharedLimit): boolean {
    const countsTasks = (entry: Entry): boolean =>
      entry.limit === limit && entry.policy.taskEnded !== undefined
    return limit === globalShared || this.#entries.some(countsTasks)
  }

  #taskRequest(worker: PoolWorker | undefined, task: LimitedTask | undefined): PermitRequest {
    return { rank: 0, workers: 0, wanted: 1, check: () => this.#checkTask(worker, task) }
  }

  #checkWorker(task: LimitedTask | undefined): readonly Refusal[] {
    let refusals = NONE
    for (const { policy, limit } of this.#entries) {
      const reason = policy.checkWorker?.(this.#pool, task)
      if (reason !== undefined) refusals = [...refusals, { limit, reason }]
    }
    return refusals
  }

  #checkTask(worker: PoolWorker | undefined, task: LimitedTask | undefined): readonly Refusal[] {
    let refusals = NONE
    for (const { policy, limit } of this.#entries) {
      const reason = policy.checkTask?.(this.#pool, worker, task)
      if (reason !== undefined) refusals = [...refusals, { limit, reason }]
    }
    return refusals
  }
}
