import { Permits } from '../limits/permits.js'
import { POLL_INTERVAL } from '../limits/shared-limit.js'
import { clockOf, NEVER } from '../support/alarm.js'
import { closedError } from '../support/errors.js'
import type { Transport } from '../transport/transport.js'
import type { WorkerExit } from '../transport/worker.js'
import { Reloader } from '../workers/reloader.js'
import { Restarts } from '../workers/restarts.js'
import type { Worker } from '../workers/worker.js'
import { WorkerSet } from '../workers/worker-set.js'
import type { PoolContext } from './context.js'
import { limitedPool } from './limited-pool.js'
import type { PoolKind, PoolKindType } from './pool-kind.js'
import { PoolSize } from './pool-size.js'
import { ProcessHold } from './process-hold.js'
import type { Settings } from './settings.js'
import { describePaused, type PoolStats } from './stats.js'
import { UpdateLoop } from './update-loop.js'

type Outputs = Pick<PoolContext, 'emit' | 'emitError' | 'publish'>

/**
 * Composes the parts that every pool has, and runs the pool's life: ready, resize, reload and close. An event only
 * changes the state of one part and asks for an update, in which the pool's kind then acts.
 */
export class Supervisor<Kind extends PoolKind = PoolKind> {
  readonly kind: Kind
  readonly #context: PoolContext
  readonly #loop: UpdateLoop
  readonly #workers: WorkerSet
  readonly #permits: Permits
  readonly #restarts: Restarts
  readonly #reloader: Reloader
  readonly #size: PoolSize
  readonly #hold: ProcessHold
  /** When each `reload` and `resize` that has not settled was called. */
  readonly #changes: number[] = []
  #closedAt = NEVER
  #awaitingReady = 0

