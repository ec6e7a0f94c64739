import Module from 'node:module'
import { Frame } from '../wire/frame.js'
import { capture, captureThrown } from '../wire/values.js'
import type { Job } from './job.js'
import { loadModule } from './load-module.js'
import { emitMessage } from './messaging.js'
import type { ParentChannel } from './parent-channel.js'
import { DEFERRED, type RunTask, type TaskRunner } from './task-runner.js'
import type { WorkerRuntime } from './worker-runtime.js'

interface WorkerParts {
  readonly channel: ParentChannel
  readonly runtime: WorkerRuntime
  readonly runner: TaskRunner
}

/**
 * How a script that listens to `process.on('message')` gets its tasks and answers them. A script's answer is
 * explicit, so it is written at once: if the script throws or dies afterwards, the task keeps the answer.
 */
export interface ScriptProtocol {
  readonly runTask: RunTask
  /** Returns whether what the script passed to `process.send` was an answer. */
  intercept(message: unknown): boolean
}

function reportStray(channel: ParentChannel, what: string, cause: unknown): void {
  const error = new Error(`The worker script called ${what} with no task to answer, or answered twice.`, {
    cause,
  })
  channel.send(Frame.Fault, 0, ...captureThrown(error))
}

/** If `error` is a string, returns an Error whose stack starts where the script called `callee`. */
function toError(error: unknown, callee: (error: unknown) => void): unknown {
  if (typeof error !== 'string') return error
  const made = new Error(error)
  Error.captureStackTrace(made, callee)
  return made
}

function childPool({ channel, runtime, runner }: WorkerParts): ScriptProtocol {
  let current: Job | undefined

  function answer(how: 'answer' | 'fail', what: string, value: unknown): void {
    if (current === undefined) reportStray(channel, what, value)
    else runner[how](current, value)
    current = undefined
    channel.flush()
  }

  const data = (value: unknown): void => answer('answer', 'worker.data', value)
  const error = (thrown: unknown): void => answer('fail', 'worker.error', toError(thrown, error))
  const fatal = (thrown: unknown): void => runtime.crash(toError(thrown, fatal))
  Object.assign(globalThis, { worker: { data, error, fatal } })

  return {
    runTask(job, input) {
      current = job
      emitMessage(input)
      return DEFERRED
    },
    intercept: () => false,
  }
}

interface PoolioAnswer {
  readonly msg?: unknown
  readonly workId?: unknown
  readonly result?: unknown
  readonly error?: unknown
}

const POOLIO_ANSWERS: readonly unknown[] = ['done', 'return/to/pool', 'done/return/to/pool', 'error', 'fatal']

function poolio({ channel, runtime, runner }: WorkerParts): ScriptProtocol {
  // The worker is free once the task is both done and released, in either order.
  let current: { readonly job: Job; isDone: boolean; isReleased: boolean } | undefined

  function failureOf({ msg, error }: PoolioAnswer): unknown {
    return toError(error ?? `The worker script answered '${msg}'.`, process.send as (error: unknown) => void)
  }

  function take(answer: PoolioAnswer): void {
    const { msg, workId, result, error } = answer
    if (msg === 'fatal') runtime.crash(failureOf(answer))
    const task = current
    if (task === undefined || (workId !== undefined && workId !== task.job.id)) {
      reportStray(channel, `process.send({ msg: '${msg}' })`, error ?? result)
    } else if (msg === 'error' || error) {
      current = undefined
      if (task.isDone) channel.send(Frame.Fault, 0, ...captureThrown(failureOf(answer)))
      runner.fail(task.job, failureOf(answer))
    } else {
      const settles = msg !== 'return/to/pool' && !task.isDone
      task.isDone ||= settles
      task.isReleased ||= msg !== 'done'
      if (task.isDone && task.isReleased) {
        current = undefined
        runner.answer(task.job, settles ? result : undefined)
      } else if (settles) channel.send(Frame.EarlyResult, task.job.id, 0, capture(result, 'output', true))
    }
  }

  return {
    runTask(job, input) {
      current = { job, isDone: false, isReleased: false }
      emitMessage({ msg: input, workId: job.id, __poolioWorkerId: channel.setup.id })
      return DEFERRED
    },
    intercept(message): boolean {
      const isAnswer = POOLIO_ANSWERS.includes((message as PoolioAnswer | null | undefined)?.msg)
      if (!isAnswer) return false
      take(message as PoolioAnswer)
      channel.flush()
      return true
    },
  }
}

export function scriptProtocol(name: string, parts: WorkerParts): ScriptProtocol {
  return name === 'poolio' ? poolio(parts) : childPool(parts)
}

/** A child-pool or poolio script expects to be forked, so it runs as the main module. */
export async function runScript(path: string): Promise<void> {
  process.argv[1] = path
  if (/\.c?js$/.test(path)) Module.runMain(path)
  if (!(path in Module.createRequire(path).cache)) await loadModule(path)
  // A script may start listening only after some set-up. Node's own channel would keep messages until then, so the
  // worker is not ready before the script listens.
  if (process.listenerCount('message') === 0) await new Promise<void>(whenListening)
}

function whenListening(then: () => void): void {
  process.once('newListener', (name) => ((name as string) === 'message' ? then() : whenListening(then)))
}
