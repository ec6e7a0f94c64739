import {
  type Job,
  PoolError,
  type TaskEvents,
  type TaskHandle,
  type Traffic,
  type WorkerExit,
} from '@pool/core'
import { Kind, type Message, pack, unpack } from '../format/messages.js'
import type { Settings } from '../options.js'
import { HEARTBEATS, Link } from '../redis/link.js'
import { Messenger } from '../redis/messenger.js'
import { Tickets } from '../redis/tickets.js'
import { defer } from '../timers.js'
import { Submission } from './submission.js'
import { Writer, type WriterOwner } from './writer.js'

/**
 * A submitter's keys expire after this many times `lostAfter`. A submitter that is blocked for longer loses its
 * tasks.
 */
const KEY_TTL_FACTOR = 10
const AUDIT_ROUND = 500

/**
 * Maps an input to the end of its cancelled attempt, which may still be running. A retry has the same input
 * object, and waits for that end.
 */
const stopping = new WeakMap<Buffer, Promise<void>>()

/** The worker that stands for a connection to the queue. */
export class Submitter implements TaskHandle<Buffer>, WriterOwner {
  readonly link: Link
  readonly messenger: Messenger
  readonly tickets: Tickets
  readonly keep: number
  readonly #events: TaskEvents
  readonly #writer = new Writer(this)
  readonly #submissions = new Map<number, Submission>()
  #auditing = false
  #isStopping = false
  #unservedHeartbeats = 0

