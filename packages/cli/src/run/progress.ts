import { Readable } from 'node:stream'
import { type Pool, toBytes } from '@pool/core'
import cliProgress from 'cli-progress'
import { inMegabytes } from '../values.js'

/** Milliseconds between drawings. */
const INTERVAL = 100
/** The time left needs the number of inputs, so stdin is read this far ahead. That takes about 10 MB. */
const READ_AHEAD = 100_000

/** The progress bar on a terminal's stderr. */
export class Progress {
  readonly #pool: Pick<Pool, 'stats' | 'workers' | 'closing'>
  readonly #budget: string | undefined
  readonly #bar = new cliProgress.SingleBar({
    format: '[{bar}] {text}',
    barsize: 20,
    clearOnComplete: true,
    // Long lines are cut. Otherwise the bar turns the terminal's wrapping off, and SIGKILL would leave it off.
    linewrap: true,
  })
  readonly #timer = setInterval(() => this.#draw(), INTERVAL).unref()
  readonly #startedAt = performance.now()
  #total: number | undefined
  #done = 0
  #failed = 0
  #skipped = 0
  #isHidden = false

  constructor(pool: Pick<Pool, 'stats' | 'workers' | 'closing'>, budget: string | undefined) {
    this.#pool = pool
    this.#budget = budget
  }

  /** Learns how many inputs there are. Returns the same inputs. */
  count(inputs: readonly string[] | AsyncIterable<string>): Iterable<string> | AsyncIterable<string> {
    if (!(Symbol.asyncIterator in inputs)) {
      this.#total = inputs.length
      return inputs
    }
    return Readable.from(this.#counted(inputs), { highWaterMark: READ_AHEAD })
  }

  add(hasFailed: boolean, wasSkipped: boolean): void {
    this.#done++
    if (hasFailed) this.#failed++
    if (wasSkipped) this.#skipped++
  }

  async whileHidden(action: () => Promise<void>): Promise<void> {
    this.#isHidden = true
    this.#bar.stop()
    await action()
    this.#isHidden = false
  }

  stop(): void {
    clearInterval(this.#timer)
    this.#bar.stop()
  }

  async *#counted(inputs: AsyncIterable<string>): AsyncGenerator<string> {
    let count = 0
    for await (const input of inputs) {
      count++
      yield input
    }
    this.#total = count
  }

  #draw(): void {
    if (this.#isHidden) return
    const share = this.#total ? this.#done / this.#total : 0
    const payload = { text: this.#describe() }
    if (this.#bar.isActive) this.#bar.update(share, payload)
    else this.#bar.start(1, share, payload)
  }

  #describe(): string {
    const { workers, closing } = this.#pool
    const held = (): string => inMegabytes(workers.reduce((sum, { rss }) => sum + rss, 0))
    const why = closing ? 'finishing; Ctrl-C again kills' : this.#pool.stats().limitedBy
    return [
      `${this.#done}/${this.#total ?? '?'}`,
      this.#failed > 0 && `${this.#failed} failed`,
      this.#timeLeft(),
      this.#budget !== undefined && `${held()} of ${inMegabytes(toBytes(this.#budget))}`,
      why !== undefined && (closing ? why : `waiting: ${why}`),
    ]
      .filter(Boolean)
      .join(', ')
  }

  /** A skipped input takes no time, so it says nothing of the pace. */
  #timeLeft(): string | undefined {
    const ran = this.#done - this.#skipped
    if (this.#total === undefined || ran === 0) return undefined
    const seconds = (((performance.now() - this.#startedAt) / ran) * (this.#total - this.#done)) / 1000
    return `${cliProgress.Format.TimeFormat(Math.ceil(seconds), { autopadding: false, autopaddingChar: '' }, 1)} left`
  }
}
