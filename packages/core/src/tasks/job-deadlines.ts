import { type Alarm, NEVER } from '../support/alarm.js'
import type { PoolError } from '../support/errors.js'
import { workerError } from '../workers/exit-error.js'
import type { Worker } from '../workers/worker.js'
import type { Workers } from '../workers/worker-set.js'
import type { Attempt } from './attempt.js'
import { TaskTimeout } from './task-timeout.js'

/** Keeps the deadlines of one worker's jobs: a task's `timeout`, and the time that a cancelled job has to end. */
export class JobDeadlines {
  readonly #worker: Worker
  readonly #workers: Workers
  readonly #alarm: Alarm
  readonly #cancelTimeout: number

  constructor(worker: Worker, workers: Workers, alarm: Alarm, cancelTimeout: number) {
    this.#cancelTimeout = cancelTimeout
    this.#worker = worker
    this.#workers = workers
    this.#alarm = alarm
  }

  started(job: Attempt, time: number): void {
    const { time: own, channel } = this.#worker
    if (job.task === undefined) this.#killAt(job, Math.min(job.killAt ?? NEVER, time + this.#cancelTimeout))
    else if (job.plan.timeout !== NEVER) {
      job.timeout = new TaskTimeout(job.plan.timeout, own.fromPoolTime(time), channel.traffic?.())
      this.watch(job)
    }
  }

  /** A job that waits behind another is returned at once or when its lease ends, so it needs no deadline yet. */
  cancelled(job: Attempt, time: number): void {
    this.#killAt(job, job.hasStarted || job.startBy === NEVER ? time + this.#cancelTimeout : NEVER)
  }

  watch(job: Attempt): void {
    this.#alarm.set(this.#dueAt(job))
  }

  /** Acts on the job's deadline, if that has come. Returns the error for a task whose time is up. */
  expire(job: Attempt, time: number): PoolError | undefined {
    const worker = this.#worker
    const { plan } = job
    if (this.#dueAt(job) > time) this.watch(job)
    else if (job.isCancelled)
      this.#killFor(job, `did not end within ${this.#cancelTimeout} ms of its timeout or abort`)
    else if (!job.timeout?.count(job.id, worker.time.fromPoolTime(time), worker.channel.traffic?.()))
      this.watch(job)
    else if (job.task === undefined)
      this.#killFor(job, `was still running at its timeout of ${plan.timeout} ms`)
    else {
      const message = `Task '${plan.kind.name}' was cancelled at its timeout of ${plan.timeout} ms.`
      return workerError(worker, 'ERR_POOL_TIMEOUT', message)
    }
    return undefined
  }

  #dueAt({ killAt, timeout }: Attempt): number {
    if (killAt === NEVER) return NEVER
    if (killAt !== undefined) return Math.max(killAt, this.#worker.debuggedUntil + this.#cancelTimeout)
    return this.#worker.time.toPoolTime(timeout?.dueAt ?? NEVER)
  }

  #killAt(job: Attempt, time: number): void {
    job.killAt = time
    this.#alarm.set(time)
  }

  #killFor({ plan }: Attempt, fault: string): void {
    const what = `was killed by the pool, because task '${plan.kind.name}' in the same worker ${fault}.`
    this.#workers.kill(this.#worker, { code: 'ERR_POOL_WORKER_EXITED', what, retiredAs: 'cancelled' })
  }
}
