import type { Permits } from '../limits/permits.js'
import type { PoolContext } from '../pool/context.js'
import { type Alarm, NEVER } from '../support/alarm.js'
import type { Job, WorkerExit } from '../transport/worker.js'
import type { Worker } from '../workers/worker.js'
import type { Workers } from '../workers/worker-set.js'
import type { ParentWait, Workload } from '../workers/workload.js'
import { Attempt, type AttemptOwner } from './attempt.js'
import { AttemptList } from './attempt-list.js'
import { JobDeadlines } from './job-deadlines.js'
import { learn } from './send-ahead.js'
import type { Task } from './task.js'
import type { TaskTracker } from './task-tracker.js'

/** A worker is replaced before its job ids outgrow what transports carry. */
const LAST_ID = 2 ** 30

/** What the jobs of all a pool's workers use. */
export interface JobServices {
  readonly context: PoolContext
  readonly tracker: TaskTracker
  readonly workers: Workers
  readonly permits: Pick<Permits, 'taskStarted' | 'taskEnded' | 'workerIdle' | 'waitChanged'>
  /** Calls `expire` for every worker. */
  readonly alarm: Alarm
  firstTaskFinished(): void
  /** A task that is neither a stream nor the worker's first has ended. */
  freed(jobs: WorkerJobs): void
  workerLeaving(worker: Worker): void
}

/** The jobs of one worker, in the order that it got them. With one job at a time, the first is the one that runs. */
export class WorkerJobs implements Workload, AttemptOwner {
  readonly worker: Worker
  readonly onlyJob: Workload['onlyJob']
  readonly #services: JobServices
  readonly #context: PoolContext
  readonly #tracker: TaskTracker
  readonly #jobs: AttemptList
  readonly #deadlines: JobDeadlines
  readonly #reportsStart: boolean
  #backlog = 0
  #refusesAhead = false
  #cancelled = 0
  #tasksLeft: number
  #finished = 0
  #lastEndAt: number | undefined
  #lastId = 0

  /** A one-shot worker is given its task here. */
  constructor(services: JobServices, worker: Worker, onlyTask: Task | undefined) {
    const { transport } = worker.generation
    const { settings, clock } = services.context
    this.worker = worker
    this.#services = services
    this.#context = services.context
    this.#tracker = services.tracker
    this.#jobs = new AttemptList(settings.concurrency)
    this.#deadlines = new JobDeadlines(worker, services.workers, services.alarm, settings.cancelTimeout)
    this.#reportsStart = transport.takes === 'many' && transport.reportsStart === true
    this.#tasksLeft = onlyTask === undefined ? Math.min(settings.recycle.tasks, LAST_ID) : 1
    this.onlyJob = onlyTask && { job: this.take(onlyTask, clock.now(), NEVER), input: onlyTask.input }
  }

  get running(): number {
    return this.#jobs.size
  }

  get finished(): number {
    return this.#finished
  }

  get lastEndAt(): number | undefined {
    return this.#lastEndAt
  }

  /** The expected milliseconds of the worker's jobs. */
  get backlog(): number {
    return this.#backlog
  }

  /** Tasks that the worker may still be given before it is recycled. */
  get tasksLeft(): number {
    return this.#tasksLeft
  }

  /** A worker with a cancelled job may have to be killed, so it gets no other job meanwhile. */
  get takesTasks(): boolean {
    return this.worker.phase === 'ready' && this.#cancelled === 0 && this.#tasksLeft > 0
  }

  /** When the running job started; undefined if no job may be sent behind it. */
  get busySince(): number | undefined {
    return this.#refusesAhead ? undefined : this.#jobs.first?.startedAt
  }

  tasks(): Task[] {
    return this.#jobs.toArray().flatMap(({ task }) => task ?? [])
  }

