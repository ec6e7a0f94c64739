import type { Socket } from 'node:net'
import type { Readable } from 'node:stream'
import {
  type Job,
  systemClock,
  type TaskEvents,
  type TaskHandle,
  type Traffic,
  type WorkerExit,
} from '@pool/core'
import { capture, captureThrown, Encoded, Frame, type JobTerms, type Payload } from '@pool/worker/wire'
import { refusalError } from './channel.js'
import { type JobPayload, Positional } from './payload.js'
import { WorkerProcess } from './worker-process.js'

/** The fields of a job that a `Terms` frame carries. */
type JobOptions = Pick<Job, 'name' | 'attempt' | 'credit' | 'byteCredit' | 'startBy' | 'haltOnFailure'>

function hasOptions(job: Job, options: JobOptions | undefined): boolean {
  return (
    options !== undefined &&
    job.startBy === options.startBy &&
    job.name === options.name &&
    job.attempt === options.attempt &&
    job.credit === options.credit &&
    job.byteCredit === options.byteCredit &&
    job.haltOnFailure === options.haltOnFailure
  )
}

function settlesTask(type: Frame): boolean {
  return (
    type === Frame.Result || type === Frame.Failure || type === Frame.Refusal || type === Frame.EarlyResult
  )
}

function bytesReadFrom(pipe: Readable | null | undefined): number {
  return (pipe as Socket | null | undefined)?.bytesRead ?? 0
}

/** A forked worker that runs tasks. */
export class TaskProcess extends WorkerProcess<TaskEvents> implements TaskHandle<JobPayload> {
  /** The options that the worker applies to the next job, unless a `Terms` frame changes them. */
  #options: JobOptions | undefined
  #unanswered = 0
  /** True if the worker has exactly one job, and that job was the last thing written to the worker. */
  #onlyJobIsLast = false
  /** Large inputs by job id. When a job succeeds, no retry can follow, so the input's memory can be reused. */
  readonly #largeInputs = new Map<number, Encoded>()
  /** When each of the worker's live children was reported, by process id. */
  readonly #children = new Map<number, number>()
  #sharesClock = false

  get sharesClock(): boolean {
    return this.#sharesClock
  }

  run(jobs: readonly Job<JobPayload>[]): void {
    const { channel } = this
    if (channel === undefined) return
    for (const job of jobs) {
      if (!hasOptions(job, this.#options)) this.#queueOptions(job)
      const { id, payload: prepared } = job
      const isPositional = prepared instanceof Positional
      const payload = isPositional ? prepared.args : prepared
      channel.queue(Frame.Job, id, isPositional ? 1 : 0, payload)
      if (payload instanceof Encoded && payload.leading !== undefined) this.#largeInputs.set(id, payload)
    }
    this.#unanswered += jobs.length
    this.#onlyJobIsLast = this.#unanswered === 1
    channel.flush()
  }

  cancel(id: number, reason: unknown): void {
    this.#largeInputs.delete(id)
    this.post(Frame.Cancel, id, ...captureThrown(reason))
  }

  pull(id: number, count: number, bytes: number): void {
    this.post(Frame.Pull, id, count, bytes)
  }

  traffic(): Traffic {
    const { channel } = this
    const { child } = this.process
    const incomplete = channel?.incomplete
    return {
      bytesRead: (channel?.bytesRead ?? 0) + bytesReadFrom(child?.stdout) + bytesReadFrom(child?.stderr),
      hasUnsent: channel?.hasUnsent ?? false,
      queuedWrites: channel?.queuedWrites ?? 0,
      finishing: incomplete !== undefined && settlesTask(incomplete.type) ? incomplete.id : undefined,
    }
  }

  recall(): void {
    this.post(Frame.Recall)
  }

  cpuTime(): number {
    return this.process.cpuTime()
  }

  /** The worker reports its children exactly and on every system, but cannot see what those have left behind. */
  hasDescendants(since: number): boolean {
    return (
      [...this.#children.values()].some((startedAt) => startedAt >= since) ||
      this.process.branches(since).some(({ isOrphan }) => isOrphan)
    )
  }

  override frame(type: Frame, id: number, detail: number, value: unknown, size: number): void {
    const { events } = this
    if (type >= Frame.Result && type <= Frame.Returned) this.#answered(id, type === Frame.Result)
    if (type === Frame.Result) events.result(id, value, detail / 1000, size)
    else if (type === Frame.Items) events.item(id, value, size)
    else if (type === Frame.Failure) events.failure(id, value, detail / 1000, size)
    else if (type === Frame.Refusal) events.failure(id, refusalError(value), detail / 1000, size)
    else if (type === Frame.Returned) events.returned(id)
    else if (type === Frame.Progress) events.progress(id, value)
    else if (type === Frame.EarlyResult) events.earlyResult(id, value)
    else if (type === Frame.Stop) events.leaving()
    else {
      if (type === Frame.Ready) this.#checkClock(value as number)
      else if (type === Frame.ChildStarted) this.#children.set(id, systemClock.now())
      else if (type === Frame.ChildExited) this.#children.delete(id)
      super.frame(type, id, detail, value, size)
    }
  }

  protected override post(type: Frame, id?: number, detail?: number, payload?: Payload): void {
    this.#onlyJobIsLast = false
    super.post(type, id, detail, payload)
  }

  /** A clock that counts from the start of each process, as Deno's does, puts that start before the launch. */
  #checkClock(startedAt: number): void {
    this.#sharesClock = startedAt >= this.launchedAt && startedAt <= systemClock.now()
  }

  #queueOptions({ name, attempt, credit, byteCredit, startBy, haltOnFailure }: JobOptions): void {
    this.#options = { name, attempt, credit, byteCredit, startBy, haltOnFailure }
    const terms: JobTerms = [
      name,
      attempt,
      credit,
      byteCredit ?? Number.POSITIVE_INFINITY,
      startBy,
      haltOnFailure,
    ]
    this.channel?.queue(Frame.Terms, 0, 0, capture(terms, 'task name'))
  }

  #answered(id: number, succeeded: boolean): void {
    this.#unanswered--
    if (this.#largeInputs.size === 0) return
    if (succeeded) this.#largeInputs.get(id)?.recycle()
    this.#largeInputs.delete(id)
  }

  // If a worker is killed while idle, the pool may give it a job before the exit is known. The failed write shows
  // that the job never started.
  protected override explain(exit: WorkerExit): WorkerExit {
    const neverRead = this.#onlyJobIsLast && this.channel?.lastWriteUnread === true
    return { ...(neverRead && { idle: true }), ...super.explain(exit) }
  }
}
