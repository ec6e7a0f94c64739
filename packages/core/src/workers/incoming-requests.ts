import { AsyncLocalStorage } from 'node:async_hooks'
import type { PoolContext } from '../pool/context.js'
import { invalidOption } from '../support/errors.js'
import { processWide } from '../support/process-wide.js'
import type { PoolWorker, Reply } from '../transport/worker.js'
import type { ParentWait } from './workload.js'

/** A worker's request that `onRequest` has not answered. It may belong to another copy of core. */
export interface OpenRequest {
  readonly worker: PoolWorker
  readonly isOpen: boolean
  /** Counts a task that the handler has submitted. Returns the function to call when that task settles. */
  addTask(): () => void
}

interface Asker {
  readonly view: PoolWorker
  reply(id: number, reply: Reply): void
  /** The worker has begun to wait on the parent, or waits in another way. */
  waitChanged(): void
}

const shared = processWide('requests@1', () => ({ context: new AsyncLocalStorage<OpenRequest>() }))

/** The request in whose handler the present code runs, as the async context shows. */
export function currentRequest(): OpenRequest | undefined {
  const request = shared.context.getStore()
  return request?.isOpen ? request : undefined
}

class Request implements OpenRequest, ParentWait {
  readonly worker: PoolWorker
  readonly since: number
  readonly openedAt: number
  readonly #open: ReadonlySet<Request>
  readonly #asker: Asker
  #tasks = 0

  constructor(asker: Asker, open: ReadonlySet<Request>, time: number) {
    this.worker = asker.view
    this.since = this.openedAt = time
    this.#open = open
    this.#asker = asker
  }

  get isOpen(): boolean {
    return this.#open.has(this)
  }

  get on(): ParentWait['on'] {
    return this.#tasks > 0 ? 'task' : 'request'
  }

  addTask(): () => void {
    if (this.#tasks++ === 0) this.#asker.waitChanged()
    return () => {
      if (--this.#tasks === 0) this.#asker.waitChanged()
    }
  }
}

function refuse(): never {
  throw invalidOption("The pool cannot answer worker.request: give createPool an 'onRequest' function.")
}

/** Answers one worker's requests with the pool's `onRequest`. */
export class IncomingRequests {
  readonly #context: PoolContext
  readonly #asker: Asker
  readonly #open = new Set<Request>()

  constructor(context: PoolContext, asker: Asker) {
    this.#context = context
    this.#asker = asker
  }

  get waits(): ReadonlySet<ParentWait> {
    return this.#open
  }

  handle(id: number, message: unknown): void {
    const { settings, clock } = this.#context
    const request = new Request(this.#asker, this.#open, clock.now())
    const succeed = (value: unknown): void => this.#answer(id, request, { ok: true, value })
    const fail = (error: unknown): void => this.#answer(id, request, { ok: false, error })
    this.#open.add(request)
    try {
      const answer = shared.context.run(request, settings.onRequest ?? refuse, message, request.worker)
      if (typeof (answer as PromiseLike<unknown> | undefined)?.then !== 'function') succeed(answer)
      else {
        Promise.resolve(answer).then(succeed, fail)
        this.#asker.waitChanged()
      }
    } catch (error) {
      fail(error)
    }
  }

  /** The worker has exited, so no answer is awaited. */
  clear(): void {
    this.#open.clear()
  }

  #answer(id: number, request: Request, reply: Reply): void {
    if (!this.#open.delete(request)) return
    try {
      this.#asker.reply(id, reply)
    } catch (error) {
      this.#asker.reply(id, { ok: false, error })
    }
  }
}