  constructor(settings: Settings, events: TaskEvents) {
    this.#events = events
    this.keep = KEY_TTL_FACTOR * settings.lostAfter
    this.link = new Link(settings, {
      heartbeat: () => void this.#heartbeat(),
      unreachable: (error) => this.#exit({ error }),
    })
    this.tickets = new Tickets(this.link, this.link.id)
    this.messenger = new Messenger(this.link, {
      message: (server, message) => this.#receive(server, message),
      readFailed: (error) => this.#exit({ error: this.#refusal(error) }),
      // An unsent message is not fatal: the next heartbeat resends credit, and a server notices a cancel by the
      // missing ticket.
      sendFailed: (error) => this.reportError(error),
    })
    this.link.ready.then(() => this.#isStopping || events.ready())
  }

  run(jobs: readonly Job<Buffer>[]): void {
    for (const job of jobs) {
      const submission = new Submission(this.link.id, job)
      this.#submissions.set(job.id, submission)
      const earlier = stopping.get(job.payload)
      if (earlier === undefined) this.#writer.store(submission)
      else earlier.then(() => this.#submissions.has(job.id) && this.#writer.store(submission))
    }
  }

  // The failure is reported without waiting for the server. While a cancelled job is open, core gives this
  // worker no tasks, and after a grace period kills it.
  cancel(id: number, reason: unknown): void {
    const submission = this.#submissions.get(id)
    if (submission === undefined || submission.cancelled !== undefined) return
    this.#withdraw(submission, reason)
    defer(() => this.link.closed || this.#events.failure(id, reason, undefined, 0))
  }

  pull(id: number, count: number, bytes: number): void {
    const submission = this.#submissions.get(id)
    if (submission === undefined || count + bytes === 0) return
    submission.credit += count
    if (submission.byteCredit !== undefined) submission.byteCredit += bytes
    this.#sendCredit(submission)
  }

  traffic(): Traffic {
    const { link } = this
    return { bytesRead: link.bytesRead, hasUnsent: link.redis.hasQueuedWrites || this.#writer.hasUnsent }
  }

  recall(): void {
    for (const submission of this.#submissions.values()) {
      if (submission.state === 'unsent') {
        this.#writer.forget(submission)
        defer(() => this.recalled(submission))
      } else if (submission.server === undefined) this.#writer.recall(submission)
    }
  }

  stop(): void {
    if (this.#isStopping) return
    this.#isStopping = true
    const reason = new PoolError('ERR_POOL_CLOSED', 'The pool that submitted this task was closed.')
    for (const submission of this.#submissions.values()) this.#withdraw(submission, reason)
    const { link, tickets, messenger } = this
    // If Redis is unreachable, the keys are left to expire.
    const cleanedUp =
      link.redis.status === 'ready'
        ? this.#writer.flush().then(() => link.redis.del(tickets.key, messenger.inbox))
        : Promise.resolve()
    link.whileReachable(cleanedUp, 2).then(() => this.#exit({}))
  }

  kill(): void {
    this.stop()
  }

  refused(submission: Submission, cause: unknown): void {
    this.#fail(submission, this.#refusal(cause))
  }

  removed(submission: Submission): void {
    this.#end(submission)
  }

  recalled(submission: Submission): void {
    if (!this.#isAwaited(submission)) return
    this.#end(submission)
    if (submission.state !== 'unsent') this.#writer.revoke(submission)
    this.#events.returned(submission.job.id)
  }

  reportError(error: unknown): void {
    if (!this.#isStopping) this.#events.error(this.#refusal(error))
  }

  #refusal(cause: unknown): PoolError {
    const isFull = cause instanceof Error && /\bOOM\b/.test(cause.message)
    return this.link.error(
      isFull ? 'ERR_POOL_QUEUE_FULL' : 'ERR_POOL_WORKER_EXITED',
      'refused a command',
      cause,
    )
  }

  #isAwaited(submission: Submission): boolean {
    return this.#submissions.has(submission.job.id) && submission.cancelled === undefined
  }

  #withdraw(submission: Submission, reason: unknown): void {
    if (submission.cancelled !== undefined) return
    if (submission.state === 'unsent') {
      this.#writer.forget(submission)
      this.#end(submission)
      return
    }
    const { promise, resolve } = Promise.withResolvers<void>()
    submission.cancelled = { reason, ended: resolve }
    stopping.set(submission.job.payload, promise)
    this.#writer.revoke(submission)
  }

  #end(submission: Submission): void {
    this.#submissions.delete(submission.job.id)
    submission.cancelled?.ended()
  }

  #fail(submission: Submission, error: PoolError): void {
    if (!this.#isAwaited(submission)) return
    this.#withdraw(submission, error)
    this.#events.failure(submission.job.id, error, undefined, 0)
  }

  #sendCredit({ server, job, credit, byteCredit }: Submission): void {
    const hasGrown = credit > job.credit || (byteCredit !== undefined && byteCredit !== job.byteCredit)
    if (server === undefined || !hasGrown) return
    const message: Message =
      byteCredit === undefined
        ? [Kind.Pull, job.id, credit]
        : [Kind.Pull, job.id, credit, pack(byteCredit, 'credit')]
    this.messenger.add(server, this.keep, message)
    defer(() => void this.messenger.send())
  }

  #receive(server: string, message: Message): void {
    const [kind, id, count, bytes] = message
    const events = this.#events
    const submission = this.#submissions.get(id)
    if (submission === undefined) return
    if (submission.server !== server && submission.cancelled === undefined) {
      // A server that turns out not to have the task passes it on to another.
      const isFirst = submission.server === undefined
      submission.server = server
      this.#sendCredit(submission)
      if (isFirst) events.started(id)
    }
    if (kind === Kind.Started) return
    if (kind === Kind.Progress || kind === Kind.Item) {
      if (count <= submission.lastSerial || submission.cancelled !== undefined) return
      submission.lastSerial = count
      if (kind === Kind.Item) events.item(id, unpack(message), bytes?.length)
      else events.progress(id, unpack(message))
      return
    }
    const value = unpack(message)
    this.#end(submission)
    if (submission.cancelled !== undefined) return
    this.#writer.close(submission)
    if (kind === Kind.Result) events.result(id, value, count, bytes?.length)
    else events.failure(id, value, count, bytes?.length)
  }

  async #heartbeat(): Promise<void> {
    if (this.#submissions.size === 0) return
    const { link, tickets, messenger, keep } = this
    for (const key of [tickets.key, messenger.inbox])
      link.redis.pexpire(key, keep).catch((error) => this.reportError(error))
    // On a slow link an audit can take many heartbeats.
    if (this.#auditing) return
    this.#auditing = true
    try {
      const stored = [...this.#submissions.values()].filter(({ state }) => state === 'stored')
      for (const submission of stored) this.#sendCredit(submission)
      await this.#warnIfUnserved()
      while (stored.length > 0) await this.#audit(stored.splice(0, AUDIT_ROUND))
    } catch (error) {
      this.reportError(error)
    }
    this.#auditing = false
  }

  /**
   * Tasks wait for a server without limit. So that a misspelt queue does not look like a hang, an 'error' event
   * says so.
   */
  async #warnIfUnserved(): Promise<void> {
    const { link } = this
    this.#unservedHeartbeats = (await link.redis.exists(link.servedKey)) ? 0 : this.#unservedHeartbeats + 1
    if (this.#unservedHeartbeats !== HEARTBEATS || this.#isStopping) return
    const what = 'has seen no machine call serve(). Tasks wait until one does'
    this.#events.error(link.error('ERR_POOL_TIMEOUT', what))
  }

  async #audit(round: readonly Submission[]): Promise<void> {
    const lost = await this.tickets.audit(round.map(({ job, jobId }) => [job.id, jobId]))
    // A task that has just finished also looks lost. Its server wrote the outcome before releasing the job, so
    // reading the inbox first tells the two apart.
    if (lost.some(([id]) => this.#submissions.has(id))) await this.messenger.readInbox(this.keep)
    for (const [id, what] of lost) {
      const submission = this.#submissions.get(id)
      if (submission === undefined) continue
      const task = `task '${submission.job.name}'`
      const why =
        what === 'server'
          ? `has no answer from the machine that took ${task}. It died, or was stalled or cut off for its lostAfter`
          : `no longer has ${task}. The job was removed, or expired while this process was blocked, or Redis restarted without appendonly`
      this.#fail(submission, this.link.error('ERR_POOL_WORKER_EXITED', why))
      this.#end(submission)
    }
  }

  #exit(exit: WorkerExit): void {
    if (this.link.closed) return
    this.#isStopping = true
    this.link.close()
    for (const submission of this.#submissions.values()) this.#end(submission)
    this.#events.exit(exit)
  }
}
