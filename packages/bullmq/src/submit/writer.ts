import type { JobJson } from 'bullmq'
import { type JobData, positionalJobName, VERSION } from '../format/job.js'
import { Kind, thrownMessage } from '../format/messages.js'
import type { Link } from '../redis/link.js'
import type { Messenger } from '../redis/messenger.js'
import { initialPriority, rescore } from '../redis/priority.js'
import type { Tickets } from '../redis/tickets.js'
import { nextTurn } from '../timers.js'
import { isPositional } from './arguments.js'
import { byteCreditOf, type Submission } from './submission.js'

// A round is small enough that servers can start on it while the next is written.
const ROUND_JOBS = 128
const ROUND_BYTES = 4 * 2 ** 20
const ROUND_CLOSINGS = 1024

export interface WriterOwner {
  readonly link: Link
  readonly messenger: Messenger
  readonly tickets: Tickets
  readonly keep: number
  /** Redis refused to store the submission. */
  refused(submission: Submission, error: unknown): void
  /** The submission was cancelled and removed from the queue, and no server has it. */
  removed(submission: Submission): void
  /** The submission was recalled before any server claimed it. */
  recalled(submission: Submission): void
  reportError(error: unknown): void
}

/**
 * Writes a submitter's changes to Redis in rounds. Each round is answered before the next starts, as
 * `Tickets.open` requires.
 */
export class Writer {
  readonly #owner: WriterOwner
  readonly #toStore = new Set<Submission>()
  readonly #toClose: number[] = []
  readonly #toRevoke: Submission[] = []
  readonly #toRecall: Submission[] = []
  #isSorted = true
  #writing: Promise<void> | undefined

  constructor(owner: WriterOwner) {
    this.#owner = owner
  }

  get hasUnsent(): boolean {
    return this.#toStore.size > 0
  }

  store(submission: Submission): void {
    this.#toStore.add(submission)
    if (submission.priority !== 0) this.#isSorted = false
    void this.flush()
  }

  /** Drops a submission that is still unsent. */
  forget(submission: Submission): void {
    this.#toStore.delete(submission)
  }

  /** Deletes the ticket of a submission whose outcome has arrived. */
  close({ job }: Submission): void {
    this.#toClose.push(job.id)
    void this.flush()
  }

  /** Removes a submission from the queue or, if a server has claimed it, asks that server to cancel it. */
  revoke(submission: Submission): void {
    this.#toRevoke.push(submission)
    void this.flush()
  }

  recall(submission: Submission): void {
    this.#toRecall.push(submission)
    void this.flush()
  }

  /** Resolves when all pending changes have been written. Never rejects. */
  flush(): Promise<void> {
    this.#writing ??= this.#write()
    return this.#writing
  }

  async #write(): Promise<void> {
    const owner = this.#owner
    const hasWork = (): boolean =>
      this.#toStore.size + this.#toClose.length + this.#toRevoke.length + this.#toRecall.length > 0
    await nextTurn()
    while (hasWork() && !owner.link.closed) {
      const closing = this.#toClose.splice(0, ROUND_CLOSINGS)
      const steps = await Promise.allSettled([
        this.#revoke(this.#toRevoke.splice(0, ROUND_CLOSINGS)),
        this.#recall(this.#toRecall.splice(0, ROUND_CLOSINGS)),
        closing.length > 0 && owner.tickets.close(closing),
        this.#store(this.#nextToStore()),
      ])
      for (const step of steps) if (step.status === 'rejected') owner.reportError(step.reason)
    }
    this.#writing = undefined
  }

  #nextToStore(): Submission[] {
    if (!this.#isSorted) {
      const sorted = [...this.#toStore].sort((a, b) => b.priority - a.priority)
      this.#toStore.clear()
      for (const submission of sorted) this.#toStore.add(submission)
      this.#isSorted = true
    }
    const round: Submission[] = []
    let bytes = 0
    for (const submission of this.#toStore) {
      this.#toStore.delete(submission)
      submission.state = 'storing'
      bytes += submission.job.payload.length
      if (round.push(submission) === ROUND_JOBS || bytes >= ROUND_BYTES) break
    }
    return round
  }

  async #store(round: readonly Submission[]): Promise<void> {
    if (round.length === 0) return
    const { link, tickets, keep } = this.#owner
    const inputs = round.map(({ job }) => [job.id, job.payload] as const)
    const [opened, ...added] = await Promise.allSettled([
      tickets.open(inputs, keep),
      ...round.map((submission) => link.backend.addJob(this.#jobOf(submission), submission.jobId)),
    ])
    for (const [index, submission] of round.entries()) {
      submission.state = 'stored'
      const step = opened.status === 'rejected' ? opened : added[index]
      if (step?.status === 'rejected') this.#owner.refused(submission, step.reason)
    }
    await rescore(link, round)
  }

  #jobOf({ job, jobId }: Submission): JobJson {
    const { link, keep } = this.#owner
    const { id: task, attempt, priority, credit } = job
    const call = isPositional(job) ? job.name : undefined
    const name = call === undefined ? job.name : positionalJobName(call)
    const timeout = Number.isFinite(job.timeout) ? job.timeout : null
    const data: JobData = {
      v: VERSION,
      from: link.id,
      task,
      keep,
      attempt,
      priority,
      timeout,
      credit,
      byteCredit: byteCreditOf(job),
      call,
    }
    const opts = { priority: initialPriority(priority) }
    return { id: jobId, name, data: JSON.stringify(data), opts, timestamp: Date.now() } as JobJson
  }

  async #revoke(round: readonly Submission[]): Promise<void> {
    if (round.length === 0) return
    const { link, tickets, messenger, keep } = this.#owner
    const [servers, ...removed] = await Promise.all([
      tickets.revoke(round.map(({ job }) => job.id)),
      // BullMQ removes a job unless a server holds its lock.
      ...round.map(({ jobId }) => link.backend.remove(jobId, false)),
    ])
    for (const [index, submission] of round.entries()) {
      const server = servers[index]
      if (server !== undefined) {
        const [, task, count, reason] = thrownMessage(submission.job.id, 0, submission.cancelled?.reason)
        messenger.add(server, keep, [Kind.Cancel, task, count, reason])
      }
      if (removed[index] === 1) this.#owner.removed(submission)
    }
    await messenger.send()
  }

  async #recall(round: readonly Submission[]): Promise<void> {
    if (round.length === 0) return
    const { link, tickets } = this.#owner
    // The submitter claims the tickets itself. Each claim that succeeds proves that no server has the task or
    // can get it.
    const won = await tickets.claim(
      link.id,
      round.map(({ job }) => job.id),
    )
    for (const [index, submission] of round.entries()) if (won[index]) this.#owner.recalled(submission)
  }
}
