import type { PoolContext } from '../pool/context.js'
import type { ExitEvent, RetireReason } from '../pool/events.js'
import { NEVER } from '../support/alarm.js'
import type {
  PoolWorker,
  Reply,
  TaskHandle,
  WorkerExit,
  WorkerHandle,
  WorkerState,
} from '../transport/worker.js'
import { exitError, type KillReason, unansweredError } from './exit-error.js'
import { IncomingRequests } from './incoming-requests.js'
import { PauseClock } from './pause-clock.js'
import { PendingRequests } from './pending-requests.js'
import type { Generation, Phase, Role, Worker, WorkerChannel } from './worker.js'
import { viewOf } from './worker-view.js'
import type { ParentWait, Workload } from './workload.js'

export interface WorkerPlan {
  readonly slot: number
  readonly generation: Generation
  readonly role: Role
  /** The worker that a replacement is to replace. */
  readonly predecessor?: Worker | undefined
  /** Undefined for a server. */
  createWorkload?(worker: Worker): Workload | undefined
}

const PUBLIC_STATES: Record<Phase, WorkerState> = {
  starting: 'starting',
  held: 'starting',
  ready: 'ready',
  draining: 'draining',
  stopping: 'stopping',
  released: 'stopping',
  killed: 'stopping',
  exited: 'exited',
}

const NO_WAITS: readonly ParentWait[] = []

/** Stands in while `launch` runs, and for good if `launch` throws. */
const NO_HANDLE: WorkerHandle = { stop(): void {}, kill(): void {}, send(): void {} }

/** One worker's state, and the steps from one state to the next. Only the `WorkerSet` holds this class. */
export class LiveWorker implements Worker {
  readonly id: number
  readonly slot: number
  readonly generation: Generation
  readonly launchedAt: number
  readonly view: PoolWorker
  readonly time = new PauseClock()
  readonly #context: PoolContext
  readonly #outgoing: PendingRequests
  readonly #incoming: IncomingRequests
  #workload: Workload | undefined
  #handle: WorkerHandle & Partial<TaskHandle> = NO_HANDLE
  #phase: Phase = 'starting'
  #role: Role
  #predecessor: Worker | undefined
  #readyAt = NEVER
  #deadline: number
  #pausedBy: string | undefined
  #debuggedUntil = Number.NEGATIVE_INFINITY
  #retireReason: RetireReason | undefined
  #killReason: KillReason | undefined
  #failure: { error: unknown } | undefined