  blockedStreams(): number {
    let count = 0
    for (let job = this.#jobs.first; job?.startBy === NEVER; job = job.next)
      if (job.task?.plan.sink?.isBlocked) count++
    return count
  }

  waits(): ParentWait[] {
    const waits: ParentWait[] = []
    // A job that was sent ahead does not run, and neither does any job behind it.
    for (let job = this.#jobs.first; job?.startBy === NEVER; job = job.next) {
      const wait = job.parentWait()
      if (wait !== undefined) waits.push(wait)
    }
    return waits
  }

  /** Moves a task from its queue to this worker. The caller hands the job to the transport. */
  take(task: Task, time: number, startBy: number): Job {
    task.place?.withdraw(task, undefined)
    const job = new Attempt(this, ++this.#lastId, task, startBy)
    task.place = job
    this.#jobs.append(job)
    this.#backlog += job.cost
    this.#tasksLeft--
    const data = job.jobFor(task)
    if (startBy !== NEVER) return data
    this.#services.permits.taskStarted(this.worker.view, task.plan)
    if (this.worker.phase === 'ready' && !this.#reportsStart) this.#begin(job, time)
    return data
  }

  /** Asks the worker for the jobs that were sent ahead. */
  recallAhead(): void {
    if (this.#refusesAhead || (this.#jobs.last?.startBy ?? NEVER) === NEVER) return
    this.#refusesAhead = true
    this.worker.channel.recall?.()
  }

  /** Asks for every job that has not started, also those that wait in a queue elsewhere. */
  recallAll(): void {
    if (this.#reportsStart) this.worker.channel.recall?.()
    else this.recallAhead()
  }

  workerReady(): void {
    if (this.#jobs.first !== undefined) this.#begin(this.#jobs.first, this.#now())
  }

  workerResumed(): void {
    for (const job of this.#jobs.toArray()) this.#deadlines.watch(job)
  }

  workerLeaving(): void {
    this.#services.workerLeaving(this.worker)
    if (this.worker.phase === 'draining') this.recallAhead()
  }

  workerExited(exit: WorkerExit, failure: () => unknown): boolean {
    const { first } = this.#jobs
    let isExplained = false
    for (const job of this.#jobs.toArray()) {
      const neverRan = exit.idle || (job !== first && job.startBy !== NEVER)
      // A transport may cancel a job by ending its worker, so a cancelled job explains the exit too.
      isExplained ||= job.isCancelled || (!neverRan && job.task !== undefined)
      if (neverRan) this.#handBack(job)
      else this.#finish(job, false, job.task && failure(), undefined, 0)
    }
    return isExplained
  }

  started(id: number): void {
    const job = this.#jobs.find(id)
    if (job !== undefined) this.#begin(job, this.#now())
  }

  result(id: number, value: unknown, duration?: number, size = 0): void {
    const job = this.#jobs.find(id)
    if (job === undefined) return
    if (job.plan.sink !== undefined) this.#yieldResult(job, value, size)
    this.#finish(job, true, value, duration, size)
  }

  failure(id: number, error: unknown, duration?: number, size = 0): void {
    const job = this.#jobs.find(id)
    if (job === undefined) return
    if (job.haltsOnFailure) this.#refusesAhead = true
    this.#finish(job, false, error, duration, size)
  }

  returned(id: number): void {
    const job = this.#jobs.find(id)
    if (job !== undefined) this.#handBack(job)
  }

  earlyResult(id: number, value: unknown): void {
    const job = this.#jobs.find(id)
    if (job === undefined) return
    this.#yieldResult(job, value, 0)
    const task = this.#detach(job, true)
    if (task !== undefined) this.#tracker.succeed(task, value, Math.max(this.#now() - job.startedAt, 0))
    this.#context.wake()
  }

  item(id: number, value: unknown, size = 0): void {
    this.#jobs.find(id)?.task?.plan.sink?.push(value, size)
  }

  progress(id: number, value: unknown): void {
    const task = this.#jobs.find(id)?.task
    try {
      task?.plan.onProgress?.(value, task.input)
    } catch (error) {
      if (task !== undefined) this.#tracker.cancel(task, error)
    }
  }

  waiting(id: number, isWaiting: boolean): void {
    const job = this.#jobs.find(id)
    if (job === undefined) return
    job.waitingSince = isWaiting ? this.#now() : NEVER
    if (isWaiting) this.#services.permits.waitChanged()
  }

  pull(job: Attempt, count: number, bytes: number): void {
    this.worker.channel.pull?.(job.id, count, bytes)
  }

  cancel(job: Attempt, reason: unknown): void {
    this.#detach(job, job.hasStarted)
    this.#cancelled++
    this.#deadlines.cancelled(job, this.#now())
    this.worker.channel.cancel?.(job.id, reason)
    // A paused worker could not hear of the cancellation. If it goes on growing, its limit pauses it again.
    this.#services.workers.setPaused(this.worker, undefined)
  }

  /** Acts on the deadlines up to `time`. The worker's pipes have been read since that time. */
  expire(time: number): void {
    for (const job of this.#jobs.toArray()) {
      // A user's callback, run for an earlier job, may have ended this one.
      if (job.previous === undefined && job !== this.#jobs.first) continue
      const leaseEnd = job === this.#jobs.first ? NEVER : job.startBy
      if (leaseEnd < time) {
        this.#handBack(job)
        continue
      }
      this.#services.alarm.set(leaseEnd)
      const error = this.#deadlines.expire(job, time)
      if (error !== undefined) this.#timeOut(job, error, time)
    }
  }

  #now(): number {
    return this.#context.clock.now()
  }

  /** A task that returns a plain value, and any task of a transport without streams, has that value as its one item. */
  #yieldResult({ task }: Attempt, value: unknown, size: number): void {
    const sink = task?.plan.sink
    if (sink?.hasDelivered === false && (value !== undefined || !this.worker.channel.pull))
      sink.push(value, size)
  }

  #begin(job: Attempt, time: number): void {
    if (job.hasStarted) return
    const { task, plan } = job
    job.startedAt = time
    plan.relay?.started()
    this.#deadlines.started(job, time)
    if (task !== undefined) this.#tracker.started(task, this.worker.view)
  }

  #timeOut(job: Attempt, error: unknown, time: number): void {
    const task = job.task as Task
    this.cancel(job, error)
    // The retry waits for this attempt to end, so that the two never run side by side.
    job.afterEnd = this.#tracker.fail(task, error, time - job.startedAt)
    this.#context.wake()
  }

  /** Parts a job from its task, and returns the task if the job had one. */
  #detach(job: Attempt, ran: boolean): Task | undefined {
    const { task } = job
    if (task === undefined) return undefined
    job.task = undefined
    if (ran) task.attempts++
    if (job.hasStarted) this.#tracker.stopped(task, ran ? job.startedAt : undefined)
    return task
  }

  #finish(job: Attempt, ok: boolean, outcome: unknown, measured: number | undefined, size: number): void {
    const { worker } = this
    const time = this.#now()
    const duration = measured ?? Math.max(time - job.startedAt, 0)
    // If no task waits, the caller goes on before the update, and the caller's next task then shares that update.
    if (this.#tracker.hasWaiting) this.#context.wake()
    const task = this.#detach(job, true)
    if (worker.phase !== 'exited' && ++this.#finished === 1) this.#services.firstTaskFinished()
    else if (job.plan.sink === undefined) this.#services.freed(this)
    if (job.hasStarted) this.#tracker.recordRunTime(duration)
    if (job.plan.sink === undefined && measured !== undefined)
      learn(job.plan.kind, duration, (task?.inputSize ?? 0) + size)
    if (job.isCancelled && worker.isStaying && worker.channel.hasDescendants?.(job.startedAt))
      this.#services.workers.retire(worker, 'cancelled')
    this.#remove(job, time, ok && task !== undefined)
    if (task !== undefined) {
      task.outputSize = size
      if (ok) this.#tracker.succeed(task, outcome, duration)
      else this.#tracker.fail(task, outcome, duration)?.()
    }
    this.#context.wake()
  }

  #handBack(job: Attempt): void {
    const task = this.#detach(job, false)
    this.#refusesAhead = true
    if (this.onlyJob === undefined) this.#tasksLeft++
    if (task !== undefined) this.#tracker.handBack(task)
    this.#remove(job, this.#now(), false)
    this.#context.wake()
  }

  #remove(job: Attempt, time: number, succeeded: boolean): void {
    const { worker } = this
    const { workers, permits } = this.#services
    const jobs = this.#jobs
    const wasFirst = job === jobs.first
    jobs.remove(job)
    this.#lastEndAt = time
    if (job.isCancelled) this.#cancelled--
    if (job.startBy === NEVER) permits.taskEnded(worker.view, job.plan, succeeded)
    if (jobs.first === undefined) {
      this.#backlog = 0
      this.#refusesAhead = false
      if (job.startBy !== NEVER) permits.workerIdle()
      workers.jobsEnded(worker)
      if (this.onlyJob !== undefined) workers.retire(worker, 'finished')
    } else if (jobs.first.startBy === NEVER) permits.waitChanged()
    else {
      if (job.cost !== NEVER) this.#backlog -= job.cost
      if (wasFirst && worker.phase !== 'exited') this.#begin(jobs.first, time)
    }
    if (job.hasStarted) job.plan.relay?.stopped()
    job.afterEnd?.()
  }
}
