import { sharing } from '../limits/line.js'
import { isDeadlocked, STALL_CHECK } from '../limits/loans.js'
import type { Permits } from '../limits/permits.js'
import type { Settings } from '../pool/settings.js'
import { giveWayAt } from './give-way.js'
import type { Restarts } from './restarts.js'
import type { Release, Worker, WorkerPlan } from './worker.js'
import type { Workload } from './workload.js'

export interface Sized {
  readonly settings: Settings
  readonly workers: readonly Worker[]
  readonly release: Release
  readonly permits: Permits
  readonly restarts: Restarts
  readonly workload: Workload | undefined
  readonly closing: boolean
  readonly awaitingReady: number
  launch(plan: WorkerPlan): Worker
  wakeAt(time: number): void
}

const BORROWED_KEEP_ALIVE = 500

/** Makes the workers there are match the workers wanted. */
export class Sizing {
  min: number
  max: number
  /** Workers that count towards the size, and how many the pool wants, as of the last `reconcile`. */
  active = 0
  wanted = 0
  readonly #pool: Sized
  readonly #serves: boolean

  constructor(pool: Sized) {
    this.#pool = pool
    this.#serves = pool.release.transport.takes === 'none'
    this.min = pool.settings.min
    this.max = pool.settings.max ?? Number.POSITIVE_INFINITY
  }

