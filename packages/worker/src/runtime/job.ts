import type { TaskContext } from '../api.js'
import { Frame, type JobTerms } from '../wire/frame.js'
import { capture } from '../wire/values.js'
import type { ItemBatch } from './item-batch.js'
import type { ParentLink } from './parent-link.js'

/** One attempt at a task, in the worker. */
export class Job {
  readonly link: ParentLink
  readonly id: number
  readonly terms: JobTerms
  input: unknown
  startedAt = 0
  /** Items that its stream may still send. */
  credit: number
  /** Set once its stream has begun. */
  items: ItemBatch | undefined = undefined
  /** Wakes a stream that waits for credit. */
  resume: (() => void) | undefined = undefined
  cancellation: { readonly reason: unknown } | undefined = undefined
  isOver = false
  #controller: AbortController | undefined = undefined

  constructor(link: ParentLink, id: number, terms: JobTerms, input: unknown) {
    this.link = link
    this.id = id
    this.terms = terms
    this.input = input
    this.credit = terms[2]
  }

  /** Made on demand: an AbortController costs more than a small task. */
  get signal(): AbortSignal {
    if (this.#controller === undefined) {
      this.#controller = new AbortController()
      if (this.cancellation !== undefined) this.#controller.abort(this.cancellation.reason)
    }
    return this.#controller.signal
  }

  cancel(reason: unknown): void {
    this.cancellation = { reason }
    this.#controller?.abort(reason)
    this.resume?.()
  }

  progress(value: unknown): void {
    if (this.isOver || this.cancellation !== undefined) return
    this.items?.flush()
    this.link.send(Frame.Progress, this.id, 0, capture(value, 'progress', true))
  }
}

/** What a task sees of its job. */
export class Context implements TaskContext {
  readonly attempt: number
  readonly #job: Job

  constructor(job: Job) {
    this.attempt = job.terms[1]
    this.#job = job
  }

  get signal(): AbortSignal {
    return this.#job.signal
  }

  get progress(): (value: unknown) => void {
    return (value) => this.#job.progress(value)
  }
}
