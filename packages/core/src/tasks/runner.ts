import { type Alarm, now } from '../support/clock.js'
import type { Job, WorkerExit } from '../transport/worker.js'
import { workerError } from '../workers/exit-error.js'
import type { Supervisor } from '../workers/supervisor.js'
import type { Worker } from '../workers/worker.js'
import type { Assignment } from '../workers/workload.js'
import { Attempt, type AttemptOwner } from './attempt.js'
import { JobList } from './job-list.js'
import type { Ledger } from './ledger.js'
import { learn } from './send-ahead.js'
import type { Task } from './task.js'

const NEVER = Number.POSITIVE_INFINITY
/** How long a cancelled task has to end before its worker is killed. */
const GRACE = 500
/** A worker is replaced before its job ids outgrow what transports carry. */
const LAST_ID = 2 ** 30

export interface RunnerHome {
  readonly pool: Supervisor
  readonly ledger: Ledger
  /** Calls `expire` on every runner. */
  readonly alarm: Alarm
  forget(runner: Runner): void
}

/** The jobs of one worker, in the order it got them. With one job at a time, the first is the one that runs. */
export class Runner implements Assignment, AttemptOwner {
  readonly worker: Worker
  readonly jobs: JobList
  only: Assignment['only']
  /** The expected milliseconds of its jobs. */
  backlog = 0
  /** It refuses jobs sent ahead until it has none left. */
  halted = false
  /** Jobs that were cancelled and have not ended; it gets no others meanwhile. */
  cancelling = 0
  /** Tasks that it may still be given before it is recycled. */
  tasksLeft: number
  readonly #home: RunnerHome
  readonly #reportsStart: boolean
  #lastId = 0

  constructor(home: RunnerHome, worker: Worker) {
    const { transport } = worker.release
    this.#home = home
    this.worker = worker
    this.jobs = new JobList(home.pool.settings.concurrency)
    this.#reportsStart = transport.takes === 'many' && transport.reportsStart === true
    this.tasksLeft = Math.min(home.pool.settings.recycle.tasks, LAST_ID)
  }

  /** Moves a task from its queue to this worker. The caller hands the job to the transport. */
  take(task: Task, time: number, startBy: number): Job {
    task.place?.withdraw(task, undefined)
    const job = new Attempt(this, ++this.#lastId, task, startBy)
    const order = job.jobFor(task)
    task.place = job
    this.jobs.append(job)
    this.worker.running++
    this.backlog += job.cost
    this.tasksLeft--
    if (job.credit > 0) this.worker.countDependents(1)
    if (startBy !== NEVER) return order
    this.#home.pool.permits.taskStarted(this.worker.view)
    if (this.worker.state === 'ready' && !this.#reportsStart) this.#begin(job, time)
    return order
  }

  ready(): void {
    if (this.jobs.first !== undefined) this.#begin(this.jobs.first, now())
  }

  draining(): void {
    this.#home.ledger.lanes.release(this.worker)
    this.recall()
  }

  /** Takes back the jobs that wait in a queue elsewhere. */
  paused(): void {
    if (this.#reportsStart) this.worker.handle.recall?.()
  }

  /** Asks the worker for the jobs that were sent ahead. */
  recall(): void {
    if (this.halted || (this.jobs.last?.startBy ?? NEVER) === NEVER) return
    this.halted = true
    this.worker.handle.recall?.()
  }

  started(id: number): void {
    const job = this.jobs.find(id)
    if (job !== undefined) this.#begin(job, now())
  }

  result(id: number, value: unknown, duration?: number, size = 0): void {
    const job = this.jobs.find(id)
    if (job === undefined) return
    if (job.task !== undefined) job.task.outputSize = size
    // Where a transport has no streams, the result is a stream's one item.
    if (job.credit > 0 && job.creditLeft === job.credit && !this.worker.handle.pull)
      this.item(id, value, size)
    this.#finish(job, true, value, duration)
  }

  failure(id: number, error: unknown, duration?: number): void {
    const job = this.jobs.find(id)
    if (job === undefined) return
    if (job.haltOnFailure) this.halted = true
    this.#finish(job, false, error, duration)
  }

  returned(id: number): void {
    const job = this.jobs.find(id)
    if (job !== undefined) this.#giveBack(job, now())
  }

  earlyResult(id: number, value: unknown): void {
    const job = this.jobs.find(id)
    const task = job && this.#detach(job, true)
    if (job === undefined || task === undefined) return
    this.#home.ledger.succeed(task, value, Math.max(now() - job.startedAt, 0))
    this.#home.pool.wake()
  }

  item(id: number, value: unknown, size = 0): void {
    const job = this.jobs.find(id)
    if (job === undefined) return
    if (--job.creditLeft === 0) this.worker.countWaits(1)
    job.task?.plan.sink?.push(value, size)
  }

  pull(job: Attempt, count: number): void {
    const wasPaused = job.isPaused
    job.creditLeft += count
    if (wasPaused) this.worker.countWaits(job.isPaused ? 0 : -1)
    if (count > 0) this.worker.handle.pull?.(job.id, count, 0)
  }

  progress(id: number, value: unknown): void {
    const task = this.jobs.find(id)?.task
    try {
      task?.plan.onProgress?.(value)
    } catch (error) {
      if (task !== undefined) this.#home.ledger.cancel(task, error)
    }
  }

  abandon(job: Attempt, reason: unknown): void {
    this.#detach(job, job.hasStarted)
    job.cancelled = true
    this.cancelling++
    // A job that waits behind another is returned at once, or when its lease ends.
    if (job.hasStarted || job.startBy === NEVER) this.#setDeadline(job, now() + GRACE)
    this.worker.handle.cancel?.(job.id, reason)
  }

  /** Acts on the deadlines up to `time`, by when everything that the worker wrote has been read. */
  expire(time: number): void {
    for (const job of this.jobs.toArray()) {
      // A user's callback, run for an earlier job, may have ended this one.
      if (job.previous === undefined && job !== this.jobs.first) continue
      const leaseEnd = job === this.jobs.first ? NEVER : job.startBy
      if (leaseEnd < time) this.#giveBack(job, time)
      else if (job.deadline > time) this.#home.alarm.set(Math.min(job.deadline, leaseEnd))
      else if (job.cancelled || job.task === undefined) this.worker.kill('cancelled')
      else this.#timeOut(job, job.task, time)
    }
  }

  exited(exit: WorkerExit, failure: () => unknown): boolean {
    this.#home.forget(this)
    const time = now()
    const { first } = this.jobs
    let wasBusy = false
    for (const job of this.jobs.toArray()) {
      const neverRan = exit.idle || (job !== first && job.startBy !== NEVER)
      // A cancelled job explains the exit: a transport may cancel by ending the worker.
      wasBusy ||= job.cancelled || (!neverRan && job.task !== undefined)
      if (neverRan) this.#giveBack(job, time)
      else this.#finish(job, false, job.task && failure(), undefined)
    }
    return wasBusy
  }

  #begin(job: Attempt, time: number): void {
    if (job.hasStarted) return
    job.startedAt = time
    job.relay?.started()
    const { task } = job
    if (task === undefined) {
      this.#setDeadline(job, Math.min(job.deadline, time + GRACE))
      return
    }
    this.#home.ledger.running++
    if (task.plan.timeout !== NEVER) this.#setDeadline(job, time + task.plan.timeout)
    this.#home.ledger.announceStart(task, this.worker.view)
  }

  #setDeadline(job: Attempt, deadline: number): void {
    job.deadline = deadline
    this.#home.alarm.set(deadline)
  }

  /** Parts a job from its task, and returns the task if it had one. */
  #detach(job: Attempt, ran: boolean): Task | undefined {
    const { task } = job
    if (task === undefined) return undefined
    const { ledger } = this.#home
    job.task = undefined
    if (job.hasStarted) ledger.running--
    if (ran) task.attempts++
    if (ran && job.hasStarted) ledger.waitTime.record(job.startedAt - task.time)
    return task
  }

