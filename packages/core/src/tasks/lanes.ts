import { sharing } from '../limits/line.js'
import type { Worker } from '../workers/worker.js'
import type { Task } from './task.js'
import { TaskQueue } from './task-queue.js'

/** Keys are hashed, so that any number of them takes bounded memory. */
const BUCKETS = 4096
const NEVER = Number.POSITIVE_INFINITY

export function bucketOf(key: string | number): number {
  const text = String(key)
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return (hash ^ (hash >>> 16)) & (BUCKETS - 1)
}

/** The tasks whose keys belong to one worker. */
interface OwnLane {
  readonly queue: TaskQueue
  readonly buckets: Set<number>
}

function sooner(a: Task | undefined, b: Task | undefined): Task | undefined {
  if (a === undefined || b === undefined) return a ?? b
  if (a.plan.priority !== b.plan.priority) return a.plan.priority > b.plan.priority ? a : b
  return a.order < b.order ? a : b
}

/** A pool's queued tasks, and which of them a given worker takes next. */
export class Lanes {
  readonly #general = new TaskQueue()
  /** Tasks submitted while a worker may be waiting on the parent, and so perhaps on them. */
  readonly #nested = new TaskQueue()
  readonly #own = new Map<Worker, OwnLane>()
  readonly #owners = new Map<number, OwnLane>()
  readonly #workers: () => readonly Worker[]

  constructor(workers: () => readonly Worker[]) {
    this.#workers = workers
  }

  /** Tasks that any worker could take. */
  get size(): number {
    return this.#general.size + this.#nested.size
  }

  get nested(): number {
    return this.#nested.size
  }

  /** Tasks that wait for the worker that has their key. */
  get keyed(): number {
    let count = 0
    if (this.#own.size > 0) for (const { queue } of this.#own.values()) count += queue.size
    return count
  }

  add(task: Task, mayBeNested: boolean): void {
    const queue = mayBeNested && sharing.dependents > 0 ? this.#nested : this.#general
    ;(this.#laneOf(task)?.queue ?? queue).add(task)
  }

  /** The task that this worker would take, left in its queue. Tasks of other workers' keys are moved aside. */
  peek(worker: Worker): Task | undefined {
    for (;;) {
      const task = sooner(this.#general.first, this.#nested.first)
      const bucket = task?.plan.bucket
      if (task === undefined || bucket === undefined) {
        return this.#own.size === 0 ? task : sooner(task, this.#own.get(worker)?.queue.first)
      }
      task.place?.withdraw(task, undefined)
      this.#ownerOf(bucket, worker).queue.add(task)
    }
  }

  /** What a worker on a lent permit takes: the task most likely to be the one that the lender waits for. */
  peekForLoan(anyTask: boolean): Task | undefined {
    for (;;) {
      const nested = sharing.dependents > 0 ? this.#nested.newest : undefined
      const task = nested ?? (anyTask ? this.peekAny() : undefined)
      const lane = task && this.#laneOf(task)
      if (task === undefined || lane === undefined) return task
      task.place?.withdraw(task, undefined)
      lane.queue.add(task)
    }
  }

  /** The next task whatever its key, for a worker that runs only one. */
  peekAny(): Task | undefined {
    return sooner(this.#general.first, this.#nested.first)
  }

  /** Frees the keys of a worker that takes no more tasks. */
  release(worker: Worker): void {
    const lane = this.#own.get(worker)
    if (lane === undefined) return
    this.#own.delete(worker)
    for (const bucket of lane.buckets) this.#owners.delete(bucket)
    for (let task = lane.queue.first; task !== undefined; task = lane.queue.first) {
      lane.queue.withdraw(task)
      this.#general.add(task)
    }
  }

  /**
   * Frees the keys of the tasks behind a worker that has waited on the parent since `time`, as the parent may
   * be waiting on them. Returns such workers.
   */
  releaseStalledSince(time: number): Worker[] {
    const stalled: Worker[] = []
    for (const [worker, { queue, buckets }] of this.#own) {
      if (worker.running === 0 || Math.max(worker.waitingSince, queue.first?.time ?? NEVER) > time) continue
      stalled.push(worker)
      for (let task = queue.first; task !== undefined; task = queue.first) {
        this.#owners.delete(task.plan.bucket as number)
        buckets.delete(task.plan.bucket as number)
        queue.withdraw(task)
        this.#nested.add(task)
      }
    }
    return stalled
  }

  #laneOf({ plan: { bucket } }: Task): OwnLane | undefined {
    return bucket === undefined ? undefined : this.#owners.get(bucket)
  }

  /** A new key goes to the worker with the fewest, which may still be starting; on a tie, to the one that asks. */
  #ownerOf(bucket: number, asking: Worker): OwnLane {
    const known = this.#owners.get(bucket)
    if (known !== undefined) return known
    const keysOf = (worker: Worker): number => this.#own.get(worker)?.buckets.size ?? 0
    const owner = this.#workers()
      .filter((worker) => worker.staying && worker.holdsPermit && worker.dependents === 0)
      .reduce((best, worker) => (keysOf(worker) < keysOf(best) ? worker : best), asking)
    const lane = this.#own.get(owner) ?? { queue: new TaskQueue(), buckets: new Set() }
    lane.buckets.add(bucket)
    this.#own.set(owner, lane)
    this.#owners.set(bucket, lane)
    return lane
  }
}
