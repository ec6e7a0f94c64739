import { checkOptions, is } from '../support/check.js'
import { Alarm, now } from '../support/clock.js'
import { type Deferred, deferred } from '../support/deferred.js'
import { invalidOption, PoolError } from '../support/errors.js'
import type { Reply, RequestOptions } from '../transport/worker.js'

interface OpenRequest extends Deferred<unknown> {
  readonly timeout: number
  readonly deadline: number
}

const requestRules = { timeout: is.timeout }

/** The parent's open requests to one worker. */
export class Conversation {
  readonly #open = new Map<number, OpenRequest>()
  readonly #alarm = new Alarm((time) => this.#expire(time))
  readonly #changed: () => void
  #lastId = 0

  /** `changed` is called when the first request opens and when the last one ends. */
  constructor(changed: () => void) {
    this.#changed = changed
  }

  get isOpen(): boolean {
    return this.#open.size > 0
  }

  ask(deliver: (id: number) => void, options: RequestOptions | undefined): Promise<unknown> {
    const request = deferred<unknown>()
    try {
      checkOptions('request', options, requestRules)
      this.#lastId = (this.#lastId % 2 ** 30) + 1
      deliver(this.#lastId)
    } catch (error) {
      request.reject(error)
      return request.promise
    }
    const timeout = options?.timeout ?? Number.POSITIVE_INFINITY
    const deadline = options?.timeout === undefined ? timeout : now() + timeout
    const { promise, resolve, reject } = request
    this.#open.set(this.#lastId, { promise, resolve, reject, timeout, deadline })
    this.#alarm.set(deadline)
    if (this.#open.size === 1) this.#changed()
    return promise
  }

  answered(id: number, reply: Reply): void {
    const request = this.#open.get(id)
    if (request === undefined) return
    this.#open.delete(id)
    if (reply.ok) request.resolve(reply.value)
    else request.reject(reply.error)
    if (this.#open.size === 0) this.#changed()
  }

  end(error: () => unknown): void {
    this.#alarm.clear()
    for (const id of this.#open.keys()) this.answered(id, { ok: false, error: error() })
  }

  #expire(time: number): void {
    for (const [id, { timeout, deadline }] of this.#open) {
      if (deadline > time) {
        this.#alarm.set(deadline)
        continue
      }
      const error = new PoolError(
        'ERR_POOL_TIMEOUT',
        `The worker did not answer a request within ${timeout} ms.`,
      )
      this.answered(id, { ok: false, error })
    }
  }
}

export function cannotCarry(what: string): PoolError {
  return invalidOption(`This pool's transport does not carry ${what} to workers.`)
}
