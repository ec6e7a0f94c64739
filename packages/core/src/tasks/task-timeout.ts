import type { Traffic } from '../transport/worker.js'

/** A busy parent costs a task at most one step of its timeout, and can put the timeout off at most this often. */
const STEPS = 8

/**
 * Counts a job's `timeout`. A worker whose pipe is full has to wait for the parent, and that wait is not the task's
 * time. So the timeout is counted in steps, and a step in which the worker may have waited counts no delay.
 */
export class TaskTimeout {
  readonly #step: number
  #left: number
  #countedTo: number
  #lastTraffic: Traffic | undefined

  constructor(timeout: number, time: number, traffic: Traffic | undefined) {
    this.#step = traffic === undefined ? timeout : timeout / STEPS
    this.#left = timeout
    this.#countedTo = time
    this.#lastTraffic = traffic
  }

  /** When the present step ends. */
  get dueAt(): number {
    return this.#countedTo + Math.min(this.#step, this.#left)
  }

  /** Ends the present step of job `id`. Returns whether the time is up. */
  count(id: number, time: number, traffic: Traffic | undefined): boolean {
    const last = this.#lastTraffic
    const hasRead = traffic?.bytesRead !== last?.bytesRead
    // The pipes are served before a step ends, so input that waited during the step may have left by now.
    const hadUnsent = traffic?.hasUnsent || last?.hasUnsent || traffic?.queuedWrites !== last?.queuedWrites
    const step = Math.min(this.#step, this.#left)
    // While the outcome of a finished task is arriving, no time counts.
    if (!hasRead || traffic?.finishing !== id)
      this.#left -= hasRead || hadUnsent ? step : Math.max(time - this.#countedTo, step)
    this.#countedTo = time
    this.#lastTraffic = traffic
    return this.#left <= 0
  }
}
