import { checkOptions, checkValue, is } from '../support/check.js'
import { Alarm, now } from '../support/clock.js'
import type { LimitPolicy } from './policy.js'
import { Watchers } from './watchers.js'

/** At most `count` task starts in any stretch of `per` milliseconds. */
export interface RateLimitOptions {
  count: number
  per: number
}

const rules = { count: is.integer(1), per: is.timeout }

/** Limits how often tasks start, across all the pools that are handed it. */
export function rateLimit(options: RateLimitOptions): LimitPolicy {
  checkOptions('rateLimit', options, rules)
  checkValue("Option 'count' of rateLimit", options?.count, rules.count)
  checkValue("Option 'per' of rateLimit", options.per, rules.per)
  const { count, per } = options
  const watchers = new Watchers()
  const alarm = new Alarm(() => watchers.notify())
  // A ring of the last `count` starts; `oldest` points at the one that has to leave the window first.
  const starts: number[] = []
  let oldest = 0

  return {
    checkTask(): string | undefined {
      const opensAt = (starts[oldest] ?? Number.NEGATIVE_INFINITY) + per
      if (opensAt <= now()) return undefined
      alarm.set(opensAt)
      return `a rate limit of ${count} per ${per} ms`
    },
    taskStarted(): void {
      starts[oldest] = now()
      oldest = (oldest + 1) % count
    },
    watch: (changed) => watchers.add(changed),
  }
}
