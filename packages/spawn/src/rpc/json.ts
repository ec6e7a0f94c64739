import { PoolError } from '@pool/core'

const DEEPEST = 500

class Unfit {
  readonly what: string
  readonly path: (string | number)[] = []

  constructor(what: string) {
    this.what = what
  }
}

function unfitPrimitive(value: unknown): Unfit | undefined {
  switch (typeof value) {
    case 'string':
    case 'boolean':
      return undefined
    case 'number':
      if (Object.is(value, -0)) return new Unfit('-0')
      return Number.isFinite(value) ? undefined : new Unfit(String(value))
    default:
      return new Unfit(value === undefined ? 'undefined' : `a ${typeof value}`)
  }
}

function unfitArray(array: readonly unknown[], ancestors: object[]): Unfit | undefined {
  for (let index = 0; index < array.length; index++) {
    const unfit = index in array ? findUnfit(array[index], ancestors) : new Unfit('a hole in an array')
    if (unfit === undefined) continue
    unfit.path.unshift(index)
    return unfit
  }
  return Object.values(array).length > array.length ? new Unfit('an array with named properties') : undefined
}

function unfitObject(object: object, ancestors: object[]): Unfit | undefined {
  const prototype = Object.getPrototypeOf(object)
  // A plain object of another realm has another Object.prototype.
  if (prototype !== null && Object.getPrototypeOf(prototype) !== null) {
    return new Unfit(`an instance of ${prototype.constructor?.name || 'a class'}`)
  }
  for (const key in object) {
    const unfit = findUnfit((object as Record<string, unknown>)[key], ancestors)
    if (unfit === undefined) continue
    unfit.path.unshift(key)
    return unfit
  }
  return undefined
}

function findUnfit(value: unknown, ancestors: object[]): Unfit | undefined {
  if (value === null) return undefined
  if (typeof value !== 'object') return unfitPrimitive(value)
  if (ancestors.includes(value)) return new Unfit('a circular reference')
  if (ancestors.push(value) > DEEPEST) return new Unfit(`nested more than ${DEEPEST} deep`)
  const unfit = Array.isArray(value) ? unfitArray(value, ancestors) : unfitObject(value, ancestors)
  ancestors.pop()
  return unfit
}

/** The JSON of a value that JSON would not change. `name` stands for the value in the error. */
export function exactJson(value: unknown, name: string): string {
  const unfit = findUnfit(value, [])
  if (unfit !== undefined) {
    const steps = unfit.path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`))
    const path = steps.length > 12 ? `${steps.slice(0, 12).join('')}…` : steps.join('')
    throw new PoolError(
      'ERR_POOL_SERIALIZE',
      `${name}${path} is ${unfit.what}, which JSON cannot carry unchanged. ` +
        'Use null, booleans, finite numbers, strings, arrays and plain objects.',
    )
  }
  try {
    return JSON.stringify(value)
  } catch (cause) {
    throw new PoolError('ERR_POOL_TOO_LARGE', `${name} is larger than 512 MB as JSON.`, { cause })
  }
}
