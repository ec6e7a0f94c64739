import { PoolError } from '../support/errors.js'
import type { WorkerExit } from '../transport/worker.js'
import { Backoff, STABLE_AFTER } from './backoff.js'
import type { Worker } from './worker.js'

/** A death before the first task may be chance, such as a kill from outside. This many in a row are not. */
const TRIES = 4
/** Code that has finished a task is seldom the reason for a kill, so its queue survives more of them. */
const TRIES_AFTER_KILLS = 10

export interface RestartPolicy {
  readonly longestDelay: number
  /**
   * Each slot has its own back-off, as when one slot's port is taken, and a worker that has once been ready is
   * restarted for ever. Otherwise all workers are alike, and a failure to start stops further launches.
   */
  readonly isPerSlot: boolean
}

export interface StartFailure {
  readonly error: unknown
  readonly worker: Worker
}

/** Tells a failure to start from a crash, and decides when the next launch may be tried. */
export class Restarts {
  readonly #policy: RestartPolicy
  readonly #backoffs: Backoff[] = []
  #unreported: StartFailure | undefined
  #lastFailure: StartFailure | undefined
  #best: 'nothing' | 'ready' | 'task' = 'nothing'
  #keepsMin = true
  #lastStartFailed = false

  constructor(policy: RestartPolicy) {
    this.#policy = policy
  }

  /** The last failure to start that has been reported. */
  get lastFailure(): StartFailure | undefined {
    return this.#lastFailure
  }

  /** False after a failure to start: workers are then launched only for tasks, and not to reach `min`. */
  get keepsMin(): boolean {
    return this.#keepsMin
  }

  /** Whether the last launch failed, so that launches should be tried one at a time. */
  get lastStartFailed(): boolean {
    return this.#lastStartFailed
  }

  nextLaunchAt(slot: number): number {
    return this.#backoff(slot).until
  }

  keepMin(keeps: boolean): void {
    this.#keepsMin = keeps
  }

  /** New code has been loaded, so the old code's failures no longer count. */
  reset(): void {
    this.#backoffs.length = 0
    this.#keepsMin = true
  }

  workerReady(): void {
    if (this.#best === 'nothing') this.#best = 'ready'
    this.#keepsMin = true
    this.#lastStartFailed = false
  }

  /** A worker has finished its first task, so earlier deaths were not the code's fault. */
  firstTaskFinished(): void {
    this.#best = 'task'
    this.#backoff(0).reset()
  }

  /** Notes a death that no task caused. Returns false for a failure to start, which `takeFailure` gives later. */
  workerDied(worker: Worker, exit: WorkerExit, time: number): boolean {
    const wasReady = worker.readyAt <= time
    const hadStartedWell = worker.finished > 0 || time - worker.readyAt > STABLE_AFTER
    const backoff = this.#backoff(worker.slot)
    if (hadStartedWell) backoff.reset()
    backoff.fail(time, worker.launchedAt)
    if (hadStartedWell || (wasReady && this.#policy.isPerSlot)) return true

    this.#lastStartFailed = true
    const wasSignalled = Boolean(exit.signal) && !exit.outOfMemory && worker.killReason === undefined
    const wasKilled = exit.signal === 'SIGKILL' || exit.signal === 'SIGTERM'
    const tries = wasKilled && this.#best === 'task' ? TRIES_AFTER_KILLS : TRIES
    if ((wasReady || wasSignalled) && backoff.failures < tries) return true
    const cause = worker.failure?.error
    const message = 'Workers keep dying right after they start; see the cause.'
    this.#unreported = {
      error: wasReady ? new PoolError('ERR_POOL_WORKER_START', message, { cause }) : cause,
      worker,
    }
    return false
  }

  /** A worker that is still starting may yet serve the queue, so a failure is given only when there is none. */
  takeFailure(workers: readonly Worker[]): StartFailure | undefined {
    const failure = this.#unreported
    if (failure === undefined || workers.some((worker) => worker.state === 'starting')) return undefined
    this.#unreported = undefined
    this.#lastFailure = failure
    this.#keepsMin = this.#policy.isPerSlot && this.#best !== 'nothing'
    return failure
  }

  #backoff(slot: number): Backoff {
    const index = this.#policy.isPerSlot ? slot : 0
    this.#backoffs[index] ??= new Backoff(this.#policy.longestDelay)
    return this.#backoffs[index]
  }
}