  /**
   * Retires the workers that must not get another task. Returns whether a limit wants one more to go, which
   * will be the next to finish a task.
   */
  shed(time: number): boolean {
    const { workers, permits, settings, workload, awaitingReady } = this.#pool
    let owes = false
    for (const worker of workers) {
      if (worker.slot >= this.#slots && !worker.borrowed) worker.retire('resized')
      if (worker.state !== 'ready') continue
      // A worker that has run nothing yet stays while it is needed, or a short age would starve the queue or `ready`.
      if (workload !== undefined && (worker.finished > 0 || workload.waiting + awaitingReady === 0)) {
        if (worker.recycleAt <= time) worker.retire('recycled')
        else this.#pool.wakeAt(worker.recycleAt)
      }
      if (worker.state !== 'ready' || !worker.holdsPermit) continue
      const dueAt = permits.isExceeded() ? time : this.#giveWayAt(worker)
      if (dueAt > time) this.#pool.wakeAt(dueAt)
      else if (worker.running >= settings.concurrency) owes = true
      else worker.retire('limit')
    }
    return owes
  }

  reconcile(time: number): void {
    const { workers, workload, closing, permits } = this.#pool
    if (closing && (workload?.isDone ?? true)) {
      this.wanted = 0
      for (const worker of workers) worker.retire('closed')
      return
    }
    let load = 0
    let starting = 0
    this.active = 0
    for (const worker of workers) {
      if (worker.active) this.active++
      if (worker.active) load += worker.running
      if (worker.state === 'starting' && worker.running === 0 && worker.holdsPermit) starting++
    }
    const queued = workload?.waiting ?? 0
    const waiting = queued > 0 && permits.allowsTasks() ? queued : 0
    const floor = closing || this.#pool.restarts.dormant ? 0 : this.min
    this.wanted = Math.min(Math.max(load + waiting + this.#warmSpare(), floor), this.#slots)
    this.#expireIdle(time, queued > 0)
    if (this.active < this.wanted) this.#grow(time, waiting - starting)
    if (queued > 0) this.#pool.wakeAt(time + STALL_CHECK)
    if (waiting > 0) this.#lendIfDeadlocked(time)
  }

  /** Whether another worker could be launched now. */
  canGrow(): boolean {
    return this.#freeSlots().length > 0 && this.#pool.permits.wouldAdmitWorker()
  }

  /** A slot that no worker within the pool's size needs. */
  spareSlot(): number {
    return this.#lowestUnusedSlot(Number.isFinite(this.max) ? this.max : 0)
  }

  /** Whether only a borrowed worker can get things moving. */
  isDeadlocked(nested: boolean, time: number): boolean {
    const { workers, permits } = this.#pool
    const holders = permits.blockers()
    const loans = workers.filter((worker) => worker.borrowed && worker.running > 0).length
    return isDeadlocked(holders, nested, loans, time)
  }

  /** A closing pool has to finish its queue even if it was resized to nothing. */
  get #slots(): number {
    return this.#pool.closing ? Math.max(this.max, 1) : this.max
  }

  #giveWayAt(worker: Worker): number {
    const rivals = this.#pool.permits.rivals()
    if (rivals.length === 0) return Number.POSITIVE_INFINITY
    const size = this.#pool.workers.filter((each) => each.active).length
    return giveWayAt(worker, rivals, { size, hasSurplus: size > this.wanted, serves: this.#serves })
  }

  /** With a fresh process for each task, the next one boots while this one works. */
  #warmSpare(): number {
    const { settings, workers, closing } = this.#pool
    return settings.recycle.tasks === 1 && !closing && workers.some((worker) => worker.running > 0) ? 1 : 0
  }

  #expireIdle(time: number, tasksWait: boolean): void {
    const { workers, settings } = this.#pool
    for (let index = workers.length - 1; index >= 0; index--) {
      const worker = workers[index] as Worker
      if (worker.state !== 'ready' || worker.running > 0 || worker.onTrial) continue
      if (!worker.borrowed && (tasksWait || this.active <= this.wanted)) continue
      const expiresAt = worker.idleSince + (worker.borrowed ? BORROWED_KEEP_ALIVE : settings.keepAlive)
      if (expiresAt > time) this.#pool.wakeAt(expiresAt)
      else {
        if (worker.active) this.active--
        worker.retire('idle')
      }
    }
  }

  /** `unserved` is how many waiting tasks no starting worker will take. */
  #grow(time: number, unserved: number): void {
    const { permits, restarts, release } = this.#pool
    const oneShot = release.transport.takes === 'one'
    for (let short = unserved; this.active < this.wanted; short--, this.active++) {
      if (restarts.probing && this.#pool.workers.some((worker) => worker.state === 'starting')) return
      const slot = this.#freeSlots().find((free) => {
        const { until } = restarts.backoff(free)
        if (until > time) this.#pool.wakeAt(until)
        return until <= time
      })
      if (slot === undefined || (oneShot && (short <= 0 || !permits.allowsTasks()))) return
      const needed = short > 0 || this.#serves
      const rank = needed ? this.active : Number.POSITIVE_INFINITY
      if (!permits.admitWorker(rank, this.wanted - this.active)) return
      this.#pool.launch({ slot, release })
    }
  }

  /** For a server, each slot that lacks a worker; for tasks, the lowest one, as they are all alike. */
  #freeSlots(): number[] {
    const { workers, release } = this.#pool
    const { transport } = release
    if (transport.takes === 'none') {
      const fills = (worker: Worker): boolean => worker.staying || !(transport.sharesSlot || worker.released)
      return Array.from({ length: this.max }, (_, slot) => slot).filter(
        (slot) => !workers.some((worker) => worker.slot === slot && fills(worker)),
      )
    }
    if (workers.filter((worker) => worker.holdsPermit).length >= this.#slots) return []
    const slot = this.#lowestUnusedSlot()
    return slot < this.#slots ? [slot] : []
  }

  #lowestUnusedSlot(from = 0): number {
    const used = new Set(this.#pool.workers.map((worker) => worker.slot))
    let slot = from
    while (used.has(slot)) slot++
    return slot
  }

  #lendIfDeadlocked(time: number): void {
    const { workers, workload, permits, release, restarts } = this.#pool
    if (sharing.dependents === 0 || !workload?.waiting || restarts.backoff(0).until > time) return
    if (workers.some((worker) => worker.borrowed && worker.staying && worker.running === 0)) return
    if (!this.isDeadlocked(workload.nested > 0, time)) return
    for (const holder of permits.blockers()) holder.hasLent = true
    this.#pool.launch({ slot: this.spareSlot(), release, borrowed: true })
  }
}
