import { type AnyTasks, checkOptions, is, type TaskMap, type TasksOf, type WorkerTransport } from '@pool/core'
import { releaseGuard } from '@pool/core/process'
import { inProcessTransport } from './in-process/transport.js'
import { childProgram } from './launch/child-program.js'
import { NodeLaunch, type NodeOptions, nodeOptionRules, type ReloadChanges } from './launch/node-launch.js'
import { positionalCalls, preparing } from './payload.js'
import type { Protocol } from './protocols.js'
import { TaskProcess } from './task-process.js'

/** Options of `fork`. */
export interface ForkOptions extends NodeOptions {
  /** For a script that was written for another pool: one of `@pool/fork/protocols`. */
  protocol?: Protocol | undefined
  /**
   * Runs the module in this process, for breakpoints, coverage and mocks. No task can then be killed. A function loads
   * the module for each worker, so that a test runner's mocks apply.
   */
  inProcess?: boolean | (() => unknown) | undefined
}

/** What `fork` returns, for `createPool`. */
export type ForkTransport<Tasks extends TaskMap = AnyTasks> = WorkerTransport<Tasks, unknown, ReloadChanges>

const rules = {
  ...nodeOptionRules,
  inProcess: is.either(is.boolean, is.function),
  protocol: is.rule("childPool or poolio, from '@pool/fork/protocols'", (value) =>
    ['child-pool', 'poolio'].includes((value as Protocol | null)?.name as string),
  ),
}

/** The options that a worker with a `protocol` cannot honour. */
const SCRIPT_UNSUPPORTED = { concurrency: 'a worker script answers one task at a time' }

function transportOf<Tasks extends TaskMap>(
  launch: NodeLaunch,
  protocol: Protocol | undefined,
): ForkTransport<Tasks> {
  return {
    takes: 'many',
    sendsAhead: true,
    ...preparing,
    ...(protocol ? { unsupported: SCRIPT_UNSUPPORTED } : positionalCalls),
    launch(context, events) {
      const setup = launch.setup(context, protocol?.name)
      const program = childProgram('@pool/fork', 'pool-worker.cjs', import.meta.url, setup.module)
      return new TaskProcess(() => launch.start(program, events), setup, launch.options, events)
    },
    revise: (changes) => transportOf(launch.revise(changes), protocol),
    dispose: releaseGuard,
  }
}

/**
 * A transport whose workers are Node processes that load `module`; each function that it exports is a task.
 * Give the module's type, as in `fork<typeof tasks>(…)`, to have the calls checked.
 */
export function fork<Module = unknown>(
  module: string | URL,
  options?: ForkOptions,
): ForkTransport<TasksOf<Module>> {
  checkOptions('fork', options, rules)
  const launch = new NodeLaunch(module, options ?? {})
  const inProcess = options?.inProcess
  if (inProcess) return inProcessTransport(launch, inProcess === true ? undefined : inProcess, options)
  return transportOf(launch, options?.protocol)
}