  constructor(context: PoolContext, id: number, plan: WorkerPlan, waitChanged: () => void) {
    this.id = id
    this.slot = plan.slot
    this.generation = plan.generation
    this.launchedAt = context.clock.now()
    this.#context = context
    this.#role = plan.role
    this.#predecessor = plan.predecessor
    this.#deadline = this.launchedAt + context.settings.startTimeout
    this.#outgoing = new PendingRequests(context, this.time)
    this.view = viewOf(this, this.#outgoing)
    const reply = (request: number, answer: Reply): void => this.#handle.reply?.(request, answer)
    this.#incoming = new IncomingRequests(context, { view: this.view, reply, waitChanged })
  }

  get role(): Role {
    return this.#role
  }

  get phase(): Phase {
    return this.#phase
  }

  get state(): WorkerState {
    return PUBLIC_STATES[this.#phase]
  }

  get channel(): WorkerChannel {
    return this.#handle
  }

  get holdsPermit(): boolean {
    return this.#role === 'regular'
  }

  get isStaying(): boolean {
    return this.#phase === 'ready' || this.#phase === 'starting' || this.#phase === 'held'
  }

  get isActive(): boolean {
    return this.isStaying && (this.#role === 'regular' || this.#predecessor?.isStaying === false)
  }

  get isGivingWay(): boolean {
    if (this.#phase !== 'draining') return this.state === 'stopping'
    return this.#retireReason === 'limit' && this.waits().length === 0
  }

  get hasPendingRequests(): boolean {
    return this.#outgoing.size > 0
  }

  get running(): number {
    return this.#workload?.running ?? 0
  }

  get finished(): number {
    return this.#workload?.finished ?? 0
  }

  get readyAt(): number {
    return this.#readyAt
  }

  get idleSince(): number {
    return this.#workload?.lastEndAt ?? this.#readyAt
  }

  /** When the worker has taken too long to start or to stop. */
  get deadline(): number {
    return this.time.toPoolTime(this.#deadline)
  }

  get pausedBy(): string | undefined {
    return this.#pausedBy
  }

  get debuggedUntil(): number {
    return this.#debuggedUntil
  }

  get killReason(): KillReason | undefined {
    return this.#killReason
  }

  get failure(): { readonly error: unknown } | undefined {
    return this.#failure
  }

  waits(): readonly ParentWait[] {
    if (this.running === 0 && this.state !== 'starting') return NO_WAITS
    const ofJobs = this.#workload?.waits() ?? NO_WAITS
    const waits = this.#incoming.size === 0 ? ofJobs : [...ofJobs, ...this.#incoming.waits()]
    // Jobs that were sent ahead do not run, so they are not progress.
    return waits.length >= Math.min(this.running, this.#context.settings.concurrency) ? waits : NO_WAITS
  }

  /** Creates the workload and then the process. A one-shot worker's process needs the workload's job. */
  start(plan: WorkerPlan, launch: (workload: Workload | undefined) => WorkerHandle | undefined): void {
    this.#workload = plan.createWorkload?.(this)
    this.#handle = launch(this.#workload) ?? NO_HANDLE
  }

  receiveRequest(id: number, message: unknown): void {
    if (this.#phase !== 'exited') this.#incoming.handle(id, message)
  }

  receiveReply(id: number, reply: Reply): void {
    this.#outgoing.settle(id, reply)
  }

  /** The wait for the old worker to drain is no part of starting, so `startTimeout` does not run meanwhile. */
  hold(): void {
    if (this.#phase === 'starting') this.#enter('held', NEVER)
  }

  proceed(): void {
    if (this.#phase !== 'held') return
    this.#enter('starting', this.#context.settings.startTimeout)
    this.#handle.proceed?.()
  }

  becomeReady(): void {
    this.#enter('ready', NEVER)
    this.#readyAt = this.#context.clock.now()
    this.#workload?.workerReady()
  }

  /** Returns whether this worker was the replacement of `worker`, and has now become regular. */
  succeed(worker: Worker): boolean {
    if (this.#predecessor !== worker) return false
    this.#predecessor = undefined
    this.#role = 'regular'
    return true
  }

  /** Without a reason, the worker has failed. */
  drain(reason: RetireReason | undefined): void {
    this.#retireReason = reason
    this.#enter('draining', NEVER)
    this.#workload?.workerLeaving()
  }

  /** Without a reason, resumes the worker. Returns whether anything changed. */
  setPaused(reason: string | undefined): boolean {
    const isPaused = reason !== undefined
    if (isPaused === (this.#pausedBy !== undefined)) return false
    if (isPaused && (this.#phase === 'killed' || this.#phase === 'exited')) return false
    if (!this.#handle.setPaused?.(isPaused) && isPaused) return false
    this.#pausedBy = reason
    this.#updateTime()
    return true
  }

  setDebugged(isDebugged: boolean): void {
    if (this.#phase === 'exited' || isDebugged === (this.#debuggedUntil === NEVER)) return
    this.#debuggedUntil = isDebugged ? NEVER : this.#context.clock.now()
    this.#updateTime()
  }

  stop(): void {
    this.#enter('stopping', this.#context.settings.stopTimeout)
    this.#handle.stop()
  }

  releaseSlot(): void {
    if (this.#phase === 'stopping') this.#phase = 'released'
  }

  kill(reason: KillReason): void {
    this.#killReason = reason
    this.#retireReason ??= reason.retiredAs
    this.#enter('killed', NEVER)
    this.#workload?.workerLeaving()
    this.#handle.kill()
    this.setPaused(undefined)
  }

  /** Enters the last state. Returns the facts for the 'worker:exit' event. */
  exit(exit: WorkerExit): ExitEvent {
    const isFault = this.#killReason !== undefined && this.#killReason.retiredAs === undefined
    const reason = this.state === 'stopping' && !isFault ? this.#retireReason : undefined
    this.#enter('exited', NEVER)
    this.#pausedBy = undefined
    this.#workload?.workerLeaving()
    this.#incoming.clear()
    if (reason === undefined) this.#failure = { error: exitError(this, exit) }
    return { reason: reason ?? 'died', exitCode: exit.exitCode ?? null, signal: exit.signal ?? null }
  }

  /** Fails what was waiting for the worker that has exited. Returns whether a task explains the exit. */
  failDependents(exit: WorkerExit): boolean {
    const isExplained = this.#workload?.workerExited(exit, () => exitError(this, exit)) ?? false
    this.#outgoing.rejectAll(() => unansweredError(this))
    return isExplained
  }

  #updateTime(): void {
    const now = this.#context.clock.now()
    if (this.#pausedBy !== undefined || this.#debuggedUntil === NEVER) this.time.pause(now)
    else {
      this.time.resume(now)
      this.#outgoing.workerResumed()
      this.#workload?.workerResumed()
    }
  }

  #enter(phase: Phase, timeout: number): void {
    this.#phase = phase
    this.#deadline = timeout === NEVER ? NEVER : this.time.fromPoolTime(this.#context.clock.now()) + timeout
  }
}
