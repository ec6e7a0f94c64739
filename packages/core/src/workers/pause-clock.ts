import { NEVER } from '../support/alarm.js'

/** A worker's own time, which stands still while the worker is paused. Its timeouts are counted in this time. */
export class PauseClock {
  #pausedAt = NEVER
  #pausedFor = 0

  pause(time: number): void {
    this.#pausedAt = Math.min(this.#pausedAt, time)
  }

  resume(time: number): void {
    this.#pausedFor += Math.max(time - this.#pausedAt, 0)
    this.#pausedAt = NEVER
  }

  fromPoolTime(time: number): number {
    return Math.min(time, this.#pausedAt) - this.#pausedFor
  }

  /** Infinity while the worker is paused. */
  toPoolTime(own: number): number {
    return this.#pausedAt === NEVER ? own + this.#pausedFor : NEVER
  }
}

export type WorkerTime = Pick<PauseClock, 'fromPoolTime' | 'toPoolTime'>
