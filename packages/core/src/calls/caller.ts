import { callsUser } from '../options/retries.js'
import type { Scheduler } from '../scheduler/scheduler.js'
import { type Plan, Task } from '../scheduler/task.js'
import { map } from './map.js'
import { planFor } from './plan.js'
import { settle } from './settle.js'
import { stream } from './stream.js'
import type { TaskCalls, TaskOptions } from './types.js'

/** The four calls of one task name. They need no `this`, so they can be passed around. */
export function callsFor(scheduler: Scheduler, name: string): TaskCalls {
  const kind = scheduler.kindOf(name)
  const sharesPlan = !callsUser(scheduler.pool.settings.retries)
  let plainPlan: Plan | undefined

  function planOf(options: TaskOptions | undefined): Plan {
    if (options !== undefined || !sharesPlan) return planFor(scheduler, kind, 'run', options)
    plainPlan ??= planFor(scheduler, kind, 'run', undefined)
    return plainPlan
  }

  return {
    run: (input, options) =>
      new Promise((resolve, reject) => {
        const task = new Task(planOf(options), resolve, reject)
        scheduler.capture(task, input)
        scheduler.submit(task)
      }),
    map: (inputs, options) => map(scheduler, kind, inputs, options),
    settle: (inputs, options) => settle(scheduler, kind, inputs, options),
    stream: (input, options) => stream(scheduler, kind, input, options),
  }
}
