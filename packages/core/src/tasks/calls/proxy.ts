import { invalidOption } from '../../support/errors.js'
import type { TaskMap } from '../../transport/task-types.js'
import type { Scheduler } from '../scheduler.js'
import { Task } from '../task.js'
import { planFor } from './plan.js'
import type { TaskOptions } from './types.js'

/** `await`, `JSON.stringify` and conversion to text look these up on any object, which must not start a task. */
const RESERVED = ['then', 'toJSON', 'toString', 'valueOf'] as const

type ArgumentsOf<Task> = Task extends { args: infer Args extends unknown[] } ? Args : unknown[]

/** What `proxy()` returns: a module's functions with their own parameters, each run as a task. */
export type TaskProxy<Tasks extends TaskMap> = {
  readonly [Name in keyof Tasks as Exclude<Name, (typeof RESERVED)[number]>]: (
    ...args: ArgumentsOf<Tasks[Name]>
  ) => Promise<Tasks[Name]['output']>
}

/** Only the workers know the module's functions, so every name gives one, and an unknown one rejects when called. */
export function proxyFor(scheduler: Scheduler, options: TaskOptions | undefined): object {
  if (scheduler.transport.prepareArguments === undefined) {
    throw invalidOption('proxy() cannot be used: the tasks of this transport take one input. Use run(input).')
  }
  // A wrong option throws here, and not at each call.
  planFor(scheduler, scheduler.kindOf('default'), 'proxy', options)

  const call = (name: string, args: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const task = new Task(planFor(scheduler, scheduler.kindOf(name), 'proxy', options), resolve, reject)
      scheduler.submit(task, scheduler.captureArguments(task, args))
    })

  return new Proxy(
    {},
    {
      get: (target, name) =>
        typeof name === 'symbol' || (RESERVED as readonly string[]).includes(name)
          ? Reflect.get(target, name)
          : (...args: unknown[]) => call(name, args),
    },
  )
}
