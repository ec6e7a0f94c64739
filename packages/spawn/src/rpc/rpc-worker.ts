import type { Job, MemoryUse, Reply, TaskEvents, TaskHandle, Traffic } from '@pool/core'
import { exactJson } from './json.js'
import { MalformedResponseDetector } from './malformed-response.js'
import {
  batchIn,
  brokenResponseError,
  errorFrom,
  errorResponse,
  findMessage,
  INVALID_PARAMS,
  INVALID_REQUEST,
  idsOfBrokenResponse,
  isCutOff,
  METHOD_NOT_FOUND,
  type Message,
  notification,
  request,
  response,
} from './messages.js'
import { exactError, idOf, roundingError } from './numbers.js'
import { PendingCalls } from './pending-calls.js'
import { RpcProcess, type WorkerSettings } from './rpc-process.js'
import { gather, type Respond, WorkerRequests } from './worker-requests.js'

/** The ids of the parent's requests have this form, so that they cannot collide with the numeric ids of tasks. */
const REQUEST_ID = /^request-(\d+)$/

/** One worker that speaks JSON-RPC. A payload is the JSON of an input, or '' for none. */
export class RpcWorker implements TaskHandle<string> {
  readonly #process: RpcProcess
  readonly #events: TaskEvents
  readonly #malformedResponses: MalformedResponseDetector
  readonly #calls: PendingCalls
  readonly #workerRequests = new WorkerRequests()
  /** The names of the tasks that the worker has been given. */
  readonly #taskNames = new Set<unknown>()
  /** The processes that the worker had when it first answered, which belong to no task. */
  #ownProcesses: readonly number[] = []
  #hasAnswered = false

