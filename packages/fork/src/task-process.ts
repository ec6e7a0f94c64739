import type { Job, TaskEvents, TaskHandle, WorkerExit } from '@pool/core'
import { capture, captureThrown, Encoded, Frame, type JobTerms, type Payload } from '@pool/worker/wire'
import { refusalError } from './channel.js'
import { WorkerProcess } from './worker-process.js'

function hasTerms(job: Job, terms: JobTerms | undefined): boolean {
  return (
    terms !== undefined &&
    job.startBy === terms[3] &&
    job.name === terms[0] &&
    job.attempt === terms[1] &&
    job.credit === terms[2] &&
    job.haltOnFailure === terms[4]
  )
}

/** A forked worker that runs tasks. */
export class TaskProcess extends WorkerProcess<TaskEvents> implements TaskHandle<Payload> {
  #terms: JobTerms | undefined
  #unanswered = 0
  /** The last thing written to it was its only job. */
  #onlyJobIsLast = false
  /** The large inputs of its jobs. Their memory is free once the job succeeds, since no retry can follow that. */
  readonly #largeInputs = new Map<number, Encoded>()

  run(jobs: readonly Job<Payload>[]): void {
    const { channel } = this
    if (channel === undefined) return
    for (const job of jobs) {
      if (!hasTerms(job, this.#terms)) {
        this.#terms = [job.name, job.attempt, job.credit, job.startBy, job.haltOnFailure]
        channel.queue(Frame.Terms, 0, 0, capture(this.#terms, 'task name'))
      }
      const { id, payload } = job
      channel.queue(Frame.Job, id, 0, payload)
      if (payload instanceof Encoded && payload.earlier !== undefined) this.#largeInputs.set(id, payload)
    }
    this.#unanswered += jobs.length
    this.#onlyJobIsLast = this.#unanswered === 1
    channel.flush()
  }

  cancel(id: number, reason: unknown): void {
    this.#largeInputs.delete(id)
    this.post(Frame.Cancel, id, ...captureThrown(reason))
  }

  pull(id: number, count: number): void {
    this.post(Frame.Pull, id, count)
  }

  recall(): void {
    this.post(Frame.Recall)
  }

  hasDescendants(): boolean {
    return this.process.hasDescendants()
  }

  override frame(type: Frame, id: number, detail: number, value: unknown, size: number): void {
    const { events } = this
    if (type >= Frame.Result && type <= Frame.Returned) this.#answered(id, type === Frame.Result)
    if (type === Frame.Result) events.result(id, value, detail / 1000, size)
    else if (type === Frame.Items) events.item(id, value, size)
    else if (type === Frame.Failure) events.failure(id, value, detail / 1000)
    else if (type === Frame.Refusal) events.failure(id, refusalError(value), detail / 1000)
    else if (type === Frame.Returned) events.returned(id)
    else if (type === Frame.Progress) events.progress(id, value)
    else if (type === Frame.EarlyResult) events.earlyResult(id, value)
    else super.frame(type, id, detail, value, size)
  }

  protected override post(type: Frame, id?: number, detail?: number, payload?: Payload): void {
    this.#onlyJobIsLast = false
    super.post(type, id, detail, payload)
  }

  #answered(id: number, succeeded: boolean): void {
    this.#unanswered--
    if (this.#largeInputs.size === 0) return
    if (succeeded) this.#largeInputs.get(id)?.recycle()
    this.#largeInputs.delete(id)
  }

  // A worker that was killed while idle can be given a job before its exit is known. That job never started.
  protected override explain(exit: WorkerExit): WorkerExit {
    const neverRead = this.#onlyJobIsLast && this.channel?.lastWriteUnread === true
    return { ...(neverRead && { idle: true }), ...super.explain(exit) }
  }
}
