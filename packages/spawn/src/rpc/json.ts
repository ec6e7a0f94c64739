import { PoolError } from '@pool/core'

const MAX_DEPTH = 500

class Unsupported {
  readonly what: string
  readonly path: (string | number)[] = []

  constructor(what: string) {
    this.what = what
  }
}

function checkPrimitive(value: unknown): Unsupported | undefined {
  switch (typeof value) {
    case 'string':
    case 'boolean':
      return undefined
    case 'number':
      if (Object.is(value, -0)) return new Unsupported('-0')
      return Number.isFinite(value) ? undefined : new Unsupported(String(value))
    default:
      return new Unsupported(value === undefined ? 'undefined' : `a ${typeof value}`)
  }
}

function checkArray(array: readonly unknown[], ancestors: object[]): Unsupported | undefined {
  for (let index = 0; index < array.length; index++) {
    const unsupported =
      index in array ? findUnsupported(array[index], ancestors) : new Unsupported('a hole in an array')
    if (unsupported === undefined) continue
    unsupported.path.unshift(index)
    return unsupported
  }
  return Object.values(array).length > array.length
    ? new Unsupported('an array with named properties')
    : undefined
}

function checkObject(object: object, ancestors: object[]): Unsupported | undefined {
  const prototype = Object.getPrototypeOf(object)
  // A plain object of another realm has another Object.prototype.
  if (prototype !== null && Object.getPrototypeOf(prototype) !== null) {
    return new Unsupported(`an instance of ${prototype.constructor?.name || 'a class'}`)
  }
  for (const key in object) {
    const unsupported = findUnsupported((object as Record<string, unknown>)[key], ancestors)
    if (unsupported === undefined) continue
    unsupported.path.unshift(key)
    return unsupported
  }
  return undefined
}

function findUnsupported(value: unknown, ancestors: object[]): Unsupported | undefined {
  if (value === null) return undefined
  if (typeof value !== 'object') return checkPrimitive(value)
  if (ancestors.includes(value)) return new Unsupported('a circular reference')
  if (ancestors.push(value) > MAX_DEPTH) return new Unsupported(`nested more than ${MAX_DEPTH} deep`)
  const unsupported = Array.isArray(value) ? checkArray(value, ancestors) : checkObject(value, ancestors)
  ancestors.pop()
  return unsupported
}

/** Serializes a value, and throws if JSON would change it. The error calls the value `name`. */
export function exactJson(value: unknown, name: string): string {
  const unsupported = findUnsupported(value, [])
  if (unsupported !== undefined) {
    const steps = unsupported.path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`))
    const path = steps.length > 12 ? `${steps.slice(0, 12).join('')}…` : steps.join('')
    throw new PoolError(
      'ERR_POOL_SERIALIZE',
      `${name}${path} is ${unsupported.what}, which JSON cannot carry unchanged. ` +
        'Use null, booleans, finite numbers, strings, arrays and plain objects.',
    )
  }
  try {
    return JSON.stringify(value)
  } catch (cause) {
    throw new PoolError('ERR_POOL_TOO_LARGE', `${name} is larger than 512 MB as JSON.`, { cause })
  }
}
