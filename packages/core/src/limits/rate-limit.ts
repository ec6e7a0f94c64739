import { Alarm, clockOf } from '../support/alarm.js'
import { checkOptions, checkValue, is } from '../support/check.js'
import { arbiter } from './arbiter.js'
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
  let alarm: Alarm | undefined
  // A ring buffer of the last `count` starts. The next task may start when the oldest is `per` old.
  const starts: number[] = []
  let oldest = 0

  return arbiter.trust<LimitPolicy>({
    checkTask(pool): string | undefined {
      const clock = clockOf(pool)
      const opensAt = (starts[oldest] ?? Number.NEGATIVE_INFINITY) + per
      if (opensAt <= clock.now()) return undefined
      alarm ??= new Alarm(clock, () => watchers.notify())
      alarm.set(opensAt)
      return `a rate limit of ${count} per ${per} ms`
    },
    taskStarted(_worker, pool): void {
      starts[oldest] = clockOf(pool).now()
      oldest = (oldest + 1) % count
    },
    watch: (changed) => watchers.add(changed),
  })
}
