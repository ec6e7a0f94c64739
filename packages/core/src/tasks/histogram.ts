/** A distribution of milliseconds since the pool was created. Percentiles are within about 3%. */
export interface Timing {
  count: number
  mean: number
  p50: number
  p90: number
  p99: number
  max: number
}

const STEPS = 16
const LARGEST_MICROSECONDS = 2 ** 46

/** Log-linear buckets. It runs twice for every task, where Node's own histogram costs a native call each time. */
export class Histogram {
  readonly #buckets = new Float64Array(44 * STEPS)
  #count = 0
  #sum = 0
  #max = 0

  record(milliseconds: number): void {
    const time = Math.max(milliseconds, 0)
    this.#count++
    this.#sum += time
    if (time > this.#max) this.#max = time
    ;(this.#buckets[bucketOf(time * 1000)] as number)++
  }

  summary(): Timing {
    return {
      count: this.#count,
      mean: this.#sum / (this.#count || 1),
      p50: this.#percentile(0.5),
      p90: this.#percentile(0.9),
      p99: this.#percentile(0.99),
      max: this.#max,
    }
  }

  #percentile(share: number): number {
    let left = Math.ceil(this.#count * share)
    const bucket = this.#buckets.findIndex((count) => {
      left -= count
      return left <= 0
    })
    const shift = Math.max(Math.floor(bucket / STEPS) - 1, 0)
    return Math.min(((bucket - shift * STEPS + 0.5) * 2 ** shift) / 1000, this.#max)
  }
}

function bucketOf(microseconds: number): number {
  if (microseconds < 2 ** 31) {
    const shift = Math.max(27 - Math.clz32(microseconds), 0)
    return shift * STEPS + (microseconds >> shift)
  }
  return 16 * STEPS + bucketOf(Math.min(microseconds, LARGEST_MICROSECONDS) / 2 ** 16)
}
