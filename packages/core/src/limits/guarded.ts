import { checkValue, is, type OptionRule } from '../support/check.js'
import { messageOf } from '../support/errors.js'
import type { LimitPolicy } from './policy.js'

type Method = (...args: never[]) => unknown

const answerRule = is.rule(
  'undefined to allow, or a string that says why not',
  (value) => value === undefined || typeof value === 'string',
)
const unwatchRule = is.rule('a function that ends the watch', is.function.test)

/** Wraps a policy so that its throw cannot corrupt the pool. Each new error is reported, and a failed check refuses. */
export function guarded(policy: LimitPolicy, report: (error: unknown) => void): LimitPolicy {
  let reported: string | undefined

  function guard<Name extends keyof LimitPolicy>(name: Name, returns?: OptionRule): LimitPolicy[Name] {
    const method = policy[name] as Method | undefined
    if (method === undefined) return undefined
    return ((...args: never[]): unknown => {
      try {
        const result = method.apply(policy, args)
        if (returns?.test(result) === false)
          checkValue(`What a limit policy's ${name} returns`, result, returns)
        return result
      } catch (error) {
        const reason = `a limit policy whose ${name} fails: ${messageOf(error)}`
        if (reason !== reported) Promise.resolve().then(() => report(error))
        reported = reason
        return returns === answerRule ? reason : undefined
      }
    }) as LimitPolicy[Name]
  }

  return {
    checkWorker: guard('checkWorker', answerRule),
    checkTask: guard('checkTask', answerRule),
    isExceeded: guard('isExceeded'),
    workerStarted: guard('workerStarted'),
    workerExited: guard('workerExited'),
    taskStarted: guard('taskStarted'),
    taskEnded: guard('taskEnded'),
    watch: guard('watch', unwatchRule),
  }
}
