import {
  checkOptions,
  checkValue,
  is,
  PoolError,
  type Size,
  type TasksOf,
  type WorkerTransport,
} from '@pool/core'
import { mergeEnv, type OutputMode, processOptionRules, releaseGuard } from '@pool/core/process'
import type { Command } from '../command/types.js'
import { absolute, bufferLimit, commandRule, type Env, maxBufferRule } from '../process/program.js'
import { exactJson } from './json.js'
import type { WorkerSettings } from './rpc-process.js'
import { RpcWorker } from './rpc-worker.js'
import { StartupCrashTracker } from './startup-crashes.js'

/** Options of `spawnWorker`. */
export interface SpawnWorkerOptions {
  /** The program sends `rpc.ready` when it has started. Otherwise it counts as ready once its process exists. */
  waitForReady?: boolean | undefined
  /** The longest line, and the most that is buffered of a stream that delays other tasks. Default 512 MB. */
  maxBuffer?: Size | undefined
  /** The working directory. A relative path to the program starts from it. */
  cwd?: string | URL | undefined
  /** Added to the parent's environment. `undefined` removes a variable. */
  env?: Env | undefined
  /** Scheduling priority, from -20 to 19. */
  nice?: number | undefined
  /** Where the worker's stderr and stray lines go. Default `'inherit'`. */
  output?: OutputMode | undefined
}

const rules = { waitForReady: is.boolean, maxBuffer: maxBufferRule, ...processOptionRules }

function checkName(name: string): void {
  if (!name.startsWith('rpc.')) return
  throw new PoolError('ERR_POOL_UNKNOWN_TASK', `'${name}' cannot be a task: JSON-RPC reserves 'rpc.' names.`)
}

/**
 * A transport of long-lived programs, in any language, that speak JSON-RPC 2.0 in lines on stdin and stdout.
 * `Methods` types the tasks, as in `{ default(text: string): number }`.
 */
export function spawnWorker<Methods = unknown>(
  command: Command,
  options?: SpawnWorkerOptions,
): WorkerTransport<TasksOf<Methods>, string> {
  checkValue('The first argument of spawnWorker', command, commandRule)
  checkOptions('spawnWorker', options, rules)
  const settings: WorkerSettings = {
    command: command.map(String),
    cwd: absolute(options?.cwd),
    // Python buffers what it prints to a pipe, so a worker that forgot to flush would never answer.
    env: mergeEnv({ PYTHONUNBUFFERED: '1' }, options?.env),
    nice: options?.nice,
    maxBuffer: bufferLimit(options?.maxBuffer ?? '512MB'),
    output: options?.output ?? 'inherit',
    waitForReady: options?.waitForReady ?? false,
    startupCrashes: new StartupCrashTracker(),
  }
  return {
    takes: 'many',
    countsBytes: true,
    prepare(input, name): string {
      checkName(name)
      return input === undefined ? '' : exactJson(input, 'input')
    },
    prepareArguments(args, name): string {
      checkName(name)
      // A request puts the brackets of `params` around its payload.
      return exactJson(args, 'arguments').slice(1, -1)
    },
    sizeOf: (json) => json.length,
    launch: ({ stopTimeout }, events) => new RpcWorker(settings, stopTimeout, events),
    dispose: releaseGuard,
  }
}
