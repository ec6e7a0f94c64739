import { fairShareAt, turnEndsAt } from '../limits/give-way.js'
import { STALL_TIME } from '../limits/overflow.js'
import type { LimitedTask } from '../limits/policy.js'
import { NEVER } from '../support/alarm.js'
import { Health } from '../workers/health.js'
import type { Worker } from '../workers/worker.js'
import type { Workload } from '../workers/workload.js'
import type { PoolParts } from './pool-kind.js'
import { countActive, countWorking, type GiveWayRule, shed } from './shed.js'

/** Long enough for the gap between two steps of a script, and short enough that idle memory soon comes back. */
const SHORTEST_KEEP_ALIVE = 500

interface Work {
  /** The task that a new worker would get. */
  next(): LimitedTask | undefined
  createWorkload(worker: Worker): Workload
}

/** Makes the regular workers of a task pool match its work. */
export class TaskSizing {
  readonly #parts: PoolParts
  readonly #work: Work
  readonly #health: Health
  readonly #isOneShot: boolean
  /** As of the last `resize`. */
  #wanted = 0

  constructor(parts: PoolParts, work: Work) {
    const { context, workers } = parts
    this.#parts = parts
    this.#work = work
    // A fresh worker that is over `recycle.rss` would be replaced by another like it, without end.
    this.#health = new Health(context, workers, (worker) => worker.finished > 0)
    this.#isOneShot = workers.generation.transport.takes === 'one'
  }

  /** Whether the pool has as many workers as its `max` allows. */
  get isAtMax(): boolean {
    const { workers } = this.#parts
    const slots = this.#slots
    if (workers.all.length < slots) return false
    return (
      workers.all.filter(({ role }) => role === 'regular').length >= slots ||
      workers.lowestFreeSlot() >= slots
    )
  }

  /** Whether the end of a task gives no reason to retire its worker. */
  get isSteady(): boolean {
    const { context, permits } = this.#parts
    return context.settings.recycle.rss === NEVER && !permits.isContested
  }

  get hasSurplus(): boolean {
    const { all } = this.#parts.workers
    return countActive(all) > this.#wanted && all.some((worker) => worker.isActive && worker.running === 0)
  }

  /** Retires the workers that must not get another task. Returns whether the next to finish one has to go too. */
  beforeDispatch(time: number, queued: number): boolean {
    const { context, workers, isReadyAwaited } = this.#parts
    this.#health.sampleBetweenTasks(time)
    for (const worker of workers.all) {
      const dueAt = worker.phase === 'ready' ? this.#health.recycleAt(worker) : NEVER
      // A worker that has run nothing stays while it is needed, or a short `age` would starve the queue or `ready`.
      if (dueAt === NEVER || (worker.finished === 0 && (queued > 0 || isReadyAwaited()))) continue
      if (dueAt <= time) workers.retire(worker, 'recycled')
      else context.wakeAt(dueAt)
    }
    return shed(this.#parts, time, this.#slots, this.#giveWayAt)
  }

  /** Makes the workers there are match the workers wanted. `queued` counts the tasks that any worker could take. */
  resize(time: number, queued: number): void {
    const { context, workers, permits, restarts, size } = this.#parts
    let active = 0
    let running = 0
    let starting = 0
    for (const worker of workers.all) {
      if (!worker.isActive) continue
      active++
      running += worker.running
      if (worker.phase === 'starting' && worker.running === 0) starting++
    }
    const isOpen = !context.isClosing()
    const startable = queued > 0 && permits.allowsTasks(this.#work.next()) ? queued : 0
    // With a fresh process for each task, the next process starts while this one works.
    const spare =
      isOpen && context.settings.recycle.tasks === 1 && workers.all.some((each) => each.running > 0)
    const least = isOpen && restarts.keepsMin ? size.min : 0
    this.#wanted = Math.min(Math.max(running + startable + Number(spare), least), this.#slots)
    active -= this.#expireIdle(time, queued === 0 ? active - this.#wanted : 0)
    for (let unserved = startable - starting; active < this.#wanted; unserved--, active++) {
      if (!this.#launch(time, active, unserved > 0)) break
    }
    this.#health.update(time)
  }

  /** Whether failures to start allow a launch now. If not, the pool is woken when they do. */
  mayLaunch(time: number): boolean {
    const { context, workers, restarts } = this.#parts
    if (restarts.lastStartFailed && workers.all.some((worker) => worker.state === 'starting')) return false
    if (restarts.nextLaunchAt(0) > time) context.wakeAt(restarts.nextLaunchAt(0))
    return restarts.nextLaunchAt(0) <= time
  }

  /** A closing pool has to finish its queue even if it was resized to nothing. */
  get #slots(): number {
    const { context, size } = this.#parts
    return size.max === 0 && context.isClosing() ? 1 : size.max
  }

  readonly #giveWayAt: GiveWayRule = (worker, rival, size) =>
    Math.min(fairShareAt(worker, rival, size), turnEndsAt(worker, rival, size > this.#wanted))

  /** Retires up to `surplus` idle workers, and those that a limit keeps idle. Returns how many active ones went. */
  #expireIdle(time: number, surplus: number): number {
    const { context, workers, permits, reloader } = this.#parts
    const { all } = workers
    let retired = 0
    for (let index = all.length - 1; index >= 0; index--) {
      const worker = all[index] as Worker
      if (worker.phase !== 'ready' || worker.running > 0 || reloader.isOnTrial(worker)) continue
      const isOverflow = worker.role === 'overflow'
      const isParked = permits.hasParkedWorker && countActive(all) > 1
      if (!isOverflow && !isParked && retired >= surplus) continue
      // An overflow worker stands above the user's limits, so it does not wait for a long `keepAlive`.
      const expiresAt =
        worker.idleSince +
        (isOverflow ? STALL_TIME : (context.settings.keepAlive ?? defaultKeepAlive(worker)))
      if (expiresAt > time) context.wakeAt(expiresAt)
      else {
        if (worker.isActive) retired++
        workers.retire(worker, 'idle')
      }
    }
    return retired
  }

  #launch(time: number, active: number, isForTask: boolean): boolean {
    const { workers, permits } = this.#parts
    if (this.isAtMax || !this.mayLaunch(time) || (this.#isOneShot && !isForTask)) return false
    const task = isForTask ? this.#work.next() : undefined
    const rank = isForTask ? countWorking(workers.all) : NEVER
    // A one-shot launch starts a task too. A pool that waits for the worker has had its turn for the task, and two
    // pools that were each first in one of the two queues would otherwise yield to each other without end.
    if (this.#isOneShot && permits.workerRefusal === undefined && !permits.requestTask(undefined, task))
      return false
    if (!permits.requestWorker({ rank, workers: active, wanted: this.#wanted - active }, task)) return false
    workers.launch({
      slot: workers.lowestFreeSlot(),
      role: 'regular',
      createWorkload: this.#work.createWorkload,
    })
    return true
  }
}

/** Restarting then takes at most a tenth of a worker's time, however long the worker loads. */
function defaultKeepAlive({ readyAt, launchedAt }: Worker): number {
  return Math.max(SHORTEST_KEEP_ALIVE, 10 * (readyAt - launchedAt))
}
