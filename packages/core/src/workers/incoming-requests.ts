import { AsyncLocalStorage } from 'node:async_hooks'
import type { PoolContext } from '../pool/context.js'
import { invalidOption } from '../support/errors.js'
import { type Linked, List } from '../support/list.js'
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

class Request implements OpenRequest, ParentWait, Linked<Request> {
  previous: Request | undefined = undefined
  next: Request | undefined = undefined
  readonly id: number
  readonly worker: PoolWorker
  readonly since: number
  readonly openedAt: number
  readonly #asker: Asker
  #isOpen = true
  #tasks = 0

  constructor(id: number, asker: Asker, time: number) {
    this.id = id
    this.worker = asker.view
    this.since = this.openedAt = time
    this.#asker = asker
  }

  get isOpen(): boolean {
    return this.#isOpen
  }

  get on(): ParentWait['on'] {
    return this.#tasks > 0 ? 'task' : 'request'
  }

  close(): void {
    this.#isOpen = false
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
  readonly #open = new List<Request>()

  constructor(context: PoolContext, asker: Asker) {
    this.#context = context
    this.#asker = asker
  }

  get size(): number {
    return this.#open.size
  }

  waits(): ParentWait[] {
    return this.#open.toArray()
  }

  handle(id: number, message: unknown): void {
    const { settings, clock } = this.#context
    const request = new Request(id, this.#asker, clock.now())
    this.#open.insertAfter(this.#open.last, request)
    try {
      const answer = shared.context.run(request, settings.onRequest ?? refuse, message, request.worker)
      if (typeof (answer as PromiseLike<unknown> | undefined)?.then === 'function')
        this.#await(request, answer)
      else this.#answer(request, { ok: true, value: answer })
    } catch (error) {
      this.#answer(request, { ok: false, error })
    }
  }

  /** The worker has exited, so no answer is awaited. */
  clear(): void {
    for (const request of this.#open.toArray()) this.#close(request)
  }

  #await(request: Request, answer: unknown): void {
    Promise.resolve(answer).then(
      (value) => this.#answer(request, { ok: true, value }),
      (error) => this.#answer(request, { ok: false, error }),
    )
    this.#asker.waitChanged()
  }

  #close(request: Request): void {
    request.close()
    this.#open.remove(request)
  }

  #answer(request: Request, reply: Reply): void {
    if (!request.isOpen) return
    this.#close(request)
    try {
      this.#asker.reply(request.id, reply)
    } catch (error) {
      this.#asker.reply(request.id, { ok: false, error })
    }
  }
}
