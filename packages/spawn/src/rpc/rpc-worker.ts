import type { Job, MemoryUse, Reply, TaskEvents, TaskHandle } from '@pool/core'
import { defer } from '../process/defer.js'
import { ItemQueue } from '../process/item-queue.js'
import { exactJson } from './json.js'
import {
  brokenResponseError,
  errorFrom,
  errorResponse,
  findMessage,
  idsOfBrokenResponse,
  isCutOff,
  type Message,
  notification,
  request,
  response,
} from './messages.js'
import { NearMiss } from './near-miss.js'
import { RpcProcess, type WorkerSettings } from './rpc-process.js'

interface Call {
  readonly name: string
  readonly stream: ItemQueue | undefined
  /** Defined once it has sent an item. They are kept only for `run`, which resolves with them. */
  items: unknown[] | undefined
}

/** The parent's own requests have ids of this form, apart from the tasks' numbers. */
const REQUEST_ID = /^request-(\d+)$/

/** One worker that speaks JSON-RPC. A payload is the JSON of an input, or '' for none. */
export class RpcWorker implements TaskHandle<string> {
  readonly #process: RpcProcess
  readonly #events: TaskEvents
  readonly #nearMiss: NearMiss
  readonly #calls = new Map<number, Call>()
  /** A stream stays here after its response, until its consumer has had every item. */
  readonly #streams = new Map<number, ItemQueue>()
  /** The ids that the worker gave its open requests, by the numbers that the pool knows them by. */
  readonly #asked = new Map<number, unknown>()
  #lastAsked = 0
  #isReading = true
  #hasAnswered = false

  constructor(settings: WorkerSettings, events: TaskEvents) {
    this.#events = events
    this.#nearMiss = new NearMiss(settings.command, events)
    this.#process = new RpcProcess(settings, events, {
      lines: (lines, unfinished) => {
        for (const line of lines) this.#read(line)
        this.#regulate()
        if (!this.#hasAnswered && this.#calls.size > 0 && this.#isReading) this.#nearMiss.consider(unfinished)
      },
      // What it sent before it died is still good, and the exit cannot wait for the consumers.
      ended: (unfinished) => {
        if (unfinished !== '') this.#read(unfinished, true)
        this.#nearMiss.clear()
        for (const stream of this.#streams.values()) stream.pull(Number.POSITIVE_INFINITY)
      },
    })
  }

  get pid(): number | undefined {
    return this.#process.owned.pid
  }

