import { WireError } from '../wire-error.js'

/** Getters can make a value endless, so the search for a path is bounded. This many objects take about a second. */
const MAX_VISITS = 1_000_000
/** A longer path is shortened to its end, so that the error message stays within two or three lines. */
const MAX_PATH_LENGTH = 200

/** Thrown inside the encoder, which does not track the path to the current value. */
export class Unsendable {
  readonly value: unknown
  readonly what: string

  constructor(value: unknown, what: string) {
    this.value = value
    this.what = what
  }
}

function* childrenOf(parent: object): Generator<[step: string, child: unknown]> {
  if (ArrayBuffer.isView(parent)) return
  if (parent instanceof Map || parent instanceof Set) {
    let index = 0
    for (const [key, child] of parent.entries()) {
      yield [`.keys()[${index}]`, key]
      yield [typeof key === 'string' ? `.get(${JSON.stringify(key)})` : `.values()[${index}]`, child]
      index++
    }
    return
  }
  for (const [key, child] of Object.entries(parent)) {
    const isName = /^[A-Za-z_$][\w$]*$/.test(key)
    yield [
      isName ? `.${key}` : `[${Array.isArray(parent) && /^\d+$/.test(key) ? key : JSON.stringify(key)}]`,
      child,
    ]
  }
}

/** Finds the path after the failure, so that encoding a valid value pays nothing for the error message. */
function pathTo(root: unknown, target: unknown): string | undefined {
  const paths = new Map<unknown, string>([[root, '']])
  try {
    for (const [parent, path] of paths) {
      if (parent === target) return path
      if (typeof parent !== 'object' || parent === null || paths.size > MAX_VISITS) continue
      for (const [step, child] of childrenOf(parent)) {
        if (child === target) return path + step
        if (typeof child === 'object' && !paths.has(child)) paths.set(child, path + step)
      }
    }
  } catch {
    // A getter threw during the search. The error is reported without the path.
  }
  return undefined
}

/** The error for anything thrown while `root` was encoded. `name` is what the caller calls it, such as 'input'. */
export function explain(thrown: unknown, root: unknown, name: string): WireError {
  if (thrown instanceof WireError) return thrown
  if (!(thrown instanceof Unsendable)) {
    const reason = thrown instanceof Error ? thrown.message : 'a getter threw'
    return new WireError('ERR_POOL_SERIALIZE', `The ${name} could not be copied: ${reason}`, {
      cause: thrown,
    })
  }
  const path = pathTo(root, thrown.value)
  const shown =
    path !== undefined && path.length > MAX_PATH_LENGTH ? `…${path.slice(-MAX_PATH_LENGTH)}` : path
  const where = shown === undefined ? `Part of the ${name}` : shown === '' ? `The ${name}` : `${name}${shown}`
  return new WireError(
    'ERR_POOL_SERIALIZE',
    `${where} is ${thrown.what}, which cannot be sent to another process.`,
  )
}
