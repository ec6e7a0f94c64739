import { is } from '../support/check.js'

/** A class of errors. Its constructor is never called. */
export type ErrorClass = abstract new (...args: never[]) => Error

/** Where a transport puts the names of a copied error's classes, the most specific first. */
const CLASS_NAMES = Symbol.for('@pool/error-classes')

export const errorClassesRule = is.rule(
  'an array of classes that extend Error and have different names',
  (value) =>
    Array.isArray(value) &&
    value.every(
      (each) => typeof each === 'function' && each.prototype instanceof Error && each.name !== '',
    ) &&
    new Set(value.map(({ name }) => name)).size === new Set(value).size,
)

/** Gives an error from a worker, and its causes, the classes that they had there. */
export function restoreClasses(thrown: unknown, classes: readonly ErrorClass[]): void {
  if (classes.length === 0) return
  const seen = new Set([thrown])
  for (const error of seen) {
    if (!(error instanceof Error)) continue
    const names: readonly string[] = Reflect.get(error, CLASS_NAMES) ?? []
    const match = names.map((name) => classes.find((each) => each.name === name)).find(Boolean)
    if (match !== undefined) Reflect.setPrototypeOf(error, match.prototype)
    const { cause, errors } = error as AggregateError
    for (const inner of [cause, ...(Array.isArray(errors) ? errors : [])]) seen.add(inner)
  }
}