  #finish(job: Attempt, ok: boolean, outcome: unknown, measured: number | undefined): void {
    const { ledger } = this.#home
    const time = now()
    const duration = measured ?? Math.max(time - job.startedAt, 0)
    const task = this.#detach(job, true)
    if (this.worker.state !== 'exited' && ++this.worker.finished === 1) this.#home.pool.restarts.proven()
    if (job.hasStarted) ledger.runTime.record(duration)
    if (job.credit === 0 && measured !== undefined)
      learn(job.kind, duration, task === undefined ? 0 : task.inputSize + task.outputSize)
    if (job.cancelled && this.worker.staying && this.worker.handle.hasDescendants?.())
      this.worker.retire('cancelled')
    this.#remove(job, time)
    if (task === undefined) return
    if (ok) ledger.succeed(task, outcome, duration)
    else ledger.fail(task, outcome, duration)?.()
  }

  #giveBack(job: Attempt, time: number): void {
    const task = this.#detach(job, false)
    this.halted = true
    this.tasksLeft++
    if (task !== undefined) {
      task.returns++
      this.#home.ledger.lanes.add(task, false)
    }
    this.#remove(job, time)
  }

  #remove(job: Attempt, time: number): void {
    const { worker, jobs } = this
    const { pool } = this.#home
    const wasFirst = job === jobs.first
    jobs.remove(job)
    worker.running--
    if (job.cancelled) this.cancelling--
    if (job.credit > 0) worker.countDependents(-1)
    if (job.isPaused) worker.countWaits(-1)
    if (job.startBy === NEVER) pool.permits.taskEnded(worker.view)
    if (jobs.first === undefined) {
      this.backlog = 0
      this.halted = false
      worker.becomeIdle(time)
      if (this.only !== undefined) worker.retire('finished')
    } else {
      if (job.cost !== NEVER) this.backlog -= job.cost
      if (wasFirst && jobs.first.startBy !== NEVER && worker.state !== 'exited') this.#begin(jobs.first, time)
    }
    if (job.hasStarted) job.relay?.stopped()
    job.afterEnd?.()
    pool.wake()
  }

  #timeOut(job: Attempt, task: Task, time: number): void {
    const message = `Task '${job.kind.name}' was cancelled at its timeout of ${task.plan.timeout} ms.`
    const error = workerError(this.worker.handle, 'ERR_POOL_TIMEOUT', message)
    this.abandon(job, error)
    // The retry waits for this attempt to end, so that the two never run side by side.
    job.afterEnd = this.#home.ledger.fail(task, error, time - job.startedAt)
    this.#home.pool.wake()
  }
}
