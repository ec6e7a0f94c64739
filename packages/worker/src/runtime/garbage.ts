/** Less garbage than this is not worth the milliseconds of a collection. */
const LEAST_GARBAGE = 32 * 2 ** 20
/** A collection takes time in proportion to what is live, so it waits until the process has grown by this share. */
const LEAST_GROWTH = 0.5

/** Loading these modules would slow the start of every worker, so they are loaded at the first use. */
function exposeCollector(): () => void {
  process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc')
  return process.getBuiltinModule('node:vm').runInNewContext('gc')
}

/**
 * V8 collects what a large task leaves only while the next one allocates, so the worker would hold both at once.
 * Under a memory limit, the garbage is collected when the task ends.
 */
export class Garbage {
  #live = process.memoryUsage.rss()
  #collect: (() => void) | undefined

  collectIfLarge(): void {
    const growth = process.memoryUsage.rss() - this.#live
    if (growth < Math.max(LEAST_GARBAGE, this.#live * LEAST_GROWTH)) {
      this.#live += Math.min(growth, 0)
      return
    }
    this.#collect ??= exposeCollector()
    // Buffers are freed in the background, and the second collection waits for that.
    this.#collect()
    this.#collect()
    this.#live = process.memoryUsage.rss()
  }
}
