import type { Announcer } from '../pool/events.js'
import { invalidOption } from '../support/errors.js'
import type { Reply, ServerEvents, TaskEvents, WorkerExit } from '../transport/worker.js'
import type { Worker, WorkerOwner } from './worker.js'
import type { Assignment } from './workload.js'

export interface ReportReader extends WorkerOwner {
  readonly announcer: Announcer
  workerReady(worker: Worker): void
  workerExited(worker: Worker, exit: WorkerExit): void
}

/** Routes what a transport reports about one worker to the part of the pool that it concerns. */
export class Reports implements TaskEvents, ServerEvents {
  readonly #reader: ReportReader
  readonly #worker: Worker
  readonly #jobs: Assignment | undefined

  constructor(reader: ReportReader, worker: Worker, jobs: Assignment | undefined) {
    this.#reader = reader
    this.#worker = worker
    this.#jobs = jobs
  }

  ready(): void {
    if (this.#worker.state === 'starting') this.#reader.workerReady(this.#worker)
  }

  exit(exit: WorkerExit): void {
    if (this.#worker.state !== 'exited') this.#reader.workerExited(this.#worker, exit)
  }

  held(): void {
    if (this.#worker.state !== 'starting') return
    this.#worker.held = true
    // Waiting for the old worker to drain is not part of starting.
    this.#worker.setDeadline(Number.POSITIVE_INFINITY)
    this.#reader.wake()
  }

  released(): void {
    if (this.#worker.state !== 'stopping') return
    this.#worker.released = true
    this.#reader.wake()
  }

  pong(): void {
    this.#worker.missedPings = 0
  }

  message(message: unknown): void {
    this.#reader.announcer.emit('message', message, this.#worker.view)
  }

  output(stream: 'stdout' | 'stderr', text: string): void {
    const only = this.#jobs?.only
    const output = only === undefined ? { stream, text } : { stream, text, input: only.input }
    this.#reader.announcer.emit('output', output, this.#worker.view)
  }

  error(error: unknown): void {
    this.#reader.announcer.fault(error, this.#worker.view)
  }

  request(id: number, message: unknown): void {
    const { onRequest = refuseRequest } = this.#reader.settings
    const worker = this.#worker
    const succeed = (value: unknown): void => this.#answer(id, { ok: true, value })
    const fail = (error: unknown): void => this.#answer(id, { ok: false, error })
    // The worker may come to wait on any task that the handler submits.
    worker.countDependents(1)
    try {
      const answer = onRequest(message, worker.view) as PromiseLike<unknown> | undefined
      if (typeof answer?.then === 'function') worker.awaitParent(answer).then(succeed, fail)
      else succeed(answer)
    } catch (error) {
      fail(error)
    } finally {
      worker.countDependents(-1)
    }
  }

  reply(id: number, reply: Reply): void {
    this.#worker.conversation.answered(id, reply)
  }

  started(id: number): void {
    this.#jobs?.started(id)
  }

  result(id: number, value: unknown, duration?: number, size?: number): void {
    this.#jobs?.result(id, value, duration, size)
  }

  failure(id: number, error: unknown, duration?: number): void {
    this.#jobs?.failure(id, error, duration)
  }

  returned(id: number): void {
    this.#jobs?.returned(id)
  }

  earlyResult(id: number, value: unknown): void {
    this.#jobs?.earlyResult(id, value)
  }

  item(id: number, value: unknown, size?: number): void {
    this.#jobs?.item(id, value, size)
  }

  progress(id: number, value: unknown): void {
    this.#jobs?.progress(id, value)
  }

  waiting(): void {}

  #answer(id: number, reply: Reply): void {
    if (this.#worker.state === 'exited') return
    try {
      this.#worker.handle.reply?.(id, reply)
    } catch (error) {
      this.#worker.handle.reply?.(id, { ok: false, error })
    }
  }
}

function refuseRequest(): never {
  throw invalidOption("The pool cannot answer worker.request: give createPool an 'onRequest' function.")
}
