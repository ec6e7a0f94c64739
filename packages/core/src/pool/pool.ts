import { EventEmitter } from 'eventemitter3'
import { channels } from '../support/channels.js'
import { checkValue, is } from '../support/check.js'
import { isolated, messageOf, PoolError } from '../support/errors.js'
import type { Transport } from '../transport/transport.js'
import type { PoolWorker } from '../transport/worker.js'
import { closeOnSignal } from './close-on-signal.js'
import type { PoolEvents } from './events.js'
import type { PoolKind, PoolKindType } from './pool-kind.js'
import type { Settings } from './settings.js'
import type { PoolStats } from './stats.js'
import { Supervisor } from './supervisor.js'

/** What every pool can do. `Changes` is what its transport takes for a `reload`. */
export interface Pool<Changes = never, Input = unknown> extends EventEmitter<PoolEvents<Input>> {
  /** The live workers, by slot. */
  readonly workers: readonly PoolWorker[]
  /** Whether `close`, `stop` or `destroy` has been called. */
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
  /** Starts nothing more, finishes what is running, and closes. Queued calls reject with `ERR_POOL_CLOSED`. */
  stop(): Promise<void>
  /** Rejects all work and kills the workers. Resolves when every process is gone. */
  destroy(): Promise<void>
  stats(): PoolStats
  [Symbol.asyncDispose](): Promise<void>
}

/** The object that `createPool` returns. */
export class PublicPool<Kind extends PoolKind> extends EventEmitter<PoolEvents> implements Pool<unknown> {
  readonly #supervisor: Supervisor<Kind>
  readonly #forgetSignals: (() => void) | undefined
  #closed: Promise<void> | undefined

  /** `membersOf` gives the members that only this kind of pool has. */
  constructor(
    type: PoolKindType<Kind>,
    transport: Transport,
    settings: Settings,
    membersOf?: (kind: Kind) => object,
  ) {
    super()
    this.#supervisor = new Supervisor(type, transport, settings, {
      emit: (name, ...args) => isolated(() => (this as EventEmitter<string>).emit(name, ...args)),
      emitError: (error, worker) => this.#emitError(error, worker),
      publish: (name, fields) => channels[name].publish({ pool: this, ...fields }),
    })
    const close = (): Promise<void> => this.#stop(false)
    this.#forgetSignals = settings.closeOnSignal
      ? closeOnSignal({ close, destroy: () => this.destroy() })
      : undefined
    if (membersOf !== undefined)
      Object.defineProperties(this, Object.getOwnPropertyDescriptors(membersOf(this.#supervisor.kind)))
    this.#supervisor.start()
  }

  get workers(): readonly PoolWorker[] {
    return this.#supervisor.workers.map((worker) => worker.view).sort((a, b) => a.slot - b.slot)
  }

  get closing(): boolean {
    return this.#supervisor.isClosing
  }

  ready(): Promise<void> {
    return this.#supervisor.ready()
  }

  broadcast(message: unknown): void {
    for (const { view } of this.#supervisor.workers) view.send(message)
  }

  addWorker(): Promise<void> {
    return this.#supervisor.resize((size) => size.addOne())
  }

  removeWorker(): Promise<void> {
    return this.#supervisor.resize((size) => size.removeOne())
  }

  resize(workers: number): Promise<void> {
    checkValue('The size of a pool', workers, is.integer(0))
    return this.#supervisor.resize((size) => size.set(workers))
  }

  reload(changes?: unknown): Promise<void> {
    return this.#supervisor.reload(changes)
  }

  close(): Promise<void> {
    this.#closed ??= this.#supervisor.close().then(() => {
      this.#forgetSignals?.()
      return this.#supervisor.dispose()
    })
    return this.#closed
  }

  stop(): Promise<void> {
    return this.#stop(true)
  }

  destroy(): Promise<void> {
    this.#supervisor.destroy()
    return this.close()
  }

  stats(): PoolStats {
    return this.#supervisor.stats()
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close()
  }

  #stop(all: boolean): Promise<void> {
    const closed = this.close()
    this.#supervisor.stop(all)
    return closed
  }

  #emitError(thrown: unknown, worker: PoolWorker | undefined): void {
    const error =
      thrown instanceof Error
        ? thrown
        : new PoolError('ERR_POOL_WORKER_EXITED', `A worker failed: ${messageOf(thrown)}`, { cause: thrown })
    if (this.listenerCount('error') === 0) process.emitWarning(error)
    else isolated(() => this.emit('error', error, worker))
  }
}
