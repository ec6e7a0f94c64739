import { AsyncResource } from 'node:async_hooks'

/** Ties a callback to the present async context. `AsyncResource.bind` does too, at several times a task's cost. */
export function inThisContext<Args extends unknown[], Result>(
  callback: (...args: Args) => Result,
): (...args: Args) => Result {
  const resource = new AsyncResource('PoolCall')
  return (...args) => resource.runInAsyncScope(callback, undefined, ...args)
}
