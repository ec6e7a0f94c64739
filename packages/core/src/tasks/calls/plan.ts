import { inThisContext } from '../../support/async-context.js'
import { checkOptions, checkSupported, is, type OptionRule } from '../../support/check.js'
import { invalidOption } from '../../support/errors.js'
import { bucketOf } from '../keyed-queue.js'
import { checkRetries, retriesRule, retryRule } from '../retries.js'
import type { Scheduler } from '../scheduler.js'
import type { ItemSink, Plan, TaskKind } from '../task.js'
import type { TaskOptions } from './types.js'

const taskRules = {
  signal: is.rule(
    'an AbortSignal',
    (value) => typeof (value as AbortSignal | null)?.throwIfAborted === 'function',
  ),
  timeout: is.timeout,
  retries: retriesRule,
  priority: is.rule('a finite number', Number.isFinite),
  key: is.rule('a string or a number', (value) => typeof value === 'string' || typeof value === 'number'),
  onProgress: is.function,
}

const singleRules = { ...taskRules, relay: is.object }
const mapRules = { ...taskRules, onSettled: is.function }

const rules: Record<Call, Record<string, OptionRule>> = {
  run: singleRules,
  stream: singleRules,
  map: mapRules,
  settle: { ...mapRules, ordered: is.boolean },
}

type Call = 'run' | 'map' | 'settle' | 'stream'

const NO_OPTIONS: TaskOptions = {}

/** Checks a call's options and fills them in from the pool's. Callbacks keep the caller's async context. */
export function planFor(
  { settings, transport }: Scheduler,
  kind: TaskKind,
  call: Call,
  options: TaskOptions | undefined,
  sink?: ItemSink,
): Plan {
  checkOptions(call, options, rules[call])
  checkSupported(options, transport.unsupported)
  const { signal, timeout = settings.timeout, retries, priority = 0, key, onProgress } = options ?? NO_OPTIONS
  checkRetries(retries)
  if (key !== undefined && transport.takes === 'one') {
    throw invalidOption("Option 'key' cannot be used when each task has a process of its own.")
  }
  return {
    kind,
    timeout,
    retry: retryRule(retries ?? settings.retries),
    priority,
    bucket: key === undefined ? undefined : bucketOf(key),
    signal,
    onProgress: onProgress && inThisContext(onProgress),
    haltOnFailure: call === 'map',
    sink,
    group: undefined,
    relay: options?.relay,
  }
}
