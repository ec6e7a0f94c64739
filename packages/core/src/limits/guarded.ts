import type { LimitPolicy } from '../seam/limit-policy.js'
import { messageOf } from '../support/errors.js'

type Method = (...args: never[]) => unknown

/** A policy whose throws cannot break the pool's books: each new one is told, and a check that throws refuses. */
export function guarded(policy: LimitPolicy, tell: (error: unknown) => void): LimitPolicy {
  let told: string | undefined

  function guard<Name extends keyof LimitPolicy>(name: Name, refuses = false): LimitPolicy[Name] {
    const method = policy[name] as Method | undefined
    if (method === undefined) return undefined
    return ((...args: never[]): unknown => {
      try {
        return method.apply(policy, args)
      } catch (error) {
        const reason = `a limit policy whose ${name} throws: ${messageOf(error)}`
        if (reason !== told) queueMicrotask(() => tell(error))
        told = reason
        return refuses ? reason : undefined
      }
    }) as LimitPolicy[Name]
  }

  return {
    checkWorker: guard('checkWorker', true),
    checkTask: guard('checkTask', true),
    isExceeded: guard('isExceeded'),
    workerStarted: guard('workerStarted'),
    workerExited: guard('workerExited'),
    taskStarted: guard('taskStarted'),
    taskEnded: guard('taskEnded'),
    watch: guard('watch'),
  }
}
