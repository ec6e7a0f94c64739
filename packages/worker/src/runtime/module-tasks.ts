import { WireError } from '../wire/wire-error.js'
import { Context } from './job.js'
import { loadModule } from './load-module.js'
import type { RunTask } from './task-runner.js'

type Task = (...args: unknown[]) => unknown

/** The functions of an object, with the methods of its class if it is an instance. */
function functionsOf(owner: unknown): [string, Task][] {
  if (Object(owner) !== owner) return []
  const prototype = typeof owner === 'object' ? Object.getPrototypeOf(owner) : null
  const methods = prototype && prototype !== Object.prototype ? Object.getOwnPropertyNames(prototype) : []
  return [...methods.filter((name) => name !== 'constructor'), ...Object.keys(owner as object)].flatMap(
    (name) => {
      const task: unknown = Reflect.get(owner as object, name)
      return typeof task === 'function' ? [[name, task.bind(owner)]] : []
    },
  )
}

/** Loads a module whose exported functions are the tasks. */
export async function moduleTasks(path: string, load = loadModule): Promise<RunTask> {
  const { exports } = await load(path)
  // An imported CommonJS module has its real exports under `default`. As in piscina, the exports may be a promise.
  const owners = [(exports as { default?: unknown } | null)?.default, exports]
  for (const [index, owner] of owners.entries()) if (owner instanceof Promise) owners[index] = await owner
  const tasks = new Map(owners.flatMap(functionsOf))
  const main = owners.find((owner) => typeof owner === 'function')
  if (main !== undefined && !tasks.has('default')) tasks.set('default', main as Task)
  tasks.delete('module.exports')

  return (job, input) => {
    const task = tasks.get(job.options.name)
    if (task === undefined) throw unknownTask(path, job.options.name, [...tasks.keys()])
    return job.isPositional ? task(...(input as unknown[])) : task(input, new Context(job))
  }
}

function unknownTask(path: string, name: string, known: string[]): WireError {
  const missing =
    name === 'default' ? 'has no function as its default export' : `exports no function '${name}'`
  const hint =
    known.length === 0 ? 'It exports no functions.' : `Its tasks, for pool.task(name): ${known.join(', ')}.`
  return new WireError('ERR_POOL_UNKNOWN_TASK', `${path} ${missing}. ${hint}`)
}