  constructor(type: PoolKindType<Kind>, transport: Transport, settings: Settings, outputs: Outputs) {
    const clock = clockOf(transport)
    const loop = new UpdateLoop(clock, {
      update: (time, isDeferred) => this.#update(time, isDeferred),
      finish: () => this.#holdProcess(),
    })
    const { wake, wakeAt, until } = loop
    const context = { ...outputs, settings, clock, wake, wakeAt, until, isClosing: () => this.isClosing }
    const permits = new Permits(context, {
      pool: limitedPool(context, transport.takes, () => workers),
      workers: () => workers.all,
      hasSurplus: () => this.kind.hasSurplus(),
      holderWaits: () => this.kind.holderWaits(),
    })
    const restarts = new Restarts(type.restartPolicy)
    const workers: WorkerSet = new WorkerSet(context, transport, permits, {
      ready: () => restarts.workerReady(),
      pong: (worker) => this.kind.pong?.(worker),
      unexplainedExit: (worker, exit) => this.#reportExit(worker, exit),
    })
    const size = new PoolSize(settings, transport, workers)
    const reloader = new Reloader(context, workers, {
      probation: type.probation,
      createWorkload: (worker) => this.kind.createWorkload?.(worker),
      spareSlot: () => size.spareSlot(),
      ready: () => this.ready(),
      reloaded: () => restarts.reset(),
    })
    this.#context = context
    this.#loop = loop
    this.#workers = workers
    this.#permits = permits
    this.#restarts = restarts
    this.#reloader = reloader
    this.#size = size
    this.#hold = new ProcessHold(clock, {
      stopWorkers: () => this.#stopIdle(),
      suspend: () => workers.suspend(),
    })
    this.kind = new type({
      context,
      workers,
      permits,
      restarts,
      reloader,
      size,
      updateNow: loop.runNow,
      undoOnlyChange: loop.undoOnlyChange,
      isReadyAwaited: () => this.#awaitingReady > 0,
      awaitedSince: () => (this.isClosing ? this.#closedAt : (this.#changes[0] ?? NEVER)),
    })
  }

  get isClosing(): boolean {
    return this.#closedAt !== NEVER
  }

  get workers(): readonly Worker[] {
    return this.#workers.all
  }

  /** Launches the first `min` workers. */
  start(): void {
    if (this.#size.min > 0) this.#loop.runNow()
  }

  stats(): PoolStats {
    const { all, counts } = this.#workers
    const own = this.kind.stats()
    const paused = all.filter((worker) => worker.pausedBy !== undefined)
    return {
      workers: all.length,
      busy: all.filter((worker) => worker.running > 0).length,
      idle: all.filter((worker) => worker.running === 0 && worker.state === 'ready').length,
      paused: paused.length,
      ...counts,
      ...own,
      limitedBy: describePaused(paused) ?? own.limitedBy,
    }
  }

  /** Waits for `min` ready workers, or as many as the limits allow, and for `also`. */
  ready(also: () => boolean = () => true): Promise<void> {
    const restarts = this.#restarts
    const knownFailure = restarts.lastFailure
    restarts.keepMin(true)
    this.#awaitingReady++
    const ready = this.#loop.until(() => {
      if (this.isClosing) throw closedError('its workers will not become ready')
      if (restarts.lastFailure !== knownFailure) throw restarts.lastFailure?.error
      return this.#isReady() && also()
    })
    return this.#afterSettling(ready, () => this.#awaitingReady--)
  }

  /** Applies a change to the size, and waits for the new workers to be ready and the leaving ones gone. */
  resize(change: (size: PoolSize) => void): Promise<void> {
    if (this.isClosing) return Promise.reject(closedError('its size cannot change'))
    change(this.#size)
    const fits = (worker: Worker): boolean => worker.role === 'overflow' || worker.slot < this.#size.max
    const resized = this.#trackChange(this.ready(() => this.#workers.all.every(fits)))
    this.#loop.runNow()
    return resized
  }

  async reload(changes: unknown): Promise<void> {
    await this.#trackChange(this.#reloader.reload(changes))
  }

  /** Resolves when the work is done and the workers are gone. */
  close(): Promise<void> {
    this.#closedAt = Math.min(this.#closedAt, this.#context.clock.now())
    return this.#loop.until(() => this.#workers.all.length === 0 && this.kind.isDone)
  }

  /** Starts no more of the batches' tasks, and with `all` no more tasks at all. */
  stop(all: boolean): void {
    this.kind.stop?.(all)
  }

  /** Kills the workers and rejects all work. */
  destroy(): void {
    const what = 'was killed, because its pool was destroyed.'
    this.#closedAt = Math.min(this.#closedAt, this.#context.clock.now())
    for (const worker of this.#workers.all)
      this.#workers.kill(worker, { code: 'ERR_POOL_CLOSED', what, retiredAs: 'closed' })
    this.kind.destroy?.()
  }

  async dispose(): Promise<void> {
    const { transport } = this.#workers.generation
    await transport.dispose?.()
  }

  #update(time: number, isDeferred: boolean): void {
    this.#permits.setInUse(true)
    this.#reportStartFailure()
    this.kind.update(time, isDeferred)
    if (this.isClosing && this.kind.isDone) this.#retireAll()
    this.#permits.endUpdate()
    this.kind.afterUpdate?.(time)
  }

  #trackChange(change: Promise<void>): Promise<void> {
    const time = this.#context.clock.now()
    this.#changes.push(time)
    return this.#afterSettling(change, () => this.#changes.splice(this.#changes.indexOf(time), 1))
  }

  /** This also marks a rejection as handled, so closing a pool while it starts is quiet. */
  #afterSettling(promise: Promise<void>, step: () => void): Promise<void> {
    const end = (): void => {
      step()
      this.#loop.wake()
    }
    promise.then(end, end)
    return promise
  }

  #isReady(): boolean {
    const active = this.#workers.all.filter((worker) => worker.isActive)
    const ready = active.filter((worker) => worker.state === 'ready').length
    if (ready >= this.#size.min) return true
    if (ready < active.length || this.#permits.workerRefusal === undefined) return false
    if (!this.#permits.isRoomComing()) return true
    // The other pool's idle worker may get a task instead of leaving, and no event here would say so.
    this.#loop.wakeAt(this.#context.clock.now() + POLL_INTERVAL)
    return false
  }

  #reportExit(worker: Worker, exit: WorkerExit): void {
    const { clock, emitError } = this.#context
    const { failure, generation, view } = worker
    if (this.#reloader.isOnTrial(worker)) return
    if (failure === undefined) {
      if (worker.readyAt !== NEVER && 'error' in exit) emitError(exit.error, view)
      return
    }
    // A one-shot worker that got as far as its task says nothing about whether the next one will start.
    const ranItsTask = generation.transport.takes === 'one' && !exit.idle
    if (ranItsTask || this.#restarts.workerDied(worker, exit, clock.now())) emitError(failure.error, view)
  }

  /** The error goes to the queued tasks or to `ready`. Only if nothing waits does it become an event. */
  #reportStartFailure(): void {
    const { all } = this.#workers
    const failure = this.#restarts.takeFailure(all)
    if (failure === undefined) return
    const canServe = all.some((worker) => worker.state === 'ready' && worker.role !== 'overflow')
    const wasGivenToTasks = !canServe && this.kind.failQueued?.(failure.error)
    if (wasGivenToTasks || this.#awaitingReady > 0 || this.isClosing) return
    this.#context.emitError(failure.error, failure.worker.view)
  }

  #holdProcess(): void {
    const { all } = this.#workers
    const keepsMin = !this.isClosing && this.#restarts.keepsMin && this.#size.min > 0
    const holds =
      this.kind.holdsProcess(keepsMin) ||
      this.#loop.hasWaiters ||
      all.some((worker) => worker.state === 'stopping' || worker.hasPendingRequests)
    const isInUse = holds || keepsMin || all.length > 0
    this.#hold.set(isInUse, holds)
    this.#permits.setInUse(isInUse)
  }

  #stopIdle(): void {
    this.#restarts.keepMin(false)
    this.#retireAll()
  }

  #retireAll(): void {
    for (const worker of this.#workers.all) this.#workers.retire(worker, 'closed')
  }
}