  constructor(settings: WorkerSettings, stopTimeout: number, events: TaskEvents) {
    this.#events = events
    this.#malformedResponses = new MalformedResponseDetector(settings.command, events)
    this.#process = new RpcProcess(settings, events, {
      lines: (lines, unfinished) => {
        for (const line of lines) this.#read(line)
        this.#calls.updateBackpressure()
        if (!this.#hasAnswered && this.#calls.size > 0 && this.#calls.isReading)
          this.#malformedResponses.inspect(unfinished)
      },
      ended: (unfinished) => {
        if (unfinished !== '') this.#read(unfinished, true)
        this.#malformedResponses.clear()
        this.#calls.close()
      },
    })
    this.#calls = new PendingCalls(this.#process, { ...settings, stopTimeout }, events)
  }

  get pid(): number | undefined {
    return this.#process.owned.pid
  }

  run(jobs: readonly Job<string>[]): void {
    let text = ''
    for (const job of jobs) {
      this.#calls.add(job)
      this.#taskNames.add(job.name)
      text += request(job.id, job.name, job.payload)
    }
    this.#process.write(text)
    this.#calls.updateBackpressure()
  }

  cancel(id: number): void {
    this.#calls.cancel(id)
  }

  pull(id: number, count: number, bytes: number): void {
    this.#calls.pull(id, count, bytes)
  }

  traffic(): Traffic {
    return this.#process.traffic()
  }

  send(message: unknown): void {
    this.#process.write(notification('rpc.message', `[${exactJson(message, 'message')}]`))
  }

  request(id: number, message: unknown): void {
    this.#process.write(request(`request-${id}`, 'rpc.request', exactJson(message, 'message')))
  }

  reply(number: number, reply: Reply): void {
    this.#workerRequests.answer(number, reply)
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

  setPaused(isPaused: boolean): boolean {
    return this.#process.owned.setPaused(isPaused)
  }

  cpuTime(): number {
    return this.#process.owned.cpuTime()
  }

  hasDescendants(since: number): boolean {
    return this.#process.owned.branches(since).some(({ pid }) => !this.#ownProcesses.includes(pid))
  }

  readonly #respond: Respond = (text) => this.#process.write(`${text}\n`)

  #read(line: string, isUnfinished = false): void {
    if (this.#readBatch(line)) return
    let rest = line
    for (;;) {
      // The worker died in the middle of a write. The task must fail with that exit, not with a parse error.
      if (isUnfinished && isCutOff(rest)) return
      const found = findMessage(rest)
      if (found === undefined) break
      const { message, start, end } = found
      const text = rest.slice(start, end)
      // A message that is part of other text may be a log of the worker's own traffic, and gets no error.
      const isHandled =
        this.#handle(message, text, this.#respond) ||
        (text.trim() === line.trim() && this.#refuse(message, text, this.#respond))
      if (isHandled) {
        this.#process.markLoaded()
        this.#malformedResponses.clear()
      } else if (end === rest.length) {
        this.#stray(`${rest}\n`)
        return
      }
      const stray = rest.slice(0, isHandled ? start : end)
      if (stray.trim() !== '') this.#process.stray(stray)
      rest = rest.slice(end)
      if (rest.trim() === '') return
    }
    const id = idsOfBrokenResponse(rest).find((each) => this.#calls.nameOf(each) !== undefined)
    if (id === undefined) this.#stray(`${rest}\n`)
    else {
      this.#answered()
      this.#calls.reject(id, brokenResponseError(rest), rest.length)
    }
  }

  #stray(text: string): void {
    this.#process.stray(text)
    if (this.#calls.size > 0) this.#malformedResponses.inspect(text)
  }

  #readBatch(line: string): boolean {
    const batch = batchIn(line)
    if (batch === undefined) return false
    const requests = batch.filter(({ message }) => this.#isRequest(message))
    const respond = gather(requests.length, this.#respond)
    const handled = batch.filter(
      ({ message, text }) => this.#handle(message, text, respond) || this.#refuse(message, text, respond),
    )
    if (handled.length === 0) this.#stray(`${line}\n`)
    return true
  }

  /** A worker that prints what it reads repeats the parent's requests, and would not expect an answer to those. */
  #isRequest({ id, method }: Message): boolean {
    return (
      id !== undefined && method !== undefined && !(typeof id === 'number' && this.#taskNames.has(method))
    )
  }

  /** Answers a request that the parent has no method for. Returns false if the message is not a request. */
  #refuse(message: Message, text: string, respond: Respond): boolean {
    if (!this.#isRequest(message)) return false
    const { method } = message
    const [code, why] =
      typeof method === 'string'
        ? [METHOD_NOT_FOUND, `The parent has no method '${method}'. Its onRequest answers 'rpc.request'.`]
        : [INVALID_REQUEST, 'The method of a request must be a string.']
    respond(errorResponse(idOf(message, text), code, why))
    return true
  }

  /** Returns false if the message has an unknown method or belongs to no open call. */
  #handle(message: Message, text: string, respond: Respond): boolean {
    const { id, method, params } = message
    if (method === undefined) return this.#settle(message, text)
    const first = Array.isArray(params) ? params[0] : params
    const rounding = roundingError(message, text)
    if (method === 'rpc.request' && id !== undefined) {
      if (rounding !== undefined)
        respond(errorResponse(idOf(message, text), INVALID_PARAMS, rounding.message))
      else this.#events.request(this.#workerRequests.add(idOf(message, text), respond), first)
      return true
    }
    if (method === 'rpc.progress' || method === 'rpc.item') {
      const { id: callId, value } = (params ?? {}) as { id: number; value?: unknown }
      if (this.#calls.nameOf(callId) === undefined) {
        if (id === undefined) return false
      } else if (rounding !== undefined) this.#calls.failEarly(callId, rounding)
      else if (method === 'rpc.progress') this.#calls.progress(callId, value)
      else this.#calls.item(callId, value, text.length)
    } else if (method === 'rpc.ready') this.#ready()
    else if (method === 'rpc.message' && rounding !== undefined) this.#events.error(rounding)
    else if (method === 'rpc.message') this.#events.message(first)
    else return false
    // These are meant as notifications, but a worker that gives one an id waits for a response.
    if (id !== undefined) respond(response(idOf(message, text), 'null'))
    return true
  }

  #ready(): void {
    this.#noteOwnProcesses()
    this.#process.becomeReady()
  }

  #noteOwnProcesses(): void {
    this.#ownProcesses = this.#process.owned.branches().map(({ pid }) => pid)
  }

  #settle(message: Message, line: string): boolean {
    const { result, error = null } = message
    const requestMatch = typeof message.id === 'string' ? REQUEST_ID.exec(message.id) : null
    if (requestMatch !== null) {
      const failure = error === null ? roundingError(message, line) : errorFrom(exactError(message, line))
      const reply: Reply = failure === undefined ? { ok: true, value: result } : { ok: false, error: failure }
      this.#events.reply(Number(requestMatch[1]), reply)
      return true
    }
    // A worker that could not parse a request answers with a null id. If only one call is open, the error is for
    // that call.
    const isUnparsed = message.id === null && error !== null
    const id = (isUnparsed ? this.#calls.onlyId : undefined) ?? Number(message.id)
    const name = this.#calls.nameOf(id)
    if (name === undefined) return false
    if (!this.#hasAnswered && !this.#calls.isCancelled(id)) this.#noteOwnProcesses()
    this.#answered()
    const failure = error === null ? roundingError(message, line) : errorFrom(exactError(message, line), name)
    if (failure !== undefined) this.#calls.reject(id, failure, line.length)
    else if (result === undefined) this.#calls.reject(id, brokenResponseError(line), line.length)
    else this.#calls.resolve(id, result, line.length)
    return true
  }

  #answered(): void {
    this.#hasAnswered = true
    this.#malformedResponses.clear()
  }
}
