import type { PoolContext } from '../pool/context.js'
import { Alarm, NEVER } from '../support/alarm.js'
import { inMegabytes } from '../support/bytes.js'
import type { Worker } from './worker.js'
import type { Workers } from './worker-set.js'

// The system sends no event when a process grows, so memory is sampled. A task can take a gigabyte in a second.
const SAMPLE_WHILE_BUSY = 40
/** A server or an idle worker grows slowly, and an idle pool should use next to no CPU. */
const SAMPLE_AT_REST = 250
/** A sample costs more than a tiny task, so a worker in a burst is sampled at most this often. */
const SAMPLE_IN_BURST = 2
/** Ages are shortened by up to this share, so that workers which started together do not restart together. */
const AGE_JITTER = 0.1

interface Wear {
  recycleAt: number
  /** The tasks that the worker had finished when it was last sampled. */
  sampledAfter: number
}

/** Applies `maxRss`, and says when a worker is due to be recycled for its age or its memory. */
export class Health {
  readonly #context: PoolContext
  readonly #workers: Workers
  readonly #alarm: Alarm
  readonly #wear = new WeakMap<Worker, Wear>()
  /** Whether a worker's memory says enough to recycle it. */
  readonly #isUsed: (worker: Worker) => boolean
  #sampledAt = Number.NEGATIVE_INFINITY

  constructor(context: PoolContext, workers: Workers, isUsed: (worker: Worker) => boolean) {
    this.#context = context
    this.#workers = workers
    this.#isUsed = isUsed
    this.#alarm = new Alarm(context.clock, (time) => this.#sampleAll(time))
  }

  /** When a ready worker is due to be recycled. */
  recycleAt(worker: Worker): number {
    const { age, rss } = this.#context.settings.recycle
    return age === NEVER && rss === NEVER ? NEVER : this.#wearOf(worker).recycleAt
  }

  /** Samples the workers that have finished a task, before they get another. */
  sampleBetweenTasks(time: number): void {
    if (this.#context.settings.recycle.rss === NEVER) return
    const isRecent = time - this.#sampledAt < SAMPLE_IN_BURST
    for (const worker of this.#workers.all) {
      if (worker.finished === 0 || (isRecent && worker.running > 0)) continue
      const wear = this.#wearOf(worker)
      if (wear.sampledAfter === worker.finished) continue
      wear.sampledAfter = worker.finished
      this.#sampledAt = time
      this.#recycleIfLarge(worker, worker.view.rss, time)
    }
  }

  /** Keeps the samples going while there are workers. */
  update(time: number): void {
    const { maxRss, recycle } = this.#context.settings
    const { all } = this.#workers
    if ((maxRss === NEVER && recycle.rss === NEVER) || all.length === 0) return
    const isBusy = all.some((worker) => worker.running > 0 || worker.state === 'starting')
    this.#alarm.set(time + (isBusy ? SAMPLE_WHILE_BUSY : SAMPLE_AT_REST))
  }

  #wearOf(worker: Worker): Wear {
    let wear = this.#wear.get(worker)
    if (wear === undefined) {
      const age = this.#context.settings.recycle.age * (1 - AGE_JITTER * Math.random())
      wear = { recycleAt: worker.readyAt + age, sampledAfter: 0 }
      this.#wear.set(worker, wear)
    }
    return wear
  }

  #recycleIfLarge(worker: Worker, rss: number, time: number): void {
    if (rss <= this.#context.settings.recycle.rss) return
    const wear = this.#wearOf(worker)
    wear.recycleAt = Math.min(wear.recycleAt, time)
  }

  #sampleAll(time: number): void {
    const { settings, wake } = this.#context
    for (const worker of this.#workers.all) {
      const { rss } = worker.view
      if (rss > settings.maxRss) {
        const what = `grew to ${inMegabytes(rss)}, past maxRss (${inMegabytes(settings.maxRss)}), and was killed.`
        this.#workers.kill(worker, { code: 'ERR_POOL_OUT_OF_MEMORY', what })
      } else if (worker.state === 'ready' && this.#isUsed(worker)) this.#recycleIfLarge(worker, rss, time)
    }
    wake()
  }
}
