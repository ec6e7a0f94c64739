import { Frame, type JobTerms, Outcome } from '../wire/frame.js'
import { ZERO_COPY_SIZE } from '../wire/sink.js'
import { capture, captureThrown, type Payload, sizeOf } from '../wire/values.js'
import type { Children } from './children.js'
import { now, setImmediate } from './clock.js'
import { Garbage } from './garbage.js'
import { Job, type JobOptions, jobOptions } from './job.js'
import type { ParentChannel } from './parent-channel.js'
import { isSequence, iterate, type Sequence } from './sequence.js'
import type { RuntimeDelegate } from './worker-runtime.js'

/** Returned by a `RunTask` that will call the runner's `answer` or `fail` itself. */
export const DEFERRED = Symbol('deferred')

/** Runs a job's task, and returns or throws what the task does. */
export type RunTask = (job: Job, input: unknown) => unknown

type JobChildren = Pick<Children, 'unsignalled' | 'afterExits'>

/** The `startBy` of a job that was not sent ahead. */
const NO_DEADLINE = Number.POSITIVE_INFINITY
/**
 * How many jobs may start in one turn of the event loop. A turn costs as much as a small task, so sharing it among
 * this many jobs brings its cost down to a few per cent.
 */
const STEPS_PER_TURN = 32
/**
 * In milliseconds. If the channel was last read longer ago than this, a cancellation may be waiting there, so no job
 * starts before the next read. This bounds the race between an abort and the start of a job.
 */
const MAX_READ_AGE = 1
/** In microseconds. The `detail` of a frame is an int32. */
const MAX_DURATION = 2 ** 31 - 1
/** In microseconds. A shorter job cannot leave much garbage, and looking for it would cost more than the job. */
const LEAST_DURATION_TO_COLLECT = 1_000

/**
 * Runs jobs in the order of their arrival. A job's outcome is written before the next job starts, so after a crash
 * the first unanswered job is the one that was running. The outcome is written only in the next step, when Node has
 * raised unhandled rejections, so such a rejection fails the task that caused it.
 */
export class TaskRunner implements RuntimeDelegate {
  readonly #channel: ParentChannel
  readonly #children: JobChildren
  readonly #concurrency: number
  #runTask: RunTask | undefined
  #garbage: Garbage | undefined
  /** The parent sends `Terms` before its first job. */
  #options: JobOptions | undefined
  /** The jobs from `#next` on have not started. */
  #waiting: Job[] = []
  #next = 0
  #running: Job[] = []
  /** While true, arriving jobs that were sent ahead are returned. The next job without a deadline resets it. */
  #isReturningJobs = false
  /**
   * How many calls of `#step` are scheduled. Each writes the queued outcomes, and all but the last may start a job.
   */
  #steps = 0
  #readAt = 0
  /** Whether the event loop has polled the channel since the previous step. */
  #hasPolled = false

  constructor(channel: ParentChannel, children: JobChildren) {
    this.#channel = channel
    this.#children = children
    this.#concurrency = channel.setup.concurrency
  }

  begin(runTask: RunTask): void {
    this.#runTask = runTask
    if (this.#channel.setup.memoryLimited) this.#garbage = new Garbage()
    this.afterRead()
  }

  /** Returns whether the frame was about jobs. */
  receive(type: Frame, id: number, detail: number, value: unknown): boolean {
    if (type === Frame.Job)
      this.#accept(new Job(this.#channel, id, this.#options as JobOptions, value, detail === 1))
    else if (type === Frame.Terms) this.#options = jobOptions(value as JobTerms)
    else if (type === Frame.Pull) this.#pull(id, detail, value as number)
    else if (type === Frame.Cancel) this.#cancel(id, value)
    else if (type === Frame.Recall) this.#returnJobsSentAhead()
    else return false
    return true
  }

  afterRead(): void {
    this.#readAt = now()
    if (this.#steps === 0 && !this.#channel.hasQueued) this.#startNext(this.#readAt)
    this.#schedule()
  }

  prepareExit(crashed: boolean): boolean {
    this.#runTask = undefined
    const wasFinishing = crashed && this.#channel.hasQueued
    // If an outcome is queued at a crash, its task probably caused the crash. Without the outcome, the parent fails
    // that task.
    if (wasFinishing) this.#channel.discard()
    for (const job of this.#running) job.stream?.flush()
    return !wasFinishing && this.#running.length === 0
  }

  answer(job: Job, result: unknown): void {
    try {
      if (typeof result === 'object' && result !== null && isSequence(result)) this.#iterate(job, result)
      else if (job.stream === undefined) this.#succeed(job, result)
      else {
        job.stream.add(result)
        this.#succeed(job, undefined)
      }
    } catch (error) {
      this.fail(job, error)
    }
  }

  fail(job: Job, error: unknown): void {
    const [outcome, payload] = captureThrown(error)
    this.#end(job, outcome === Outcome.Refusal ? Frame.Refusal : Frame.Failure, payload)
    if (job.options.haltOnFailure) this.#returnJobsSentAhead()
  }

  #accept(job: Job): void {
    if (job.options.startBy === NO_DEADLINE) {
      // The parent sends a job without a deadline only when it considers this worker free. Any jobs that still wait
      // here have therefore been taken back by the parent, and must not run.
      if (this.#concurrency === 1 && this.#next < this.#waiting.length) this.#returnJobsSentAhead()
      this.#isReturningJobs = false
    }
    if (this.#isReturningJobs) this.#channel.send(Frame.Returned, job.id)
    else this.#waiting.push(job)
  }

  #pull(id: number, count: number, bytes: number): void {
    const hasId = (job: Job): boolean => job.id === id
    const job = this.#running.find(hasId) ?? this.#waiting.find(hasId)
    job?.stream?.addCredit(count, bytes)
  }

  #cancel(id: number, reason: unknown): void {
    this.#running.find((job) => job.id === id)?.cancel(reason, this.#children.unsignalled())
    this.#returnJobs((job) => job.id === id)
  }

  #returnJobsSentAhead(): void {
    this.#isReturningJobs = true
    this.#returnJobs((job) => job.options.startBy !== NO_DEADLINE)
  }

  #returnJobs(test: (job: Job) => boolean): void {
    const waiting = this.#waiting.slice(this.#next)
    this.#waiting = []
    this.#next = 0
    for (const job of waiting) {
      if (test(job)) this.#channel.queue(Frame.Returned, job.id, 0, undefined)
      else this.#waiting.push(job)
    }
    this.#channel.flush()
  }

