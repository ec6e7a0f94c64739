import { PoolError } from '../support/errors.js'
import type { WorkerExit } from '../transport/worker.js'
import { Backoff } from './backoff.js'
import type { Worker } from './worker.js'

/** A worker that has been up for this long did not die of a bad start. */
const STABLE_AFTER = 10_000
/** Deaths that need not be the code's fault, such as a kill from outside, are tried this often. */
const TRIES = 4
/** Code that has got through a task is unlikely to be why its workers are killed, so its queue is kept for longer. */
const TRIES_AFTER_KILLS = 10

export interface StartFailure {
  readonly error: unknown
  readonly worker: Worker
}

/** Tells failing to boot from crashing, and decides when the next launch may be tried. */
export class Restarts {
  /** A failure to start that nobody has been told of yet. */
  pending: StartFailure | undefined
  /** The last one that was told. */
  last: StartFailure | undefined
  /** Nothing is launched merely to reach `min`. */
  dormant = false
  /** The last launch failed, so try one at a time. */
  probing = false
  everReady = false
  #hasWorked = false
  readonly #serves: boolean
  readonly #backoffs: Backoff[] = []

  constructor(serves: boolean) {
    this.#serves = serves
  }

  /** A server's slots fail apart, as when one's port is taken; a task pool's workers are all alike. */
  backoff(slot: number): Backoff {
    const index = this.#serves ? slot : 0
    this.#backoffs[index] ??= new Backoff(this.#serves ? 5_000 : 1_000)
    return this.#backoffs[index]
  }

  reset(): void {
    this.#backoffs.length = 0
    this.dormant = false
  }

  ready(): void {
    this.everReady = true
    this.dormant = this.probing = false
  }

  /** A worker has got through a task, so earlier deaths were not the code's fault. */
  proven(): void {
    this.#hasWorked = true
    this.backoff(0).reset()
  }

  /** Notes a death that no task caused. Returns false if it is a failure to start, which is told later. */
  died(worker: Worker, exit: WorkerExit, time: number): boolean {
    const wasReady = worker.readyAt <= time
    const proven = worker.finished > 0 || time - worker.readyAt > STABLE_AFTER
    const backoff = this.backoff(worker.slot)
    if (proven) backoff.reset()
    backoff.fail(time, worker.launchedAt)
    if (proven || (wasReady && this.#serves)) return true

    this.probing = !this.#serves
    const byChance = wasReady || (Boolean(exit.signal) && !exit.outOfMemory && worker.verdict === undefined)
    const wasKilled = exit.signal === 'SIGKILL' || exit.signal === 'SIGTERM'
    if (byChance && backoff.failures < (wasKilled && this.#hasWorked ? TRIES_AFTER_KILLS : TRIES)) return true
    const error = wasReady
      ? new PoolError('ERR_POOL_WORKER_START', 'Workers keep dying right after they start; see the cause.', {
          cause: worker.failure,
        })
      : worker.failure
    this.pending = { error, worker }
    return false
  }
}
