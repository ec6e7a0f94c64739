import { PoolError } from '../support/errors.js'
import type { Job, TaskEvents } from '../transport/worker.js'
import { globalClock } from './fake-clock.js'
import type { FakeOptions, FakeTaskContext, FakeWorker } from './fake-types.js'

const NO_LEASE = Number.POSITIVE_INFINITY

/** Queues a report for the pool. */
export type Report = (emit: (events: TaskEvents) => void) => void

interface Running {
  readonly controller: AbortController
  credit: number
  byteCredit: number
  resume?: () => void
}

function isSequence(value: unknown): value is AsyncIterable<unknown> | Iterable<unknown> {
  if (typeof value !== 'object' || value === null) return false
  return Symbol.asyncIterator in value || Object.prototype.toString.call(value) === '[object Generator]'
}

/** Text and bytes count by their length, so that a test can see backpressure. Other values have size 0. */
function sizeOf(value: unknown): number {
  if (typeof value === 'string') return value.length
  return ArrayBuffer.isView(value) ? value.byteLength : 0
}

/** Runs a fake worker's jobs by the same rules as a real worker. */
export class FakeJobs {
  readonly #worker: FakeWorker
  readonly #options: FakeOptions
  readonly #report: Report
  readonly #ended: () => void
  readonly #running = new Map<number, Running>()
  #waiting: Job[] = []
  /** While set, jobs that were sent ahead are returned. A job that was not sent ahead clears the flag. */
  #halted = false
  #dead = false

  constructor(worker: FakeWorker, options: FakeOptions, report: Report, ended: () => void) {
    this.#worker = worker
    this.#options = options
    this.#report = report
    this.#ended = ended
  }

  get isIdle(): boolean {
    return this.#running.size === 0
  }

  add(jobs: readonly Job[]): void {
    for (const job of jobs) {
      if (job.startBy === NO_LEASE) this.#halted = false
      if (this.#halted) this.#returnJob(job)
      else this.#waiting.push(job)
    }
    this.#startWaiting()
  }

  cancel(id: number, reason: unknown): void {
    const running = this.#running.get(id)
    running?.controller.abort(reason)
    running?.resume?.()
    this.#returnJobsWhere((job) => job.id === id)
  }

  pull(id: number, count: number, bytes: number): void {
    const running = this.#running.get(id)
    if (running === undefined) return
    running.credit += count
    running.byteCredit += bytes
    running.resume?.()
  }

  recall(): void {
    this.#halted = true
    this.#returnJobsWhere((job) => job.startBy !== NO_LEASE)
  }

  /** The worker has exited or frozen, so no further job starts. */
  die(): void {
    this.#dead = true
  }

  #returnJobsWhere(test: (job: Job) => boolean): void {
    for (const job of this.#waiting.filter(test)) this.#returnJob(job)
    this.#waiting = this.#waiting.filter((job) => !test(job))
  }

  #returnJob({ id }: Job): void {
    this.#report((events) => events.returned(id))
  }

  #startWaiting(): void {
    while (!this.#dead && this.#running.size < this.#worker.concurrency) {
      const job = this.#waiting[0]
      if (job === undefined) return
      if (globalClock.now() > job.startBy) this.recall()
      else void this.#run(this.#waiting.shift() as Job)
    }
  }

  async #run(job: Job): Promise<void> {
    const { id } = job
    const { credit, byteCredit = Number.POSITIVE_INFINITY } = job
    const running: Running = { controller: new AbortController(), credit, byteCredit }
    const began = globalClock.now()
    this.#running.set(id, running)
    if (this.#options.reportsStart) this.#report((events) => events.started(id))
    const [outcome] = await Promise.allSettled([this.#perform(job, running)])
    const duration = globalClock.now() - began
    this.#running.delete(id)
    if (outcome.status === 'fulfilled')
      this.#report((events) => events.result(id, outcome.value, duration, sizeOf(outcome.value)))
    else {
      this.#report((events) => events.failure(id, outcome.reason, duration))
      if (job.haltOnFailure) this.recall()
    }
    this.#startWaiting()
    this.#ended()
  }

  async #perform({ id, name, payload, attempt, credit }: Job, running: Running): Promise<unknown> {
    const { tasks = {} } = this.#options
    const task = Object.hasOwn(tasks, name) ? tasks[name] : undefined
    if (task === undefined) throw new PoolError('ERR_POOL_UNKNOWN_TASK', `There is no task '${name}'.`)
    const context: FakeTaskContext = {
      // Node makes the signal on first use, and that costs more than a tiny task.
      get signal() {
        return running.controller.signal
      },
      attempt,
      worker: this.#worker,
      progress: (value) => this.#report((events) => events.progress(id, value)),
    }
    const output = await task(payload as never, context)
    if (credit === 0 && !isSequence(output)) return output
    const items: unknown[] = []
    for await (const item of isSequence(output) ? output : [output]) {
      if (credit === 0) items.push(item)
      else {
        this.#report((events) => events.item(id, item, sizeOf(item)))
        running.credit--
        running.byteCredit -= sizeOf(item)
        while ((running.credit <= 0 || running.byteCredit <= 0) && !context.signal.aborted) {
          await new Promise<void>((resolve) => {
            running.resume = resolve
          })
        }
      }
      context.signal.throwIfAborted()
      if (this.#dead) break
    }
    return credit === 0 ? items : undefined
  }
}
