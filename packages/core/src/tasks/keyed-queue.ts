import type { Worker } from '../workers/worker.js'
import type { Workers } from '../workers/worker-set.js'
import type { Task } from './task.js'
import { TaskQueue } from './task-queue.js'

/** Keys are hashed, so that any number of them takes bounded memory. This is far more than a pool has workers. */
const BUCKETS = 4096

/** FNV-1a, with the high bits folded in. */
export function bucketOf(key: string | number): number {
  const text = String(key)
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return (hash ^ (hash >>> 16)) & (BUCKETS - 1)
}

/** The keys that belong to one worker, and their tasks. */
interface Assignment {
  readonly queue: TaskQueue
  readonly buckets: Set<number>
}

function sooner(a: Task | undefined, b: Task | undefined): Task | undefined {
  if (a === undefined || b === undefined) return a ?? b
  if (a.plan.priority !== b.plan.priority) return a.plan.priority > b.plan.priority ? a : b
  return a.order < b.order ? a : b
}

/** A pool's queued tasks: those that any worker may take, and those that wait for the worker that has their key. */
export class KeyedQueue {
  readonly #shared = new TaskQueue()
  readonly #byWorker = new Map<Worker, Assignment>()
  readonly #byBucket = new Map<number, Assignment>()
  readonly #workers: Pick<Workers, 'all'>

  constructor(workers: Pick<Workers, 'all'>) {
    this.#workers = workers
  }

  /** Tasks that any worker could take. */
  get size(): number {
    return this.#shared.size
  }

  /** Tasks that wait for the worker that has their key. */
  get keyed(): number {
    let count = 0
    if (this.#byWorker.size > 0) for (const { queue } of this.#byWorker.values()) count += queue.size
    return count
  }

  add(task: Task): void {
    if (!task.plan.group?.holdBack(task)) this.release(task)
  }

  /** Queues a task that its batch had held back. */
  release(task: Task): void {
    ;(this.#assignmentOf(task)?.queue ?? this.#shared).add(task)
  }

  /** The task that this worker would take, left in its queue. Tasks of other workers' keys are moved aside. */
  peek(worker: Worker): Task | undefined {
    for (;;) {
      const task = this.#shared.first
      const bucket = task?.plan.bucket
      if (task === undefined || bucket === undefined)
        return this.#byWorker.size === 0 ? task : sooner(task, this.firstFor(worker))
      this.#shared.withdraw(task)
      this.#assign(bucket, worker).queue.add(task)
    }
  }

  /** The task that this worker would probably take. Unlike `peek`, it assigns no keys. */
  nextFor(worker: Worker): Task | undefined {
    return this.#byWorker.size === 0 ? this.#shared.first : sooner(this.#shared.first, this.firstFor(worker))
  }

  /** Any queued task. */
  get any(): Task | undefined {
    return this.#shared.first ?? [...this.#byWorker.values()].find(({ queue }) => queue.size > 0)?.queue.first
  }

  /** The first task that belongs to no worker. */
  peekShared(): Task | undefined {
    for (let task = this.#shared.first; task !== undefined; task = this.#shared.first) {
      if (this.isShared(task)) return task
      this.#shared.withdraw(task)
      this.release(task)
    }
    return undefined
  }

  /** The first task that waits for this worker because of its key. */
  firstFor(worker: Worker): Task | undefined {
    return this.#byWorker.get(worker)?.queue.first
  }

  /** Whether a task is queued, and any worker may take it. */
  isShared(task: Task): boolean {
    return task.place === this.#shared && this.#assignmentOf(task) === undefined
  }

  waitsFor(worker: Worker, task: Task): boolean {
    return task.place === this.#byWorker.get(worker)?.queue
  }

  /**
   * The newest task of a call that was made at `time` or later. A stream is chosen last, because it may come to wait
   * for its own consumer.
   */
  submittedSince(time: number): Task | undefined {
    let stream: Task | undefined
    for (const task of this.#shared.queuedSince(time)) {
      if ((task.plan.group?.startedAt ?? time) < time || !this.isShared(task)) continue
      if (task.plan.sink === undefined) return task
      stream ??= task
    }
    return stream
  }

  /** Frees the keys of the tasks that wait for a worker. With `all`, it frees the worker's other keys too. */
  unassign(worker: Worker, all: boolean): void {
    const assignment = this.#byWorker.get(worker)
    if (assignment === undefined) return
    const { queue, buckets } = assignment
    for (let task = queue.first; task !== undefined; task = queue.first) {
      buckets.delete(task.plan.bucket as number)
      this.#byBucket.delete(task.plan.bucket as number)
      queue.withdraw(task)
      this.#shared.add(task)
    }
    if (!all) return
    for (const bucket of buckets) this.#byBucket.delete(bucket)
    this.#byWorker.delete(worker)
  }

  #assignmentOf({ plan: { bucket } }: Task): Assignment | undefined {
    return bucket === undefined ? undefined : this.#byBucket.get(bucket)
  }

  /** A new key goes to the worker with the fewest, which may still be starting; on a tie, to the one that asks. */
  #assign(bucket: number, asking: Worker): Assignment {
    const known = this.#byBucket.get(bucket)
    if (known !== undefined) return known
    const keysOf = (worker: Worker): number => this.#byWorker.get(worker)?.buckets.size ?? 0
    const owner = this.#workers.all
      .filter((worker) => worker.isStaying && worker.role === 'regular' && worker.waits().length === 0)
      .reduce((best, worker) => (keysOf(worker) < keysOf(best) ? worker : best), asking)
    const assignment = this.#byWorker.get(owner) ?? { queue: new TaskQueue(), buckets: new Set() }
    assignment.buckets.add(bucket)
    this.#byWorker.set(owner, assignment)
    this.#byBucket.set(bucket, assignment)
    return assignment
  }
}
