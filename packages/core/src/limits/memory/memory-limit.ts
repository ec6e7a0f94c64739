import type { Size } from '../../pool/options.js'
import { inMegabytes, toBytes } from '../../support/bytes.js'
import { checkOptions, is } from '../../support/check.js'
import type { PoolWorker } from '../../transport/worker.js'
import { arbiter } from '../arbiter.js'
import { isLeaving } from '../count-limit.js'
import type { LimitedPool, LimitedTask, LimitPolicy } from '../policy.js'
import { Watchers } from '../watchers.js'
import { type MemorySettings, Monitor } from './monitor.js'
import { Peaks } from './peaks.js'
import type { Candidate, Room } from './room.js'

/** Options of `memoryLimit`. */
export interface MemoryLimitOptions {
  /** The most that the workers' process trees may hold. Default: what is free, less a reserve. */
  budget?: Size | undefined
  /** The most that a task needs, if you know. Without it, half of the budget is kept for the largest task. */
  perTask?: Size | undefined
  /** How long the running tasks may all be idle before a paused task goes on past the budget. Default 10 000. */
  stallTimeout?: number | undefined
}

// No process is smaller, so `budget: 500` meant megabytes, and would quietly run one task at a time.
const budgetRule = is.rule(
  "at least 1MB, as a number of bytes or text such as '512MB'",
  (value) => is.size.test(value) && toBytes(value as Size) >= 2 ** 20,
)

/** Decides what may start. The `Monitor` pauses what has started and outgrows its room. */
class MemoryLimit implements LimitPolicy {
  readonly limitsMemory = true
  readonly skipsTinyTasks = true
  readonly #settings: MemorySettings
  readonly #peaks = new WeakMap<LimitedPool, Peaks>()
  readonly #watchers = new Watchers()
  #monitor: Monitor | undefined
  #hasRefused = false
  /** As of the last sample. It keeps `isExceeded`, which is asked after every task, cheap. */
  #wasExceeded = false

  constructor(settings: MemorySettings) {
    this.#settings = settings
  }

  checkWorker(pool: LimitedPool, task?: LimitedTask): string | undefined {
    const monitor = this.#monitorFor(pool)
    if (monitor.count === 0) return undefined
    // A server that has just become ready shows what the next needs.
    if (pool.takes === 'none') monitor.sample()
    const room = monitor.room()
    if (pool.takes === 'none') return this.#checkServer(pool, room)
    // Servers never finish, so one task may start whatever they hold.
    if (room.footprints.length === 0) return undefined
    return this.#checkTurn(pool) ?? this.#checkRoom(room, this.#candidate(pool, undefined, task))
  }

  checkTask(pool: LimitedPool, worker: PoolWorker | undefined, task?: LimitedTask): string | undefined {
    if (worker === undefined) return undefined
    const monitor = this.#monitorFor(pool)
    const refusal = this.#checkTurn(pool)
    // The worker was launched with room for an ordinary task.
    const isOrdinary = task?.weight === undefined && (worker.running === 0 || pool.concurrency === 1)
    if (refusal !== undefined || isOrdinary) return refusal
    const room = monitor.room()
    if (!room.footprints.some(({ worker }) => worker.running > 0)) return undefined
    const candidate = this.#candidate(pool, worker, task)
    // Tasks that share a worker cannot be paused one by one, so each finished task vouches for only one more.
    if (this.#settings.perTask === undefined && worker.running > candidate.peaks.count)
      return this.#refuse('the memory limit, which adds tasks to a worker as others finish')
    return this.#checkRoom(room, candidate)
  }

  isExceeded(pool: LimitedPool): boolean {
    if (!this.#wasExceeded || pool.takes !== 'many') return false
    this.#monitor?.sample()
    return this.#noteExcess()
  }

  workerStarted(worker: PoolWorker, pool: LimitedPool): void {
    this.#monitorFor(pool).add(worker, pool, this.#peaksOf(pool))
  }

  workerExited(worker: PoolWorker, pool: LimitedPool): void {
    this.#monitorFor(pool).remove(worker)
  }

  taskStarted(worker: PoolWorker, pool: LimitedPool, { weight }: LimitedTask): void {
    const monitor = this.#monitorFor(pool)
    const footprint = monitor.footprintOf(worker)
    if (footprint === undefined) return
    const isWeighed = weight !== undefined && pool.concurrency === 1
    const estimate = isWeighed ? monitor.room().estimate(footprint.peaks, weight) : undefined
    footprint.taskStarted(weight, estimate, monitor.now())
    monitor.sampleSoon()
  }

  taskEnded(worker: PoolWorker, pool: LimitedPool, task: LimitedTask, succeeded: boolean): void {
    const monitor = this.#monitorFor(pool)
    monitor.footprintOf(worker)?.taskEnded(task, succeeded, monitor.now())
  }

  watch(changed: () => void): () => void {
    return this.#watchers.add(changed)
  }

  #monitorFor(pool: LimitedPool): Monitor {
    this.#monitor ??= new Monitor(this.#settings, pool, () => {
      const wasWaitedFor = this.#hasRefused
      this.#hasRefused = false
      if (this.#noteExcess() || wasWaitedFor) this.#watchers.notify()
    })
    return this.#monitor
  }