  #schedule(): void {
    if (this.#steps > 0) return
    const startable = this.#canStart() ? Math.min(this.#waiting.length - this.#next, STEPS_PER_TURN) : 0
    this.#steps = startable > 0 || this.#channel.hasQueued ? startable + 1 : 0
    for (let step = 0; step < this.#steps; step++) setImmediate(this.#step)
  }

  readonly #step = (): void => {
    this.#channel.flush()
    const isLast = this.#steps === 1
    if (!isLast && this.#canStart()) {
      const time = now()
      if (this.#hasPolled) this.#readAt = time
      if (time - this.#readAt < MAX_READ_AGE) this.#startNext(time)
    }
    this.#steps--
    // Steps that are scheduled from here run after the event loop has looked at the channel again.
    if (isLast) this.#schedule()
    this.#hasPolled = isLast && this.#steps > 0
  }

  #canStart(): boolean {
    return (
      this.#next < this.#waiting.length &&
      this.#running.length < this.#concurrency &&
      this.#runTask !== undefined
    )
  }

  #startNext(time: number): void {
    if (!this.#canStart()) return
    const job = this.#waiting[this.#next] as Job
    if (time >= job.options.startBy) {
      this.#returnJobsSentAhead()
      return
    }
    // Started jobs are dropped once they make up half of the array, so that each costs constant time on average.
    if (++this.#next * 2 >= this.#waiting.length) {
      this.#waiting = this.#waiting.slice(this.#next)
      this.#next = 0
    }
    const { input } = job
    job.input = undefined
    job.startedAt = time
    this.#running.push(job)
    try {
      const result = (this.#runTask as RunTask)(job, input)
      if (typeof (result as PromiseLike<unknown> | undefined)?.then === 'function') {
        this.#await(job, result as PromiseLike<unknown>)
      } else if (result !== DEFERRED) this.answer(job, result)
    } catch (error) {
      this.fail(job, error)
    }
  }

  #await(job: Job, promise: PromiseLike<unknown>): void {
    Promise.resolve(promise).then(
      (result) => this.answer(job, result),
      (error) => this.fail(job, error),
    )
  }

  #iterate(job: Job, sequence: Sequence): void {
    iterate(job, sequence)
      .then((collected) => this.#succeed(job, collected))
      .catch((error) => this.fail(job, error))
  }

  #succeed(job: Job, result: unknown): void {
    const payload = job.cancellation === undefined ? capture(result, 'output', true) : undefined
    this.#end(job, Frame.Result, payload)
    // A large payload may refer to the task's own Buffers, which the task could overwrite before the next step.
    if (sizeOf(payload) >= ZERO_COPY_SIZE) this.#channel.flush()
  }

  #end(job: Job, type: Frame, payload: Payload): void {
    job.isOver = true
    const { cancellation } = job
    if (cancellation === undefined) this.#report(job, type, payload)
    // A task that obeys its signal often kills a child and returns at once. That child is not left behind.
    else this.#children.afterExits(cancellation.children, () => this.#report(job, type, payload))
  }

  #report(job: Job, type: Frame, payload: Payload): void {
    if (this.#running.length === 1) this.#running.pop()
    else this.#running.splice(this.#running.indexOf(job), 1)
    const microseconds = Math.min(Math.round((now() - job.startedAt) * 1000), MAX_DURATION)
    this.#channel.queue(type, job.id, microseconds, payload)
    if (microseconds >= LEAST_DURATION_TO_COLLECT) this.#garbage?.collectIfLarge()
    this.#schedule()
  }
}