  run(jobs: readonly Job<string>[]): void {
    let text = ''
    for (const job of jobs) {
      const { id, name, payload } = job
      const stream = job.credit > 0 ? new ItemQueue(job, this.#events) : undefined
      if (stream !== undefined) this.#streams.set(id, stream)
      this.#calls.set(id, { name, stream, items: undefined })
      text += request(id, name, payload)
    }
    this.#process.write(text)
    this.#regulate()
  }

  cancel(id: number): void {
    if (this.#calls.has(id)) this.#process.write(notification('rpc.cancel', `{"id":${id}}`))
    // Not at once, as the pool is in the middle of a call.
    defer(() => this.pull(id, Number.POSITIVE_INFINITY))
  }

  pull(id: number, count: number): void {
    this.#streams.get(id)?.pull(count)
    this.#regulate()
  }

  send(message: unknown): void {
    this.#process.write(notification('rpc.message', `[${exactJson(message, 'message')}]`))
  }

  request(id: number, message: unknown): void {
    this.#process.write(request(`request-${id}`, 'rpc.request', exactJson(message, 'message')))
  }

  reply(number: number, reply: Reply): void {
    const id = this.#asked.get(number)
    this.#process.write(
      reply.ok ? response(id, exactJson(reply.value ?? null, 'answer')) : errorResponse(id, reply.error),
    )
    this.#asked.delete(number)
  }

  stop(): void {
    this.#process.stop()
  }

  kill(): void {
    this.#process.kill()
  }

  memory(): MemoryUse {
    return this.#process.owned.memory()
  }

  hasDescendants(): boolean {
    return this.#process.owned.hasDescendants()
  }

  /** All calls share one pipe, so it is left unread only while every one of them is ahead of its consumer. */
  #regulate(): void {
    let isReading = this.#calls.size === 0
    for (const { stream } of this.#calls.values()) {
      isReading = stream?.hasRoom ?? true
      if (isReading) break
    }
    if (isReading && this.#isReading) return
    this.#isReading = isReading
    this.#process.setReading(isReading)
  }

  #read(line: string, isUnfinished = false): void {
    let rest = line
    for (;;) {
      // The worker died in the middle of a write, and its exit is what the task is to hear of.
      if (isUnfinished && isCutOff(rest)) return
      const found = findMessage(rest)
      if (found === undefined) break
      const { message, start, end } = found
      const isHandled = this.#handle(message, rest.slice(start, end))
      if (isHandled) {
        this.#process.acquit()
        this.#nearMiss.clear()
      } else if (end === rest.length) {
        this.#stray(`${rest}\n`)
        return
      }
      const stray = rest.slice(0, isHandled ? start : end)
      if (stray.trim() !== '') this.#process.stray(stray)
      rest = rest.slice(end)
      if (rest.trim() === '') return
    }
    const id = idsOfBrokenResponse(rest).find((each) => this.#calls.has(each))
    if (id === undefined) this.#stray(`${rest}\n`)
    else this.#fail(id, brokenResponseError(rest))
  }

  #stray(text: string): void {
    this.#process.stray(text)
    if (this.#calls.size > 0) this.#nearMiss.consider(text)
  }

  /** Returns whether the message meant anything. */
  #handle(message: Message, line: string): boolean {
    const { id, method, params } = message
    if (method === undefined) return this.#settle(message, line)
    if (method === 'rpc.progress' || method === 'rpc.item') {
      const { id: callId, value } = (params ?? {}) as { id: number; value?: unknown }
      const call = this.#calls.get(callId)
      if (call === undefined) return false
      if (method === 'rpc.progress') this.#events.progress(callId, value)
      else takeItem(call, value, line.length)
      return true
    }
    const first = Array.isArray(params) ? params[0] : params
    if (method === 'rpc.ready') this.#process.becomeReady()
    else if (method === 'rpc.message') this.#events.message(first)
    else if (method === 'rpc.request' && id !== undefined) {
      this.#asked.set(++this.#lastAsked, id)
      this.#events.request(this.#lastAsked, first)
    } else return false
    return true
  }

  #settle(message: Message, line: string): boolean {
    const { result, error = null } = message
    const asked = typeof message.id === 'string' ? REQUEST_ID.exec(message.id) : null
    if (asked !== null) {
      const reply: Reply =
        error === null ? { ok: true, value: result } : { ok: false, error: errorFrom(error) }
      this.#events.reply(Number(asked[1]), reply)
      return true
    }
    // A worker that could not parse a request answers with a null id. With one call open, it is that one.
    const isUnparsed = message.id === null && error !== null && this.#calls.size === 1
    const id = isUnparsed ? (this.#calls.keys().next().value as number) : Number(message.id)
    const call = this.#calls.get(id)
    if (call === undefined) return false
    if (error !== null) this.#fail(id, errorFrom(error, call.name))
    else if (result === undefined) this.#fail(id, brokenResponseError(line))
    else {
      if (call.items === undefined && result !== null) call.stream?.push(result, line.length)
      this.#end(id, () => this.#events.result(id, result ?? call.items ?? null))
    }
    return true
  }

  #fail(id: number, error: Error): void {
    this.#end(id, () => this.#events.failure(id, error))
  }

  #end(id: number, report: () => void): void {
    const stream = this.#calls.get(id)?.stream
    this.#calls.delete(id)
    this.#hasAnswered = true
    this.#nearMiss.clear()
    if (stream === undefined) {
      report()
      return
    }
    stream.after(() => {
      this.#streams.delete(id)
      report()
    })
  }
}

function takeItem(call: Call, value: unknown, size: number): void {
  call.items ??= []
  if (call.stream === undefined) call.items.push(value)
  else call.stream.push(value, size)
}
