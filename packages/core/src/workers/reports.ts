import type { PoolContext } from '../pool/context.js'
import { restoreClasses } from '../tasks/error-classes.js'
import type { Reply, ServerEvents, TaskEvents, WorkerExit } from '../transport/worker.js'
import type { LiveWorker } from './live-worker.js'
import type { Workload } from './workload.js'

/** Takes the reports that concern the whole pool. */
export interface ReportListener {
  ready(worker: LiveWorker): void
  pong(worker: LiveWorker): void
  leaving(worker: LiveWorker, hasFailed: boolean): void
  debugged(worker: LiveWorker, isDebugged: boolean): void
  exit(worker: LiveWorker, exit: WorkerExit): void
}

/** Routes what a transport reports about one worker to the part of the pool that it concerns. */
export class Reports implements TaskEvents, ServerEvents {
  readonly #context: PoolContext
  readonly #listener: ReportListener
  readonly #worker: LiveWorker
  readonly #jobs: Workload | undefined

  constructor(
    context: PoolContext,
    listener: ReportListener,
    worker: LiveWorker,
    jobs: Workload | undefined,
  ) {
    this.#context = context
    this.#listener = listener
    this.#worker = worker
    this.#jobs = jobs
  }

  ready(): void {
    if (this.#worker.state === 'starting') this.#listener.ready(this.#worker)
  }

  exit(exit: WorkerExit): void {
    if (this.#worker.state !== 'exited') this.#listener.exit(this.#worker, exit)
  }

  leaving(hasFailed = false): void {
    this.#listener.leaving(this.#worker, hasFailed)
  }

  debugged(isDebugged: boolean): void {
    this.#listener.debugged(this.#worker, isDebugged)
  }

  held(): void {
    this.#worker.hold()
    this.#context.wake()
  }

  released(): void {
    this.#worker.releaseSlot()
    this.#context.wake()
  }

  pong(): void {
    this.#listener.pong(this.#worker)
  }

  message(message: unknown): void {
    this.#context.emit('message', message, this.#worker.view)
  }

  output(stream: 'stdout' | 'stderr', text: string): void {
    const only = this.#jobs?.onlyJob
    const output = only === undefined ? { stream, text } : { stream, text, input: only.input }
    this.#context.emit('output', output, this.#worker.view)
  }

  error(error: unknown): void {
    this.#context.emitError(error, this.#worker.view)
  }

  request(id: number, message: unknown): void {
    this.#worker.receiveRequest(id, message)
  }

  reply(id: number, reply: Reply): void {
    if (!reply.ok) restoreClasses(reply.error, this.#context.settings.errors)
    this.#worker.receiveReply(id, reply)
  }

  started(id: number): void {
    this.#jobs?.started(id)
  }

  result(id: number, value: unknown, duration?: number, size?: number): void {
    this.#jobs?.result(id, value, duration, size)
  }

  failure(id: number, error: unknown, duration?: number, size?: number): void {
    this.#jobs?.failure(id, error, duration, size)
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

  waiting(id: number, isWaiting: boolean): void {
    this.#jobs?.waiting(id, isWaiting)
  }
}
