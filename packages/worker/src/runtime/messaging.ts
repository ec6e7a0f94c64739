import type { EventEmitter } from 'node:events'
import { Frame, Outcome } from '../wire/frame.js'
import { capture, captureThrown } from '../wire/values.js'
import { WireError } from '../wire/wire-error.js'
import { clearTimeout, MAX_TIMER_DELAY, nextTick, setTimeout } from './clock.js'
import type { ParentChannel } from './parent-channel.js'

/** Ids wrap around here, because a frame's header holds an int32. */
const MAX_REQUEST_ID = 2 ** 31 - 1

type Handler = (message: never) => unknown

/** A worker's messages and requests, in both directions. */
export class Messaging {
  readonly #channel: ParentChannel
  readonly #emitter: EventEmitter
  /** Messages and requests that arrived before the module listened for them. Undefined once the module has loaded. */
  #early:
    | { messages: [message: unknown, handle: unknown][]; requests: [id: number, message: unknown][] }
    | undefined = {
    messages: [],
    requests: [],
  }
  #handler: Handler | undefined
  readonly #pendingRequests = new Map<number, (outcome: Outcome, value: unknown) => void>()
  #lastId = 0

  constructor(channel: ParentChannel, emitter: EventEmitter) {
    this.#emitter = emitter
    this.#channel = channel
    emitter.on('newListener', (name) => {
      if (name === 'message') nextTick(() => this.#deliverEarlyMessages())
    })
  }

  /** Ends the buffering. Afterwards a message with no listener is dropped, and a request with no handler fails. */
  open(): void {
    this.#deliverEarlyMessages()
    this.#answerEarlyRequests()
    this.#early = undefined
  }

  send(message: unknown): void {
    this.#channel.send(Frame.Message, 0, 0, capture(message, 'message', true))
  }

  request(message: unknown, timeout = Number.POSITIVE_INFINITY): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (typeof timeout !== 'number' || !(timeout > 0)) {
        throw new TypeError("Option 'timeout' of worker.request must be a number of milliseconds above 0.")
      }
      const id = (this.#lastId % MAX_REQUEST_ID) + 1
      this.#lastId = id
      this.#channel.send(Frame.Request, id, 0, capture(message, 'request', true))
      const expire = (): void => {
        this.#pendingRequests.delete(id)
        reject(new WireError('ERR_POOL_TIMEOUT', `The parent did not answer a request within ${timeout} ms.`))
      }
      const timer = timeout > MAX_TIMER_DELAY ? undefined : setTimeout(expire, timeout)
      this.#pendingRequests.set(id, (outcome, value) => {
        clearTimeout(timer)
        this.#pendingRequests.delete(id)
        if (outcome === Outcome.Value) resolve(value)
        else reject(value)
      })
    })
  }

  onRequest(handler: Handler): void {
    this.#handler = handler
    nextTick(() => this.#answerEarlyRequests())
  }

  receive(type: Frame, id: number, detail: number, value: unknown): void {
    const early = this.#early
    if (type === Frame.Reply) this.#pendingRequests.get(id)?.(detail, value)
    else if (type === Frame.Request) {
      if (early !== undefined && this.#handler === undefined) early.requests.push([id, value])
      else void this.#answer(id, value)
    } else this.deliver(value)
  }

  deliver(message: unknown, handle?: unknown): void {
    if (this.#early !== undefined && this.#emitter.listenerCount('message') === 0)
      this.#early.messages.push([message, handle])
    else emitMessage(message, handle, this.#emitter)
  }

  #deliverEarlyMessages(): void {
    for (const [message, handle] of this.#early?.messages.splice(0) ?? [])
      emitMessage(message, handle, this.#emitter)
  }

  #answerEarlyRequests(): void {
    for (const [id, message] of this.#early?.requests.splice(0) ?? []) void this.#answer(id, message)
  }

  async #answer(id: number, message: unknown): Promise<void> {
    try {
      if (this.#handler === undefined)
        throw new Error('The worker answers no requests: call worker.onRequest in it.')
      const answer = await this.#handler(message as never)
      this.#channel.send(Frame.Reply, id, Outcome.Value, capture(answer, 'answer', true))
    } catch (error) {
      this.#channel.send(Frame.Reply, id, ...captureThrown(error))
    }
  }
}

/**
 * If a listener throws, the error is rethrown on the next tick. The error is then uncaught, as usual, and the other
 * frames of the same read are still delivered.
 */
export function emitMessage(message: unknown, handle?: unknown, emitter: EventEmitter = process): void {
  try {
    emitter.emit('message', message, handle)
  } catch (error) {
    nextTick(() => {
      throw error
    })
  }
}
