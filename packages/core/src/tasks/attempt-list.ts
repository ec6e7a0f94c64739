import { List } from '../support/list.js'
import type { Attempt } from './attempt.js'

/** A worker's jobs in the order that it got them, which is the order of their ids. */
export class AttemptList extends List<Attempt> {
  /** A worker that runs one job at a time reports on the first in the list, so it needs no map. */
  readonly #byId: Map<number, Attempt> | undefined

  constructor(concurrency: number) {
    super()
    this.#byId = concurrency > 1 ? new Map() : undefined
  }

  append(job: Attempt): void {
    this.insertAfter(this.last, job)
    this.#byId?.set(job.id, job)
  }

  override remove(job: Attempt): void {
    super.remove(job)
    this.#byId?.delete(job.id)
  }

  find(id: number): Attempt | undefined {
    if (this.#byId !== undefined) return this.#byId.get(id)
    let job = this.first
    while (job !== undefined && job.id < id) job = job.next
    return job?.id === id ? job : undefined
  }
}
