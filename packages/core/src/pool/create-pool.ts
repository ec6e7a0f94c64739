import { checkValue, is } from '../support/check.js'
import { callsFor } from '../tasks/calls/calls.js'
import { proxyFor, type TaskProxy } from '../tasks/calls/proxy.js'
import type { TaskCalls, TaskOptions } from '../tasks/calls/types.js'
import type { AnyTasks, TaskMap, TaskSignature } from '../transport/task-types.js'
import type { ServerTransport, TaskTransport, Transport } from '../transport/transport.js'
import type { PoolOptions, ServerPoolOptions } from './options.js'
import { type Pool, PublicPool } from './pool.js'
import { ServerPoolKind } from './server-pool.js'
import { resolveSettings } from './settings.js'
import { TaskPoolKind } from './task-pool.js'

/** These cannot be called, and the compiler's error prints their type, which names the fix. */
type RefusedCalls = {
  readonly [Call in keyof TaskCalls]: {
    'The second parameter of a task is its context. Call this function through pool.proxy(), or give it one input.': never
  }
}

type CallsOf<Task> = Task extends { isTask: false }
  ? RefusedCalls
  : Task extends TaskSignature<infer Input, infer Output, infer Item>
    ? TaskCalls<Input, Output, Item>
    : unknown

type DefaultOf<Tasks> = Tasks extends { default: infer Task } ? Task : undefined

type InputOf<Task> = Task extends TaskSignature<infer Input> ? Input : unknown

/** What a task pool has besides the calls of its default task. */
export interface TaskControls<Tasks extends TaskMap = AnyTasks> {
  /** `run`, `map`, `settle` and `stream` for a named task. */
  task<Name extends keyof Tasks & string>(name: Name): CallsOf<Tasks[Name]>
  /** The module's functions with their own parameters and no context. `options` apply to each call. */
  proxy(options?: TaskOptions<unknown[]>): TaskProxy<Tasks>
  /** Whether the queue is at `maxQueue`, so that `run` would reject until 'drain'. */
  readonly needsDrain: boolean
  /** How many more tasks would start at once, as far as the workers and limits allow. */
  readonly room: number
  /** Resolves when no task is queued or running. */
  idle(): Promise<void>
  /** Holds the queue. Running tasks finish. */
  pause(): void
  resume(): void
}

/** A pool that runs tasks. It has `run`, `map`, `settle` and `stream` if there is a default task. */
export type TaskPool<Tasks extends TaskMap = AnyTasks, Changes = never> = Pool<
  Changes,
  InputOf<DefaultOf<Tasks>>
> &
  TaskControls<Tasks> &
  CallsOf<DefaultOf<Tasks>>

const transportRule = is.rule('a transport, such as fork(module) from @pool/fork', (value) => {
  const { takes, launch, prepare } = (value ?? {}) as Partial<Record<string, unknown>>
  const takesTasks = (takes === 'many' || takes === 'one') && typeof prepare === 'function'
  return typeof launch === 'function' && (takesTasks || takes === 'none')
})

function taskMembers(pool: TaskPoolKind): TaskControls & TaskCalls {
  const { scheduler } = pool
  return {
    ...callsFor(scheduler, 'default'),
    task(name) {
      checkValue("A task's name", name, is.string)
      return callsFor(scheduler, name) as never
    },
    proxy: (options) => proxyFor(scheduler, options as TaskOptions | undefined) as never,
    get needsDrain(): boolean {
      return scheduler.needsDrain()
    },
    get room(): number {
      return scheduler.capacity.room
    },
    idle: () => pool.idle(),
    pause: () => scheduler.setPaused(true),
    resume: () => scheduler.setPaused(false),
  }
}

/** Makes a pool of the workers that a transport launches. A misspelt or impossible option throws at once. */
export function createPool<Tasks extends TaskMap, Payload, Changes = never>(
  transport: TaskTransport<Tasks, Payload, Changes>,
  options?: PoolOptions,
): TaskPool<Tasks, Changes>
/** Makes a pool that keeps a transport's servers running. */
export function createPool<Changes = never>(
  transport: ServerTransport<Changes>,
  options?: ServerPoolOptions,
): Pool<Changes>
export function createPool(transport: Transport, options?: PoolOptions): unknown {
  checkValue('The first argument of createPool', transport, transportRule)
  const settings = resolveSettings(transport, options)
  return transport.takes === 'none'
    ? new PublicPool(ServerPoolKind, transport, settings)
    : new PublicPool(TaskPoolKind, transport, settings, taskMembers)
}
