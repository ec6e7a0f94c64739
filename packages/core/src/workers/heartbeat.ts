import type { PoolContext } from '../pool/context.js'
import { Alarm, NEVER } from '../support/alarm.js'
import type { Worker } from './worker.js'
import type { Workers } from './worker-set.js'

/**
 * Missed pings are counted and not timed, so a parent that was itself suspended blames no worker. With four pings
 * per timeout, a stuck worker is killed at most a quarter of the timeout late.
 */
const PINGS = 4

/** Kills workers whose event loop has not answered a ping for `timeout`. */
export class Heartbeat {
  readonly #workers: Workers
  readonly #timeout: number
  readonly #alarm: Alarm
  readonly #missed = new WeakMap<Worker, number>()

  constructor({ clock }: PoolContext, workers: Workers, timeout: number) {
    this.#workers = workers
    this.#timeout = timeout
    this.#alarm = new Alarm(clock, (time) => this.#ping(time))
  }

  /** Keeps the pings going while there are workers. */
  update(time: number): void {
    if (this.#workers.all.length > 0) this.#alarm.set(time + this.#timeout / PINGS)
  }

  pong(worker: Worker): void {
    this.#missed.delete(worker)
  }

  #ping(time: number): void {
    for (const worker of this.#workers.all) {
      if (worker.state !== 'ready') continue
      if (worker.debuggedUntil === NEVER) this.#missed.delete(worker)
      const missed = this.#missed.get(worker) ?? 0
      this.#missed.set(worker, missed + 1)
      if (missed < PINGS) worker.channel.ping?.()
      else {
        const what = `did not answer for ${this.#timeout} ms, so its event loop is stuck; it was killed.`
        this.#workers.kill(worker, { code: 'ERR_POOL_TIMEOUT', what })
      }
    }
    this.update(time)
  }
}
