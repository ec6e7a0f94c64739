import type { ChildProcess } from 'node:child_process'
import type { TaskContext } from '../api.js'
import { Frame, type JobTerms } from '../wire/frame.js'
import { capture } from '../wire/values.js'
import { ItemStream } from './item-stream.js'
import type { ParentChannel } from './parent-channel.js'

/** The fields of `JobTerms`, by name. Consecutive jobs share one object. */
export interface JobOptions {
  readonly name: string
  readonly attempt: number
  readonly credit: number
  readonly byteCredit: number
  readonly startBy: number
  readonly haltOnFailure: boolean
}

export function jobOptions([
  name,
  attempt,
  credit,
  byteCredit,
  startBy,
  haltOnFailure,
]: JobTerms): JobOptions {
  return { name, attempt, credit, byteCredit, startBy, haltOnFailure }
}

/** One attempt at a task, in the worker. */
export class Job {
  readonly channel: ParentChannel
  readonly id: number
  readonly options: JobOptions
  input: unknown
  /** Whether the input is the array of arguments of a call through `proxy()`. */
  readonly isPositional: boolean
  startedAt = 0
  /** Undefined if the caller wants one result and not a stream. */
  readonly stream: ItemStream | undefined
  /** `children` are the worker's child processes at the time. */
  cancellation: { readonly reason: unknown; readonly children: readonly ChildProcess[] } | undefined =
    undefined
  isOver = false
  #controller: AbortController | undefined = undefined

  constructor(
    channel: ParentChannel,
    id: number,
    options: JobOptions,
    input: unknown,
    isPositional: boolean,
  ) {
    this.channel = channel
    this.id = id
    this.options = options
    this.input = input
    this.isPositional = isPositional
    this.stream = options.credit > 0 ? new ItemStream(channel, id, options) : undefined
  }

  /** Created on first use, because an AbortController costs more than a small task. */
  get signal(): AbortSignal {
    if (this.#controller === undefined) {
      this.#controller = new AbortController()
      if (this.cancellation !== undefined) this.#controller.abort(this.cancellation.reason)
    }
    return this.#controller.signal
  }

  cancel(reason: unknown, children: readonly ChildProcess[]): void {
    this.cancellation = { reason, children }
    this.#controller?.abort(reason)
    this.stream?.wake()
  }

  progress(value: unknown): void {
    if (this.isOver || this.cancellation !== undefined) return
    this.stream?.flush()
    this.channel.send(Frame.Progress, this.id, 0, capture(value, 'progress', true))
  }
}

/** What a task sees of its job. */
export class Context implements TaskContext {
  readonly attempt: number
  readonly #job: Job

  constructor(job: Job) {
    this.attempt = job.options.attempt
    this.#job = job
  }

  get signal(): AbortSignal {
    return this.#job.signal
  }

  get progress(): (value: unknown) => void {
    return (value) => this.#job.progress(value)
  }

  /** A function such as `add(a, b)` gets the context as `b`, and would return nonsense without an error. */
  [Symbol.toPrimitive](): never {
    const { name } = this.#job.options
    throw new TypeError(
      `Task '${name}' used its second parameter as a number or as text, but that parameter is the task's context. ` +
        `Call it as pool.proxy().${name}(a, b), or give it one input, such as an object.`,
    )
  }
}
