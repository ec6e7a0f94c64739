import type { Permits } from '../limits/permits.js'
import type { PoolContext } from '../pool/context.js'
import { Alarm, NEVER } from '../support/alarm.js'
import { messageOf } from '../support/errors.js'
import type { Job } from '../transport/worker.js'
import type { Worker } from '../workers/worker.js'
import type { Workers } from '../workers/worker-set.js'
import type { KeyedQueue } from './keyed-queue.js'
import { fitsBehind, LEASE, needsTopUp } from './send-ahead.js'
import type { Task } from './task.js'
import type { TaskTracker } from './task-tracker.js'
import { type JobServices, WorkerJobs } from './worker-jobs.js'

interface Parts {
  readonly context: PoolContext
  readonly workers: Workers
  readonly permits: Permits
  readonly queue: KeyedQueue
  readonly tracker: TaskTracker
  firstTaskFinished(): void
}

function byIdleTime(a: WorkerJobs, b: WorkerJobs): number {
  return a.worker.idleSince - b.worker.idleSince || 0
}

/** Decides which worker gets which task. */
export class Dispatcher {
  readonly sendsAhead: boolean
  readonly #workers: Workers
  readonly #permits: Permits
  readonly #queue: KeyedQueue
  readonly #concurrency: number
  readonly #alarm: Alarm
  readonly #services: JobServices
  #all: readonly WorkerJobs[] = []
  /** No job that has been sent ahead has a lower priority. */
  #lowestAhead = NEVER
  /** The worker that has finished a plain task since the last update. */
  #freed: WorkerJobs | undefined = undefined