  #peaksOf(pool: LimitedPool): Peaks {
    const peaks = this.#peaks.get(pool) ?? new Peaks()
    this.#peaks.set(pool, peaks)
    return peaks
  }

  #candidate(pool: LimitedPool, worker: PoolWorker | undefined, task: LimitedTask | undefined): Candidate {
    const host = worker && this.#monitor?.footprintOf(worker)
    return { pool, peaks: this.#peaksOf(pool), weight: task?.weight, host }
  }

  /** Whether a worker that has no task should leave, because its memory is needed. */
  #noteExcess(): boolean {
    const monitor = this.#monitor as Monitor
    const room = monitor.room()
    const staying = room.footprints.filter(({ worker, pool }) => pool.takes === 'many' && !isLeaving(worker))
    const counted = room.footprints.filter(({ worker }) => !isLeaving(worker) || worker.running > 0)
    const isOver = monitor.hasPaused || room.committed(counted) > room.bytes
    this.#wasExceeded = staying.length > 0 && counted.length > 1 && isOver
    return this.#wasExceeded
  }

  /** New tasks would take the room that a larger task waits for, and that task would starve. */
  #checkTurn(pool: LimitedPool): string | undefined {
    if (this.#monitor?.hasPaused) return this.#refuse('the memory limit, while a task is paused')
    const limit = arbiter.limitOf(this)
    if (limit.queue('task').length + limit.queue('worker').length === 0) return undefined
    const isRunning = (workers: readonly { running: number }[]): boolean =>
      workers.some(({ running }) => running > 0)
    const isStarving = limit
      .queue('task')
      .some(
        ({ member, refusals }) =>
          member.pool !== pool &&
          refusals.some((each) => each.limit === limit) &&
          !isRunning(member.workers()),
      )
    const own = [...limit.members].find((member) => member.pool === pool)
    return isStarving && isRunning(own?.workers() ?? [])
      ? this.#refuse("the memory limit, where another pool's task waits for room")
      : undefined
  }

  #checkServer(pool: LimitedPool, room: Room): string | undefined {
    const needed = room.serverSize(pool)
    const isFirst = ![...arbiter.limitOf(this).members].some(
      (member) => member.pool === pool && member.workers().length > 0,
    )
    if (needed === undefined && !isFirst)
      return this.#refuse('the memory limit, which starts one server alone to learn how much it needs')
    const committed = room.committed(room.footprints)
    const isAlone = isFirst && room.footprints.length === 0
    return isAlone || committed + (needed ?? 0) <= room.bytes
      ? undefined
      : this.#refuseRoom(room, needed ?? 0)
  }

  #checkRoom(room: Room, candidate: Candidate): string | undefined {
    if (room.held < room.bytes && room.committed(room.footprints, candidate) <= room.bytes) return undefined
    return this.#refuseRoom(room, room.needOf(candidate))
  }

  #refuseRoom(room: Room, needed: number): string {
    const { budget } = this.#monitor as Monitor
    const committed = budget - room.bytes + room.committed(room.footprints)
    return this.#refuse(
      `a memory budget of ${inMegabytes(budget)}: ${inMegabytes(committed)} is held or reserved, ` +
        `and the next task may need ${inMegabytes(needed)}`,
    )
  }

  #refuse(reason: string): string {
    this.#hasRefused = true
    return reason
  }
}

/**
 * Keeps the resident memory of its pools' process trees within a budget. It starts a task when there is room for
 * it, and pauses a task that outgrows its room. The largest task always runs.
 */
export function memoryLimit(options?: MemoryLimitOptions): LimitPolicy {
  checkOptions('memoryLimit', options, { budget: budgetRule, perTask: is.size, stallTimeout: is.timeout })
  const { budget, perTask, stallTimeout = 10_000 } = options ?? {}
  return new MemoryLimit({
    budget: budget === undefined ? undefined : toBytes(budget),
    perTask: perTask === undefined ? undefined : toBytes(perTask),
    stallTimeout,
  })
}
