import { EventEmitter } from 'eventemitter3'
import { globalLimit } from '../limits/global-limit.js'
import { checkValue, is } from '../support/check.js'
import { now } from '../support/clock.js'
import { closedError, isolated, messageOf, PoolError } from '../support/errors.js'
import { Scheduler } from '../tasks/scheduler.js'
import type { Transport } from '../transport/transport.js'
import type { PoolWorker } from '../transport/worker.js'
import { Replacer } from '../workers/replacer.js'
import { Supervisor } from '../workers/supervisor.js'
import { closeOnSignal } from './close-on-signal.js'
import type { Announcer, PoolEvents } from './events.js'
import type { Settings } from './settings.js'
import { type PoolStats, statsOf } from './stats.js'

/** What every pool can do. `Changes` is what its transport takes for a `reload`. */
export interface Pool<Changes = never, Input = unknown> extends EventEmitter<PoolEvents<Input>> {
  /** The live workers, by slot. */
  readonly workers: readonly PoolWorker[]
  /** Whether `close` or `destroy` has been called. */
  readonly closing: boolean
  /** Resolves when `min` workers are ready, or as many as the limits allow. Rejects if they fail to start. */
  ready(): Promise<void>
  /** Sends a message to every live worker, ahead of any task submitted later. */
  broadcast(message: unknown): void
  /** Keeps one more worker alive than now. Resolves when it is ready. */
  addWorker(): Promise<void>
  /** Lowers `max` to one below the workers there are. Resolves when that worker has finished and gone. */
  removeWorker(): Promise<void>
  /** Sets both `min` and `max`. Resolves when the new workers are ready and the leaving ones gone. */
  resize(size: number): Promise<void>
  /** Replaces every worker, a slot at a time. If the new code fails to start it rejects and the old workers stay. */
  reload(changes?: Changes): Promise<void>
  /** Finishes the queued work and stops. Resolves when every process is gone. */
  close(): Promise<void>
  /** Rejects all work and kills the workers. Resolves when every process is gone. */
  destroy(): Promise<void>
  stats(): PoolStats
  [Symbol.asyncDispose](): Promise<void>
}

/** The public face of a supervisor and, for tasks, of its scheduler. */
export class PoolFace extends EventEmitter<PoolEvents> implements Pool<unknown> {
  readonly #supervisor: Supervisor
  readonly #scheduler: Scheduler | undefined
  readonly #replacer: Replacer
  readonly #forgetSignals: (() => void) | undefined
  #closed: Promise<void> | undefined

  /** `extend` adds the methods of a task pool. */
  constructor(transport: Transport, settings: Settings, extend: (scheduler: Scheduler) => object) {
    super()
    this.#supervisor = new Supervisor(transport, settings, announcerOf(this))
    this.#scheduler = transport.takes === 'none' ? undefined : new Scheduler(this.#supervisor)
    this.#replacer = new Replacer(this.#supervisor)
    this.#forgetSignals = settings.closeOnSignal ? closeOnSignal(this) : undefined
    if (this.#scheduler)
      Object.defineProperties(this, Object.getOwnPropertyDescriptors(extend(this.#scheduler)))
    if (settings.min > 0) this.#supervisor.update(false)
  }

  get workers(): readonly PoolWorker[] {
    return this.#supervisor.workers.map((worker) => worker.view).sort((a, b) => a.slot - b.slot)
  }

  get closing(): boolean {
    return this.#supervisor.closing
  }

  ready(): Promise<void> {
    return this.#supervisor.ready()
  }

  broadcast(message: unknown): void {
    for (const worker of this.#supervisor.workers) worker.view.send(message)
  }

  addWorker(): Promise<void> {
    const { min, max } = this.#supervisor.sizing
    if (this.#isOneShot) return this.#setSize(0, max + 1)
    const size = Math.max(min, this.#activeCount) + 1
    return this.#setSize(size, Math.max(max, size))
  }

  removeWorker(): Promise<void> {
    const { min, max } = this.#supervisor.sizing
    const most = Number.isFinite(max) ? max : globalLimit.max
    const size = Math.max((min === max || this.#isOneShot ? most : this.#activeCount || most) - 1, 0)
    return this.#setSize(Math.min(min, size), size)
  }

  resize(size: number): Promise<void> {
    checkValue('The size of a pool', size, is.integer(0))
    return this.#setSize(this.#isOneShot ? 0 : size, size)
  }

  reload(changes?: unknown): Promise<void> {
    return this.#replacer.reload(changes)
  }

  close(): Promise<void> {
    this.#closed ??= this.#shutDown()
    return this.#closed
  }

  destroy(): Promise<void> {
    this.#supervisor.closing = true
    for (const worker of this.#supervisor.workers) worker.kill('closed')
    this.#scheduler?.destroy()
    return this.close()
  }

  stats(): PoolStats {
    return statsOf(this.#supervisor, this.#scheduler)
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close()
  }

  get #isOneShot(): boolean {
    return this.#supervisor.release.transport.takes === 'one'
  }

  get #activeCount(): number {
    return this.#supervisor.workers.filter((worker) => worker.active).length
  }

  #setSize(min: number, max: number): Promise<void> {
    const pool = this.#supervisor
    if (pool.closing) return Promise.reject(closedError('its size cannot change'))
    Object.assign(pool.sizing, { min, max })
    const done = pool.ready(() =>
      pool.workers.every((worker) => worker.borrowed || worker.slot < pool.sizing.max),
    )
    pool.update(false)
    return done
  }

  async #shutDown(): Promise<void> {
    const pool = this.#supervisor
    const { stopTimeout } = pool.settings
    const began = now()
    pool.closing = true
    await pool.until(() => {
      if (this.#scheduler !== undefined && !this.#scheduler.isDone) {
        const time = now()
        if (time - began >= stopTimeout) this.#scheduler.cancelUnreadSince(time - stopTimeout)
        pool.wakeAt(time + Math.max(stopTimeout / 4, 10))
      }
      return pool.workers.length === 0 && (this.#scheduler?.isDone ?? true)
    })
    this.#forgetSignals?.()
    await pool.release.transport.dispose?.()
  }
}

function announcerOf(pool: PoolFace): Announcer {
  const emitter = pool as EventEmitter<string>
  return {
    pool,
    emit: (name, ...args) => isolated(() => emitter.emit(name, ...args)),
    fault(thrown, worker): void {
      const error =
        thrown instanceof Error
          ? thrown
          : new PoolError('ERR_POOL_WORKER_EXITED', `A worker failed: ${messageOf(thrown)}`, {
              cause: thrown,
            })
      if (pool.listenerCount('error') === 0) process.emitWarning(error)
      else isolated(() => pool.emit('error', error, worker))
    },
  }
}
