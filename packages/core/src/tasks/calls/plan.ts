import { inThisContext } from '../../support/async-context.js'
import { checkOptions, checkSupported, checkValue, is, type OptionRule } from '../../support/check.js'
import { invalidOption } from '../../support/errors.js'
import { bucketOf } from '../keyed-queue.js'
import { checkRetries, retriesRule, retryRule } from '../retries.js'
import type { Scheduler } from '../scheduler.js'
import type { ItemSink, Plan, TaskKind } from '../task.js'
import type { MapOptions, TaskOptions } from './types.js'

/** The options that `map` and `settle` also take as functions of the input. */
const perInputRules = {
  weight: is.rule('a finite number, 0 or more', (value) => Number.isFinite(value) && (value as number) >= 0),
  timeout: is.timeout,
  priority: is.rule('a finite number', Number.isFinite),
  key: is.rule('a string or a number', (value) => typeof value === 'string' || typeof value === 'number'),
}

type PerInputName = keyof typeof perInputRules
const PER_INPUT = Object.keys(perInputRules) as PerInputName[]

const taskRules = {
  ...perInputRules,
  signal: is.rule(
    'an AbortSignal',
    (value) => typeof (value as AbortSignal | null)?.throwIfAborted === 'function',
  ),
  retries: retriesRule,
  onProgress: is.function,
}

const singleRules = { ...taskRules, relay: is.object }
const mapRules = {
  ...taskRules,
  ...Object.fromEntries(PER_INPUT.map((name) => [name, is.either(perInputRules[name], is.function)])),
  onSettled: is.function,
}

const rules: Record<Call, Record<string, OptionRule>> = {
  run: singleRules,
  proxy: singleRules,
  stream: singleRules,
  map: mapRules,
  settle: { ...mapRules, ordered: is.boolean },
}

type Call = 'run' | 'proxy' | 'map' | 'settle' | 'stream'

const NO_OPTIONS: TaskOptions = {}

/** Checks a call's options and fills them in from the pool's. Callbacks keep the caller's async context. */
export function planFor(
  { settings, transport }: Scheduler,
  kind: TaskKind,
  call: Call,
  options: TaskOptions | MapOptions | undefined,
  sink?: ItemSink,
): Plan {
  checkOptions(call, options, rules[call])
  checkSupported(options, transport.unsupported)
  const { signal, timeout, retries, priority, weight, key, onProgress, relay } = (options ??
    NO_OPTIONS) as TaskOptions
  checkRetries(retries)
  if (key !== undefined && transport.takes === 'one') {
    throw invalidOption("Option 'key' cannot be used when each task has a process of its own.")
  }
  return {
    kind,
    timeout: typeof timeout === 'number' ? timeout : settings.timeout,
    retry: retryRule(retries ?? settings.retries),
    priority: typeof priority === 'number' ? priority : 0,
    weight: typeof weight === 'number' ? weight : undefined,
    bucket: key === undefined || typeof key === 'function' ? undefined : bucketOf(key),
    signal,
    onProgress: onProgress && inThisContext(onProgress),
    haltOnFailure: call === 'map',
    sink,
    group: undefined,
    relay,
  }
}

/** What a batch's option gives for one input, checked. Undefined if the option is not a function. */
export function optionFor<Name extends PerInputName>(
  options: MapOptions | undefined,
  name: Name,
  input: unknown,
): TaskOptions[Name] {
  const option = options?.[name]
  const value = typeof option === 'function' ? option(input) : undefined
  if (value !== undefined) checkValue(`What '${name}' returns`, value, perInputRules[name])
  return value as TaskOptions[Name]
}

/** Gives each input of a batch its plan. `priority` is given if it has been computed already. */
export function planner(
  plan: Plan,
  options: MapOptions | undefined,
): (input: unknown, priority?: number) => Plan {
  if (!PER_INPUT.some((name) => typeof options?.[name] === 'function')) return () => plan
  return (input, priority) => {
    const key = optionFor(options, 'key', input)
    return {
      ...plan,
      timeout: optionFor(options, 'timeout', input) ?? plan.timeout,
      priority: priority ?? optionFor(options, 'priority', input) ?? plan.priority,
      weight: optionFor(options, 'weight', input) ?? plan.weight,
      bucket: key === undefined ? plan.bucket : bucketOf(key),
    }
  }
}
