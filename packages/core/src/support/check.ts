import { inspect } from 'node:util'
import { toBytes } from './bytes.js'
import { invalidOption } from './errors.js'

/** What an option may be. `expected` completes the sentence "… must be". */
export interface OptionRule {
  readonly expected: string
  test(value: unknown): boolean
}

function rule(expected: string, test: (value: unknown) => boolean): OptionRule {
  return { expected, test }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Rules for `checkOptions`. */
export const is = {
  /** A rule of your own. */
  rule,
  any: rule('anything', () => true),
  boolean: rule('true or false', (value) => typeof value === 'boolean'),
  string: rule('a string', (value) => typeof value === 'string'),
  strings: rule(
    'an array of strings',
    (value) => Array.isArray(value) && value.every((item) => typeof item === 'string'),
  ),
  function: rule('a function', (value) => typeof value === 'function'),
  object: rule('an object', isObject),
  path: rule(
    'a path or a file URL',
    (value) => (typeof value === 'string' && value !== '') || value instanceof URL,
  ),
  duration: rule('a number of milliseconds, 0 or more', (value) => typeof value === 'number' && value >= 0),
  timeout: rule('a number of milliseconds above 0', (value) => typeof value === 'number' && value > 0),
  size: rule(
    "a number of bytes above 0, or text such as '512MB'",
    (value) => (typeof value === 'number' || typeof value === 'string') && toBytes(value) > 0,
  ),
  integer: (least: number, most = Number.POSITIVE_INFINITY): OptionRule =>
    rule(
      `a whole number ${most === Number.POSITIVE_INFINITY ? `of ${least} or more` : `from ${least} to ${most}`}`,
      (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
    ),
  oneOf: (...choices: readonly unknown[]): OptionRule =>
    rule(choices.map(show).join(' or '), (value) => choices.includes(value)),
  either: (...rules: readonly OptionRule[]): OptionRule =>
    rule(rules.map((each) => each.expected).join(', or '), (value) => rules.some((each) => each.test(value))),
}

function show(value: unknown): string {
  return inspect(value, { depth: 0, maxStringLength: 80 })
}

/** Throws `ERR_POOL_INVALID_OPTION` unless `value` passes the rule. `what` names the value in the message. */
export function checkValue(what: string, value: unknown, wanted: OptionRule): void {
  if (!wanted.test(value)) throw invalidOption(`${what} must be ${wanted.expected}, not ${show(value)}.`)
}

/** Throws `ERR_POOL_INVALID_OPTION` for an option that has no rule or breaks it. `undefined` always passes. */
export function checkOptions(
  owner: string,
  options: unknown,
  rules: Readonly<Record<string, OptionRule>>,
): void {
  if (options === undefined) return
  if (!isObject(options))
    throw invalidOption(`The options of ${owner} must be an object, not ${show(options)}.`)
  for (const name in options) {
    if (!Object.hasOwn(rules, name)) {
      throw invalidOption(`${owner} has no option '${name}'. It takes: ${Object.keys(rules).join(', ')}.`)
    }
    const value = options[name]
    const wanted = rules[name] as OptionRule
    if (value !== undefined && !wanted.test(value)) checkValue(`Option '${name}' of ${owner}`, value, wanted)
  }
}

/** Throws for an option that the transport has declared it cannot honour. */
export function checkSupported(options: object | undefined, unsupported: object | undefined): void {
  if (options === undefined || unsupported === undefined) return
  for (const [name, reason] of Object.entries(unsupported)) {
    if ((options as Record<string, unknown>)[name] !== undefined) {
      throw invalidOption(`Option '${name}' cannot be used with this transport: ${reason}.`)
    }
  }
}
