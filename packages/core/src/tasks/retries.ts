import type { RetryOptions } from '../pool/options.js'
import { inThisContext } from '../support/async-context.js'
import { checkOptions, checkValue, is } from '../support/check.js'
import { PoolError, type PoolErrorCode } from '../support/errors.js'

export const retriesRule = is.either(is.integer(0), is.object)

const retryRules = {
  count: is.either(is.integer(0), is.oneOf(Number.POSITIVE_INFINITY)),
  delay: is.either(is.duration, is.function),
  when: is.function,
}

// The delay starts low, since many faults pass at once, and stops growing where a person would give up waiting.
const DEFAULT_DELAY = 50
const LONGEST_DELAY = 30_000

const REPEATING: ReadonlySet<PoolErrorCode> = new Set([
  'ERR_POOL_SERIALIZE',
  'ERR_POOL_TOO_LARGE',
  'ERR_POOL_UNKNOWN_TASK',
  'ERR_POOL_INVALID_OPTION',
  'ERR_POOL_CLOSED',
])

/** How long to wait before another attempt, or `undefined` to give up. */
export type RetryRule = (error: unknown, attempts: number) => number | undefined

export function checkRetries(retries: number | RetryOptions | undefined): void {
  if (typeof retries !== 'object') return
  checkOptions("'retries'", retries, retryRules)
  checkValue("Option 'count' of 'retries'", retries.count, retryRules.count)
}

/** Whether the rule calls the user's code, which has to see the async context of each call. */
export function callsUser(retries: number | RetryOptions | undefined): boolean {
  return typeof retries === 'object' && (retries.when !== undefined || typeof retries.delay === 'function')
}

export function retryRule(retries: number | RetryOptions | undefined): RetryRule | undefined {
  if (!retries) return undefined
  const options: RetryOptions = typeof retries === 'number' ? { count: retries } : retries
  const { count, delay = DEFAULT_DELAY, when = mayPassNextTime } = options
  const rule: RetryRule = (error, attempts) => {
    if (attempts > count || !when(error, attempts)) return undefined
    if (typeof delay === 'number') {
      return Math.min(delay * 2 ** Math.min(attempts - 1, 30), Math.max(delay, LONGEST_DELAY))
    }
    const wait = delay(attempts, error)
    checkValue("What 'retries.delay' returns", wait, is.duration)
    return wait
  }
  return callsUser(retries) ? inThisContext(rule) : rule
}

function mayPassNextTime(error: unknown): boolean {
  return !(error instanceof PoolError && REPEATING.has(error.code))
}