  constructor({ context, workers, permits, queue, tracker, firstTaskFinished }: Parts) {
    const { transport } = workers.generation
    this.#workers = workers
    this.#permits = permits
    this.#queue = queue
    this.#concurrency = context.settings.concurrency
    this.#alarm = new Alarm(context.clock, (time) => {
      for (const jobs of this.#all) jobs.expire(time)
    })
    const workerLeaving = (worker: Worker): void => {
      queue.unassign(worker, true)
      if (worker.phase === 'exited') this.#all = this.#all.filter((jobs) => jobs.worker !== worker)
    }
    this.#services = {
      context,
      workers,
      permits,
      tracker,
      alarm: this.#alarm,
      firstTaskFinished,
      workerLeaving,
      freed: (jobs) => {
        this.#freed = jobs
      },
    }
    this.sendsAhead =
      transport.takes === 'many' &&
      transport.sendsAhead === true &&
      this.#concurrency === 1 &&
      !permits.watchesTasks
  }

  /** Makes the list of jobs for a new worker. A one-shot worker takes `onlyTask` at once. */
  add(worker: Worker, onlyTask: Task | undefined): WorkerJobs {
    const jobs = new WorkerJobs(this.#services, worker, onlyTask)
    this.#all = [...this.#all, jobs]
    return jobs
  }

  /** The unsettled tasks that the workers which pass the test hold. */
  tasksOn(test: (worker: Worker) => boolean): Task[] {
    return this.#all.flatMap((jobs) => (test(jobs.worker) ? jobs.tasks() : []))
  }

  /** The running streams that only their consumers can make go on. */
  blockedStreams(): number {
    let count = 0
    for (const jobs of this.#all) count += jobs.blockedStreams()
    return count
  }

  /** Sending ahead must not show, so a task of a higher priority takes back the jobs that were sent ahead. */
  recallBelow(priority: number): void {
    if (priority <= this.#lowestAhead) return
    this.#lowestAhead = NEVER
    for (const jobs of this.#all) jobs.recallAhead()
  }

  /** Takes back every job that has not started. */
  recallAll(): void {
    for (const jobs of this.#all) jobs.recallAll()
  }

  dispatch(time: number, sendAhead: boolean): void {
    if (this.#concurrency > 1) {
      this.#fillEvenly(time)
      return
    }
    // When a limit lets only some of the workers run, those with keys have to take turns, or their tasks would starve.
    const takeTurns = this.#queue.keyed > 0 && this.#permits.taskRefusal !== undefined
    for (const jobs of takeTurns ? this.#all.toSorted(byIdleTime) : this.#all) {
      const job = jobs.running === 0 ? this.#nextJob(jobs, time) : undefined
      if (job !== undefined) this.#deliver(jobs, [job])
    }
    if (sendAhead && this.sendsAhead && !takeTurns) for (const jobs of this.#all) this.#sendAhead(jobs, time)
  }

  /**
   * Gives the next task to the worker that has just finished one. The pool is then as it was before that task ended, as
   * if the new one had been sent ahead.
   */
  refill(): boolean {
    const jobs = this.#freed
    if (jobs === undefined || jobs.running > 0 || !this.sendsAhead) return false
    const task = this.#queue.peekShared()
    if (task === undefined || task.plan.bucket !== undefined || task.plan.sink !== undefined) return false
    const job = this.#nextJob(jobs, this.#services.context.clock.now())
    if (job === undefined) return false
    this.#freed = undefined
    this.#deliver(jobs, [job])
    return true
  }

  forgetFreed(): void {
    this.#freed = undefined
  }

  /** An overflow worker that can take a task now. */
  idleOverflow(): Worker | undefined {
    return this.#all.find((jobs) => jobs.worker.role === 'overflow' && jobs.running === 0 && jobs.takesTasks)
      ?.worker
  }

  give(worker: Worker, task: Task, time: number): void {
    const jobs = this.#all.find((each) => each.worker === worker) as WorkerJobs
    this.#deliver(jobs, [jobs.take(task, time, NEVER)])
  }

  /** Goes round the workers, the least busy first, until none can take a task. */
  #fillEvenly(time: number): void {
    const batches = new Map(this.#all.map((jobs) => [jobs, [] as Job[]]))
    const open = new Set(this.#all)
    while (open.size > 0) {
      let least: WorkerJobs | undefined
      for (const each of open) if (least === undefined || each.running < least.running) least = each
      const jobs = least as WorkerJobs
      const job = jobs.running < this.#concurrency ? this.#nextJob(jobs, time) : undefined
      if (job === undefined) open.delete(jobs)
      else batches.get(jobs)?.push(job)
    }
    for (const [jobs, batch] of batches) if (batch.length > 0) this.#deliver(jobs, batch)
  }

  #nextJob(jobs: WorkerJobs, time: number): Job | undefined {
    const { worker } = jobs
    // Peeking gives keys to the worker, so the limits are asked first.
    const expected = this.#queue.nextFor(worker)
    const task = this.#mayStart(jobs) ? this.#queue.peek(worker) : undefined
    // The expected task's key may have gone to another worker, and the limits have not seen this task's weight.
    if (task === undefined || (task.plan.weight !== expected?.plan.weight && !this.#mayStart(jobs)))
      return undefined
    return jobs.take(task, time, NEVER)
  }

  #mayStart({ worker, takesTasks }: WorkerJobs): boolean {
    const next = takesTasks && worker.role === 'regular' ? this.#queue.nextFor(worker) : undefined
    return next !== undefined && this.#permits.requestTask(worker.view, next.plan)
  }

  #sendAhead(jobs: WorkerJobs, time: number): void {
    const { worker, busySince } = jobs
    // A job that has run for half a lease is a slow one, and jobs behind it would only come back.
    if (busySince === undefined || time - busySince > LEASE / 2 || !needsTopUp(jobs.backlog)) return
    if (worker.channel.sharesClock === false || !this.#mayStart(jobs)) return
    const startBy = time + LEASE
    const batch: Job[] = []
    // Without a share, the first worker would get all of a short queue. Tasks with keys cannot be shared out.
    const share = this.#queue.keyed > 0 ? NEVER : this.#services.tracker.pending / this.#all.length
    // Recycling recalls what was sent ahead, so a worker's last task is never sent ahead.
    while (jobs.tasksLeft > 1 && jobs.running < share) {
      const task = this.#queue.peek(worker)
      if (task === undefined || !fitsBehind(jobs.backlog, task)) break
      this.#lowestAhead = Math.min(this.#lowestAhead, task.plan.priority)
      batch.push(jobs.take(task, time, startBy))
    }
    if (batch.length === 0) return
    this.#alarm.set(startBy)
    this.#deliver(jobs, batch)
  }

  #deliver({ worker, tasksLeft }: WorkerJobs, batch: readonly Job[]): void {
    try {
      worker.channel.run?.(batch)
    } catch (error) {
      const what = `was killed, because its transport threw while giving it a task: ${messageOf(error)}`
      this.#workers.kill(worker, { code: 'ERR_POOL_WORKER_EXITED', what })
    }
    if (tasksLeft === 0) this.#workers.retire(worker, 'recycled')
  }
}
