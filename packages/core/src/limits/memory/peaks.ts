/** A size that has not been seen in this many tasks is forgotten, so one outlier does not slow a pool for ever. */
const REMEMBERED = 256
/** What a short process can gain unseen. A peak is taken to be at least this before it is scaled up. */
const UNSEEN = 16 * 2 ** 20

interface Peak {
  readonly bytes: number
  readonly weight: number | undefined
}

/** The peaks of one pool's recent tasks. */
export class Peaks {
  readonly #peaks: Peak[] = []
  #count = 0
  #summary: { readonly mean: number; readonly largest: number } | undefined

  /** How many have been recorded in all. */
  get count(): number {
    return this.#count
  }

  /** Of the tasks that had no weight, as is `largest`. */
  get mean(): number {
    return this.#summarize().mean
  }

  get largest(): number {
    return this.#summarize().largest
  }

  record(bytes: number, weight: number | undefined): void {
    this.#peaks[this.#count++ % REMEMBERED] = { bytes, weight }
    this.#summary = undefined
  }

  /**
   * The most that a task of this weight needs, if memory rises with weight but no faster: what the next heavier
   * task needed, or else the heaviest one's peak in proportion. Undefined until a weighted task has succeeded.
   */
  estimate(weight: number): number | undefined {
    let nextHeavier = Number.POSITIVE_INFINITY
    let heaviest = -1
    for (const peak of this.#peaks) {
      if (peak.weight === undefined) continue
      heaviest = Math.max(heaviest, peak.weight)
      if (peak.weight >= weight) nextHeavier = Math.min(nextHeavier, peak.weight)
    }
    if (heaviest === -1) return undefined
    let bytes = 0
    for (const peak of this.#peaks)
      if (peak.weight !== undefined && peak.weight <= nextHeavier) bytes = Math.max(bytes, peak.bytes)
    return weight <= heaviest ? bytes : Math.max(bytes, UNSEEN) * (weight / heaviest)
  }

  #summarize(): { readonly mean: number; readonly largest: number } {
    if (this.#summary === undefined) {
      const sizes = this.#peaks.filter(({ weight }) => weight === undefined).map(({ bytes }) => bytes)
      const mean = sizes.reduce((sum, bytes) => sum + bytes, 0) / (sizes.length || 1)
      this.#summary = { mean, largest: Math.max(0, ...sizes) }
    }
    return this.#summary
  }
}
