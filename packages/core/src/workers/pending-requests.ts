import type { PoolContext } from '../pool/context.js'
import { Alarm, NEVER } from '../support/alarm.js'
import { checkOptions, is } from '../support/check.js'
import { PoolError } from '../support/errors.js'
import type { Reply, RequestOptions } from '../transport/worker.js'
import type { WorkerTime } from './pause-clock.js'

interface PendingRequest extends PromiseWithResolvers<unknown> {
  readonly timeout: number
  /** In the worker's time. */
  readonly deadline: number
}

const requestRules = { timeout: is.timeout }

/** The parent's unanswered requests to one worker. They hold the process open, so the pool is woken for them. */
export class PendingRequests {
  readonly #context: PoolContext
  readonly #open = new Map<number, PendingRequest>()
  readonly #time: WorkerTime
  readonly #alarm: Alarm
  #lastId = 0

  constructor(context: PoolContext, time: WorkerTime) {
    this.#time = time
    this.#context = context
    this.#alarm = new Alarm(context.clock, (time) => this.#expire(time))
  }

  get size(): number {
    return this.#open.size
  }

  send(deliver: (id: number) => void, options: RequestOptions | undefined): Promise<unknown> {
    const { promise, resolve, reject } = Promise.withResolvers<unknown>()
    try {
      checkOptions('request', options, requestRules)
      this.#lastId = (this.#lastId % 2 ** 30) + 1
      deliver(this.#lastId)
    } catch (error) {
      reject(error)
      return promise
    }
    const { clock, wake } = this.#context
    const timeout = options?.timeout ?? NEVER
    const deadline = timeout === NEVER ? NEVER : this.#time.fromPoolTime(clock.now()) + timeout
    this.#open.set(this.#lastId, { promise, resolve, reject, timeout, deadline })
    this.#alarm.set(this.#time.toPoolTime(deadline))
    if (this.#open.size === 1) wake()
    return promise
  }

  settle(id: number, reply: Reply): void {
    const request = this.#open.get(id)
    if (request === undefined) return
    this.#open.delete(id)
    if (reply.ok) request.resolve(reply.value)
    else request.reject(reply.error)
    if (this.#open.size === 0) this.#context.wake()
  }

  workerResumed(): void {
    for (const { deadline } of this.#open.values()) this.#alarm.set(this.#time.toPoolTime(deadline))
  }

  rejectAll(error: () => unknown): void {
    this.#alarm.clear()
    for (const id of this.#open.keys()) this.settle(id, { ok: false, error: error() })
  }

  #expire(time: number): void {
    for (const [id, { timeout, deadline }] of this.#open) {
      const dueAt = this.#time.toPoolTime(deadline)
      if (dueAt > time) {
        this.#alarm.set(dueAt)
        continue
      }
      const message = `The worker did not answer a request within ${timeout} ms.`
      this.settle(id, { ok: false, error: new PoolError('ERR_POOL_TIMEOUT', message) })
    }
  }
}
