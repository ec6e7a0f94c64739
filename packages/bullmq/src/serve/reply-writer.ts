import { systemClock, type Timer } from '@pool/core'
import { Kind, type Message } from '../format/messages.js'
import type { Messenger } from '../redis/messenger.js'
import type { Fetched, Jobs } from './jobs.js'
import type { ServedTask } from './served-task.js'

/**
 * A task that ends within this many milliseconds sends no `Started` message, which would double a short task's
 * messages. Until that message, only the serving pool enforces the timeout.
 */
const REPORT_START_AFTER = 50

/** Batches a server's messages and job updates from one turn of the event loop into one write. */
export class ReplyWriter {
  readonly #messenger: Messenger
  readonly #jobs: Jobs
  readonly #onError: (error: unknown) => void
  readonly #startTimers = new WeakMap<ServedTask, Timer>()
  readonly #finished: ServedTask[] = []
  readonly #unwritten = new Set<ServedTask>()
  readonly #toRequeue: Fetched[] = []
  readonly #writes = new Set<Promise<unknown>>()
  #isScheduled = false

  constructor(messenger: Messenger, jobs: Jobs, onError: (error: unknown) => void) {
    this.#messenger = messenger
    this.#jobs = jobs
    this.#onError = onError
  }

  /** The tasks whose outcomes are on their way to Redis. Their jobs are still locked. */
  get unwritten(): Iterable<ServedTask> {
    return this.#unwritten
  }

  reportStart(task: ServedTask): void {
    this.#startTimers.get(task)?.close()
    const send = (): void => {
      if (!task.isOnWorker || task.isStartReported) return
      task.isStartReported = true
      this.send(task, [Kind.Started, task.data.task, 0])
    }
    this.#startTimers.set(task, systemClock.after(REPORT_START_AFTER, send))
  }

  send({ data }: ServedTask, message: Message): void {
    this.#messenger.add(data.from, data.keep, message)
    this.#writeSoon()
  }

  finish(task: ServedTask, outcome?: Message): void {
    this.#startTimers.get(task)?.close()
    if (outcome !== undefined) this.send(task, outcome)
    this.#finished.push(task)
    this.#unwritten.add(task)
    this.#writeSoon()
  }

  requeue(job: Fetched): void {
    this.#toRequeue.push(job)
    this.#writeSoon()
  }

  /** Resolves when Redis has stored everything that was added so far. */
  sent(): Promise<unknown> {
    this.#write()
    return Promise.all(this.#writes)
  }

  #writeSoon(): void {
    if (this.#isScheduled) return
    this.#isScheduled = true
    systemClock.nextTurn(() => this.#write())
  }

  #write(): void {
    if (!this.#isScheduled) return
    this.#isScheduled = false
    const finished = this.#finished.splice(0)
    const write: Promise<unknown> = Promise.all([
      // Outcomes are sent before their jobs are removed, since a submitter treats a missing job without an
      // outcome as lost. The removal has a write of its own, or the outcome would wait for Redis to run both.
      this.#messenger.send().then(() => Promise.all(finished.map((task) => this.#jobs.finish(task)))),
      this.#toRequeue.length > 0 && this.#jobs.requeue(this.#toRequeue.splice(0)),
    ])
      .catch(this.#onError)
      .then(() => {
        for (const task of finished) this.#unwritten.delete(task)
        this.#writes.delete(write)
      })
    this.#writes.add(write)
  }
}
