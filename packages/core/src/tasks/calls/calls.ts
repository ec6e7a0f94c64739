import { callsUser } from '../retries.js'
import type { Scheduler } from '../scheduler.js'
import { type Plan, Task, type TaskKind } from '../task.js'
import { map } from './map.js'
import { planFor } from './plan.js'
import { settle } from './settle.js'
import { stream } from './stream.js'
import type { TaskCalls, TaskOptions } from './types.js'

function isAlike(a: Plan, b: Plan): boolean {
  return (
    a.timeout === b.timeout &&
    a.weight === b.weight &&
    a.priority === b.priority &&
    a.bucket === b.bucket &&
    a.signal === b.signal
  )
}

// The calls are cached, so that `pool.task(name).run(input)` in a loop costs no more than `pool.run(input)`.
const known = new WeakMap<TaskKind, TaskCalls>()

/** The four calls of one task name. They need no `this`, so they can be passed around. */
export function callsFor(scheduler: Scheduler, name: string): TaskCalls {
  const kind = scheduler.kindOf(name)
  const calls = known.get(kind) ?? createCalls(scheduler, kind)
  known.set(kind, calls)
  return calls
}

function createCalls(scheduler: Scheduler, kind: TaskKind): TaskCalls {
  const sharesPlan = !callsUser(scheduler.settings.retries)
  let plainPlan: Plan | undefined
  let last: { readonly plan: Plan; readonly retries: number | undefined } | undefined

  // A plan is a third of a queued task's memory, so consecutive calls with equal options share one.
  function planOf(options: TaskOptions | undefined): Plan {
    if (options === undefined && sharesPlan) {
      plainPlan ??= planFor(scheduler, kind, 'run', undefined)
      return plainPlan
    }
    const plan = planFor(scheduler, kind, 'run', options)
    const retries = options?.retries
    if (!sharesPlan || typeof retries === 'object' || plan.onProgress || plan.relay) return plan
    if (last === undefined || last.retries !== retries || !isAlike(last.plan, plan)) last = { plan, retries }
    return last.plan
  }

  return {
    run: (input, options) =>
      new Promise((resolve, reject) => {
        const task = new Task(planOf(options), resolve, reject)
        scheduler.submit(task, scheduler.capture(task, input))
      }),
    map: (inputs, options) => map(scheduler, kind, inputs, options),
    settle: (inputs, options) => settle(scheduler, kind, inputs, options),
    stream: (input, options) => stream(scheduler, kind, input, options),
  }
}
