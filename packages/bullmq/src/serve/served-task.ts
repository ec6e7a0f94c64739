import { PoolError, type Relay, systemClock, type TaskOptions, type TaskPool } from '@pool/core'
import { decode } from '@pool/worker/wire'
import type { JobJson } from 'bullmq'
import type { JobData } from '../format/job.js'
import { Kind, type Message, pack, thrownMessage } from '../format/messages.js'

export interface TaskOwner {
  readonly pool: TaskPool
  send(task: ServedTask, message: Message): void
  started(task: ServedTask): void
  /** Called when no worker could start for the task. Resolves with whether another machine should try. */
  shouldRequeue(task: ServedTask, error: PoolError): Promise<boolean>
  /** Called when the pool has no task of that name. Resolves with whether the job is left for another machine. */
  passOn(task: ServedTask): Promise<boolean>
  /** A task that ends without an outcome never ran, and is requeued. */
  ended(task: ServedTask, outcome?: Message): void
}

/** One job, from its fetch until the local pool is done with it. */
export class ServedTask implements Relay {
  readonly job: JobJson
  readonly data: JobData
  /** The token that holds the job's lock and the task's ticket. */
  readonly token: string
  readonly earlierAttempts: number
  /** When the local pool accepted the task; Infinity until then. */
  queuedAt = Number.POSITIVE_INFINITY
  isOnWorker = false
  /**
   * Set once the submitter has been told of the start. Its timeout is then running, so the task cannot be
   * requeued.
   */
  isStartReported = false
  /** Since when a stream has waited for its consumer; Infinity while it does not. */
  pausedAt = Number.POSITIVE_INFINITY
  /** The failure's message, for BullMQ's event stream. */
  failure: string | undefined
  readonly #owner: TaskOwner
  readonly #controller = new AbortController()
  #withdraw: (() => boolean) | undefined
  #isWithdrawn = false
  #startedAt: number | undefined
  #credit: number
  #byteCredit: number
  #lastSerial = 0
  /** Ends the current wait, which is for credit or for the worker to be done with the task. */
  #resume: (() => void) | undefined

  constructor(owner: TaskOwner, job: JobJson, data: JobData, token: string) {
    this.#owner = owner
    this.job = job
    this.data = data
    this.token = token
    this.earlierAttempts = data.attempt - 1
    this.#credit = data.credit
    this.#byteCredit = data.byteCredit ?? Number.POSITIVE_INFINITY
  }

  queued(withdraw: () => boolean): void {
    this.#withdraw = withdraw
    this.queuedAt = systemClock.now()
  }

  started(): void {
    this.isOnWorker = true
    this.#startedAt = systemClock.now()
    this.#owner.started(this)
  }

  stopped(): void {
    this.isOnWorker = false
    this.#resume?.()
  }

  /** Takes the task out of the local pool to be requeued, if the task has certainly not run. */
  withdraw(): void {
    this.#isWithdrawn ||= !this.isStartReported && this.#withdraw?.() === true
  }

  cancel(reason: unknown): void {
    this.#controller.abort(reason)
    this.#resume?.()
  }

  /** Takes the totals of a `Pull`, which may be repeated or late. */
  grantCredit(credit: number, byteCredit = 0): void {
    this.#byteCredit = Math.max(this.#byteCredit, byteCredit)
    this.#credit = Math.max(this.#credit, credit)
    this.#resume?.()
  }

  /** Runs the task in the local pool. Never rejects. */
  async run(input: Buffer): Promise<void> {
    const { task, credit, priority, timeout, call } = this.data
    const { pool } = this.#owner
    const options: TaskOptions = {
      signal: this.#controller.signal,
      priority,
      timeout: timeout ?? undefined,
      onProgress: (value) => this.#report(Kind.Progress, value),
      relay: this,
    }
    try {
      const calls = pool.task(this.job.name)
      const output = await (call !== undefined
        ? callThroughProxy(pool, call, decode(input) as unknown[], options)
        : credit === 0
          ? calls.run(decode(input), options)
          : this.#forward(calls.stream(decode(input), options)))
      this.#owner.ended(this, [Kind.Result, task, this.#duration(), pack(output, 'result')])
    } catch (error) {
      const code = error instanceof PoolError ? error.code : undefined
      const wasRefused =
        this.#withdraw === undefined && (code === 'ERR_POOL_CLOSED' || code === 'ERR_POOL_QUEUE_FULL')
      // A pool that is stopped rejects the tasks that were taken ahead, and another machine can run those.
      const neverRan = code === 'ERR_POOL_CLOSED' && pool.closing && (error as PoolError).attempts === 0
      if (wasRefused || neverRan || this.#isWithdrawn) return this.#owner.ended(this)
      const foundNoWorker = code === 'ERR_POOL_WORKER_START' && this.#startedAt === undefined
      if (foundNoWorker && (await this.#owner.shouldRequeue(this, error as PoolError)))
        return this.#owner.ended(this)
      if (code === 'ERR_POOL_UNKNOWN_TASK' && (await this.#owner.passOn(this))) return
      const duration = this.#duration()
      // The submitter may retry as soon as it has the outcome, so the outcome waits until this attempt has
      // stopped.
      while (this.isOnWorker) await this.#resumed()
      this.failure = error instanceof Error ? String(error.message) : 'The task failed.'
      const wasInterrupted = code === 'ERR_POOL_CLOSED' && pool.closing
      this.#owner.ended(this, thrownMessage(task, duration, wasInterrupted ? shutdownError(error) : error))
    }
  }

  async #forward(items: AsyncIterable<unknown>): Promise<void> {
    const { signal } = this.#controller
    let sent = 0
    let sentBytes = 0
    for await (const item of items) {
      while ((sent >= this.#credit || sentBytes >= this.#byteCredit) && !signal.aborted) {
        this.pausedAt = systemClock.now()
        await this.#resumed()
        this.pausedAt = Number.POSITIVE_INFINITY
      }
      signal.throwIfAborted()
      sentBytes += this.#report(Kind.Item, item)
      sent++
    }
  }

  /** Returns the size of the encoded value, which is also the size that the submitter reports to its pool. */
  #report(kind: Kind.Progress | Kind.Item, value: unknown): number {
    const bytes = pack(value, kind === Kind.Item ? 'item' : 'progress')
    this.isStartReported = true
    this.#owner.send(this, [kind, this.data.task, ++this.#lastSerial, bytes])
    return bytes.length
  }

  #resumed(): Promise<void> {
    return new Promise((resolve) => {
      this.#resume = resolve
    })
  }

  #duration(): number {
    return this.#startedAt === undefined ? 0 : systemClock.now() - this.#startedAt
  }
}

function callThroughProxy(pool: TaskPool, name: string, args: unknown[], options: TaskOptions): unknown {
  return pool.proxy(options)[name]?.(...args)
}

/**
 * The error for a task that a server's shutdown cut short. The submitter's own pool is still open, so this
 * counts as a lost worker, which `retries` covers.
 */
export function shutdownError(cause?: unknown): PoolError {
  return new PoolError('ERR_POOL_WORKER_EXITED', 'The machine that had this task was shut down.', { cause })
}
