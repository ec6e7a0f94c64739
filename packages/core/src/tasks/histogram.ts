/** A distribution of milliseconds since the pool was created. Percentiles are within about 3%. */
export interface Timing {
  count: number
  mean: number
  p50: number
  p90: number
  p99: number
  max: number
}

/** With this many buckets for each power of two, a bucket's middle is within 1/32 of every value in the bucket. */
const SUB_BUCKETS = 16
/** About two years. A longer time would fall outside the buckets, so it is counted as this. */
const LARGEST_MICROSECONDS = 2 ** 46

/**
 * A histogram with log-linear buckets. Each task records two times, and Node's own histogram would cost a native
 * call for each.
 */
export class Histogram {
  readonly #buckets = new Float64Array(44 * SUB_BUCKETS)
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
    const shift = Math.max(Math.floor(bucket / SUB_BUCKETS) - 1, 0)
    return Math.min(((bucket - shift * SUB_BUCKETS + 0.5) * 2 ** shift) / 1000, this.#max)
  }
}

function bucketOf(microseconds: number): number {
  // Bit operations take 32-bit integers, so a larger value is scaled down by 16 powers of two first.
  if (microseconds < 2 ** 31) {
    const shift = Math.max(27 - Math.clz32(microseconds), 0)
    return shift * SUB_BUCKETS + (microseconds >> shift)
  }
  return 16 * SUB_BUCKETS + bucketOf(Math.min(microseconds, LARGEST_MICROSECONDS) / 2 ** 16)
}
