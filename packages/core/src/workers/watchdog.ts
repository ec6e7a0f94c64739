import type { Settings } from '../pool/settings.js'
import { inMegabytes } from '../support/bytes.js'
import { Alarm } from '../support/clock.js'
import type { Transport } from '../transport/transport.js'
import type { Worker } from './worker.js'

const NEVER = Number.POSITIVE_INFINITY
const BUSY_SAMPLE = 40
const SERVER_SAMPLE = 250
const IDLE_SAMPLE = 1_000
/** Weighing after every one of many tiny tasks would cost more than they do. */
const BETWEEN_TASKS = 2
const PINGS = 4

export interface Watched {
  readonly settings: Settings
  readonly workers: readonly Worker[]
  wake(): void
}

/** Samples what workers do not report: their memory, and whether their event loop turns. */
export class Watchdog {
  readonly #pool: Watched
  readonly #serves: boolean
  readonly #heartbeatTimeout: number
  readonly #samples: boolean
  readonly #sampleAlarm = new Alarm((time) => this.#sample(time))
  readonly #pingAlarm = new Alarm((time) => this.#ping(time))
  #lastWeighing = Number.NEGATIVE_INFINITY

  constructor(pool: Watched, transport: Transport) {
    const { maxRss, recycle } = pool.settings
    this.#pool = pool
    this.#serves = transport.takes === 'none'
    this.#heartbeatTimeout = (transport.takes === 'none' && transport.heartbeatTimeout) || NEVER
    this.#samples = maxRss !== NEVER || recycle.rss !== NEVER
  }

  /** Keeps the checks going while there are workers. */
  arm(time: number): void {
    const { workers } = this.#pool
    if (workers.length === 0) return
    this.#pingAlarm.set(time + this.#heartbeatTimeout / PINGS)
    if (!this.#samples) return
    const busy = workers.some((worker) => worker.running > 0 || worker.state !== 'ready')
    this.#sampleAlarm.set(time + (this.#serves ? SERVER_SAMPLE : busy ? BUSY_SAMPLE : IDLE_SAMPLE))
  }

  /** Marks the workers that have outgrown `recycle.rss` since their last task, before they get another. */
  weighBetweenTasks(time: number): void {
    if (this.#pool.settings.recycle.rss === NEVER) return
    const lately = time - this.#lastWeighing < BETWEEN_TASKS
    for (const worker of this.#pool.workers) {
      if (worker.finished === worker.weighedAfter || (lately && worker.running > 0)) continue
      this.#lastWeighing = time
      worker.weighedAfter = worker.finished
      this.#markIfHeavy(worker, worker.view.rss, time)
    }
  }

  #markIfHeavy(worker: Worker, rss: number, time: number): void {
    if (rss > this.#pool.settings.recycle.rss) worker.recycleAt = Math.min(worker.recycleAt, time)
  }

  #sample(time: number): void {
    const { maxRss } = this.#pool.settings
    for (const worker of this.#pool.workers) {
      const { rss } = worker.view
      if (rss > maxRss) {
        const what = `grew to ${inMegabytes(rss)}, past maxRss (${inMegabytes(maxRss)}), and was killed.`
        worker.kill({ code: 'ERR_POOL_OUT_OF_MEMORY', what })
      } else if (worker.state === 'ready' && (this.#serves || worker.finished > 0)) {
        this.#markIfHeavy(worker, rss, time)
      }
    }
    this.#pool.wake()
  }

  // Pings are counted, not timed, so that a parent that was itself suspended blames nobody.
  #ping(time: number): void {
    for (const worker of this.#pool.workers) {
      if (worker.state !== 'ready') continue
      if (worker.missedPings++ < PINGS) worker.handle.ping?.()
      else {
        const what = `did not answer for ${this.#heartbeatTimeout} ms, so its event loop is stuck; it was killed.`
        worker.kill({ code: 'ERR_POOL_TIMEOUT', what })
      }
    }
    this.arm(time)
  }
}
