import { globalLimit } from '../limits/global-limit.js'
import type { LimitPolicy } from '../limits/policy.js'
import { cpuCount } from '../process/cpu-count.js'
import { NEVER } from '../support/alarm.js'
import { toBytes } from '../support/bytes.js'
import { checkOptions, checkSupported, is } from '../support/check.js'
import { invalidOption } from '../support/errors.js'
import { type ErrorClass, errorClassesRule } from '../tasks/error-classes.js'
import { checkRetries, retriesRule } from '../tasks/retries.js'
import type { Transport } from '../transport/transport.js'
import type { PoolOptions, Size } from './options.js'

/** A pool's options, checked and with the defaults filled in. Infinity stands for "none". */
export interface Settings {
  readonly min: number
  /** Undefined follows the global limit. */
  readonly max: number | undefined
  /** Undefined follows each worker's start-up time. */
  readonly keepAlive: number | undefined
  readonly cancelTimeout: number
  readonly errors: readonly ErrorClass[]
  readonly concurrency: number
  readonly maxQueue: number
  readonly timeout: number
  readonly retries: PoolOptions['retries']
  readonly recycle: { readonly tasks: number; readonly rss: number; readonly age: number }
  readonly maxRss: number
  readonly limits: readonly LimitPolicy[]
  readonly startTimeout: number
  readonly stopTimeout: number
  readonly closeOnSignal: boolean
  readonly onRequest: PoolOptions['onRequest']
}

function isPolicy(value: unknown): boolean {
  const policy = value as LimitPolicy | null | undefined
  return typeof policy?.checkWorker === 'function' || typeof policy?.checkTask === 'function'
}

const serverRules = {
  min: is.integer(0),
  max: is.integer(1),
  size: is.integer(1),
  recycle: is.object,
  maxRss: is.size,
  limits: is.rule(
    'an array of limit policies, such as [countLimit(4)]',
    (value) => Array.isArray(value) && value.every(isPolicy),
  ),
  globalLimit: is.boolean,
  startTimeout: is.timeout,
  stopTimeout: is.duration,
  closeOnSignal: is.boolean,
  onRequest: is.function,
}

const taskRules = {
  ...serverRules,
  keepAlive: is.duration,
  cancelTimeout: is.duration,
  errors: errorClassesRule,
  concurrency: is.integer(1),
  maxQueue: is.either(is.integer(0), is.oneOf(NEVER)),
  timeout: is.timeout,
  retries: retriesRule,
}

const ONE_SHOT_UNSUPPORTED = {
  min: "each task has a process of its own, so use 'max'",
  recycle: 'each task has a process of its own already',
}

function check(transport: Transport, options: PoolOptions | undefined): void {
  const serves = transport.takes === 'none'
  checkOptions(serves ? 'a server pool' : 'createPool', options, serves ? serverRules : taskRules)
  checkSupported(options, transport.unsupported)
  if (options === undefined) return
  const { min, max, size, recycle, retries, concurrency = 1 } = options
  checkOptions("'recycle'", recycle, {
    ...(serves ? {} : { tasks: is.integer(1) }),
    rss: is.size,
    age: is.timeout,
  })
  checkRetries(retries)
  if (size !== undefined && (min !== undefined || max !== undefined)) {
    throw invalidOption("Option 'size' sets both 'min' and 'max'; give either it or them.")
  }
  if (min !== undefined && max !== undefined && min > max) {
    throw invalidOption(`Option 'min' (${min}) is above 'max' (${max}).`)
  }
  if (transport.takes !== 'one') return
  checkSupported({ min: min || undefined, recycle }, ONE_SHOT_UNSUPPORTED)
  if (concurrency > 1) {
    throw invalidOption("Option 'concurrency' must be 1 when each task has a process of its own; use 'max'.")
  }
}

function bytesOrNone(size: Size | undefined): number {
  return size === undefined ? NEVER : toBytes(size)
}

export function resolveSettings(transport: Transport, given: PoolOptions | undefined): Settings {
  check(transport, given)
  const defined = Object.entries(given ?? {}).filter(([, value]) => value !== undefined)
  const options: PoolOptions = { ...transport.defaults, ...Object.fromEntries(defined) }
  const serves = transport.takes === 'none'
  const isGlobal = options.globalLimit ?? !serves
  const min = options.size ?? (options.min || (serves ? (options.max ?? cpuCount()) : 0))
  const ownMax = serves ? min : (options.size ?? options.max)
  return {
    min,
    max: ownMax ?? (isGlobal ? undefined : Math.max(min, cpuCount())),
    keepAlive: options.keepAlive,
    cancelTimeout: options.cancelTimeout ?? 500,
    errors: [...(options.errors ?? [])],
    concurrency: options.concurrency ?? 1,
    maxQueue: options.maxQueue ?? NEVER,
    timeout: options.timeout ?? NEVER,
    retries: options.retries,
    recycle: {
      tasks: options.recycle?.tasks ?? NEVER,
      rss: bytesOrNone(options.recycle?.rss),
      age: options.recycle?.age ?? NEVER,
    },
    maxRss: bytesOrNone(options.maxRss),
    limits: [...new Set([...(isGlobal ? [globalLimit] : []), ...(options.limits ?? [])])],
    startTimeout: options.startTimeout ?? 30_000,
    stopTimeout: options.stopTimeout ?? (serves ? 30_000 : 5_000),
    closeOnSignal: options.closeOnSignal ?? serves,
    onRequest: options.onRequest,
  }
}
