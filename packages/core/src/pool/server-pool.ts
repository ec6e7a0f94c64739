import { fairShareAt } from '../limits/give-way.js'
import { NEVER } from '../support/alarm.js'
import { Histogram } from '../tasks/histogram.js'
import type { ServerTransport } from '../transport/transport.js'
import { Backoff } from '../workers/backoff.js'
import { Health } from '../workers/health.js'
import { Heartbeat } from '../workers/heartbeat.js'
import type { Worker } from '../workers/worker.js'
import type { PoolKind, PoolParts } from './pool-kind.js'
import { countActive, shed } from './shed.js'

/** A port that is taken may come free at any time, so a slot is tried again at least this often. */
const LONGEST_RESTART_DELAY = 5_000
/** The old worker still serves when its replacement fails to start, so another try is not urgent. */
const LONGEST_RECYCLE_DELAY = 30_000
/** No event says that a server will stay up, so new code has to run for a second before an old worker is stopped. */
const FIRST_PROBATION = 1_000
/** Code that has run before is less likely to crash, and a reload waits this long for each further worker. */
const LATER_PROBATION = 200

/** Keeps a server running in each slot. */
export class ServerPoolKind implements PoolKind {
  static readonly restartPolicy = { longestDelay: LONGEST_RESTART_DELAY, isPerSlot: true }
  static readonly probation = { first: FIRST_PROBATION, later: LATER_PROBATION }
  readonly isDone = true
  readonly #parts: PoolParts
  readonly #health: Health
  readonly #heartbeat: Heartbeat
  readonly #sharesSlot: boolean
  readonly #recycleBackoff = new Backoff(LONGEST_RECYCLE_DELAY)
  #isRecycling = false

  constructor(parts: PoolParts) {
    const { context, workers } = parts
    const transport = workers.generation.transport as ServerTransport
    this.#parts = parts
    this.#health = new Health(context, workers, () => true)
    this.#heartbeat = new Heartbeat(context, workers, transport.heartbeatTimeout || NEVER)
    this.#sharesSlot = transport.sharesSlot
  }

  update(time: number): void {
    const { context, workers, permits, restarts, size } = this.#parts
    shed(this.#parts, time, size.max, fairShareAt)
    const wanted = context.isClosing() || !restarts.keepsMin ? 0 : size.min
    for (let slot = 0; slot < size.max; slot++) {
      const active = countActive(workers.all)
      if (active >= wanted) break
      if (workers.all.some((worker) => this.#fills(worker, slot))) continue
      if (restarts.nextLaunchAt(slot) > time) context.wakeAt(restarts.nextLaunchAt(slot))
      else if (!permits.requestWorker({ rank: active, workers: active, wanted: wanted - active })) break
      else workers.launch({ slot, role: 'regular' })
    }
  }

  afterUpdate(time: number): void {
    this.#health.update(time)
    this.#heartbeat.update(time)
    if (!this.#isRecycling && !this.#parts.context.isClosing()) this.#recycleNext(time)
  }

  holdsProcess(keepsMin: boolean): boolean {
    return keepsMin
  }

  hasSurplus(): boolean {
    return false
  }

  holderWaits(): void {}

  pong(worker: Worker): void {
    this.#heartbeat.pong(worker)
  }

  stats(): ReturnType<PoolKind['stats']> {
    const none = new Histogram()
    const limitedBy = this.#parts.permits.workerRefusal
    const counts = { queued: 0, running: 0, completed: 0, failed: 0 }
    return { ...counts, limitedBy, waitTime: none.summary(), runTime: none.summary() }
  }

  /** A server with a port of its own blocks its slot until it has let go of that port. */
  #fills(worker: Worker, slot: number): boolean {
    return worker.slot === slot && (worker.isStaying || !(this.#sharesSlot || worker.phase === 'released'))
  }

  #recycleNext(time: number): void {
    const { context, workers, reloader } = this.#parts
    for (const worker of workers.all) {
      if (worker.state !== 'ready' || reloader.isOnTrial(worker)) continue
      const dueAt = Math.max(this.#health.recycleAt(worker), this.#recycleBackoff.until)
      if (dueAt <= time) {
        void this.#recycle(worker, time)
        return
      }
      context.wakeAt(dueAt)
    }
  }

  async #recycle(worker: Worker, time: number): Promise<void> {
    const { context, reloader } = this.#parts
    this.#isRecycling = true
    try {
      await reloader.recycle(worker)
      this.#recycleBackoff.reset()
    } catch (error) {
      this.#recycleBackoff.fail(context.clock.now(), time)
      if (!context.isClosing()) context.emitError(error, worker.view)
    }
    this.#isRecycling = false
    context.wake()
  }
}
