import { spawn } from 'node:child_process'
import {
  checkOptions,
  checkValue,
  is,
  type LaunchContext,
  type OptionRule,
  type WorkerEvents,
} from '@pool/core'
import {
  type Child,
  canShareStdout,
  mergeEnv,
  type OutputMode,
  ownGroup,
  processOptionRules,
  startProcess,
} from '@pool/core/process'
import { decode, encode, type Setup } from '@pool/worker/wire'
import { asPoolError } from '../channel.js'
import { inheritedEnv, inheritedExecArgv } from './exec-argv.js'
import { executable, resolveExecPath } from './executable.js'
import { Inspector } from './inspector.js'
import { absolutePath, findFolder, findModule } from './module-path.js'
import { findsPreloads, resolveFlags } from './path-flags.js'

/** Variables that are added to the parent's. `undefined` removes one. */
export type Env = Readonly<Record<string, string | undefined>>

/** How a Node process is started. */
export interface NodeOptions {
  /** Any value; each worker finds a copy in `worker.config`. */
  config?: unknown
  /** The worker's `process.argv`, from index 2. */
  args?: readonly string[] | undefined
  env?: Env | undefined
  cwd?: string | URL | undefined
  /** The Node to run: a path, or a name on PATH. By default, the parent's. */
  execPath?: string | URL | undefined
  /** Flags for Node, added to those of the parent that suit a worker. */
  execArgv?: readonly string[] | undefined
  /** Scheduling priority, from -20 to 19. */
  nice?: number | undefined
  /** Where stdout and stderr go: the parent's (the default), nowhere, or the pool's 'output' event. */
  output?: OutputMode | undefined
}

/** What one worker's process gets besides the settings that all share. */
export interface NodeExtras extends Pick<NodeOptions, 'args' | 'env'> {
  /** Also opens Node's own channel, which can carry sockets. The child is then a `ChildProcess`. */
  ipc?: boolean
  /** Takes the place of the parent's environment, below the `env` option. */
  inherited?: Env
  /** Starts in the `cwd` folder, and does not only change to it, if every preload can be found from there. */
  prefersFolder?: boolean
}

/** What `reload` can change. `env` is merged into the current variables; `config` replaces the current value. */
export type ReloadChanges = Pick<NodeOptions, 'env' | 'config'>

export const nodeOptionRules: Record<keyof NodeOptions, OptionRule> = {
  config: is.any,
  args: is.strings,
  execPath: is.path,
  execArgv: is.strings,
  ...processOptionRules,
}

export const changeRules = { env: nodeOptionRules.env, config: nodeOptionRules.config }

/**
 * Node forks itself to start a process, which blocks for about 17 ms for each gigabyte that it holds. From this size
 * on, that is longer than the 5 ms that it takes to load `startProcess`'s library.
 */
const LARGE_PARENT = 300 * 2 ** 20

function copyOf(config: unknown): unknown {
  try {
    return config === undefined ? undefined : decode(encode(config, 'config'))
  } catch (error) {
    throw asPoolError(error)
  }
}

/** A module and the settings that its workers start with, fixed until the next reload. */
export class NodeLaunch {
  readonly options: NodeOptions
  readonly #path: string
  readonly #cwd: string | undefined
  readonly #execPath: string | undefined
  #file: string | undefined
  #folder: string | undefined

  constructor(module: string | URL, options: NodeOptions) {
    checkValue('The module of a worker', module, is.path)
    this.#path = absolutePath(module)
    this.#cwd = options.cwd === undefined ? undefined : absolutePath(options.cwd)
    this.#execPath = resolveExecPath(options.execPath)
    this.options = { ...options, cwd: this.#cwd, execPath: this.#execPath, config: copyOf(options.config) }
  }

  /**
   * Symbolic links are resolved once. If a deploy swaps a link, a restarted worker still runs the old release until a
   * reload.
   */
  get module(): string {
    if (this.#file === undefined || findModule(this.#file) === undefined) this.#file = findModule(this.#path)
    return this.#file ?? this.#path
  }

  /** Descriptors 3 and 4 are the channel; stderr is always read, for the tail in errors. */
  start(
    program: string,
    events: Pick<WorkerEvents, 'debugged'>,
    { args = this.options.args ?? [], env, ipc, inherited, prefersFolder }: NodeExtras = {},
  ): Child {
    const folder = this.folder
    const flags = [...inheritedExecArgv(), ...resolveFlags(this.options.execArgv ?? [], folder)]
    const stdio = ['ignore', this.#stdout, 'pipe', 'pipe', 'pipe'] as const
    const merged = mergeEnv(inherited ?? inheritedEnv(), this.options.env, env)
    const execPath = executable(this.#execPath, merged)
    const inspector = Inspector.for(flags, merged)
    const argv = [...flags, ...(inspector?.flags ?? []), program, ...args]
    const startsThere =
      prefersFolder && folder !== undefined && findsPreloads(flags, merged.NODE_OPTIONS, folder)
    const options = { stdio, env: merged, cwd: startsThere ? folder : undefined }
    const child =
      !ipc && process.memoryUsage.rss() > LARGE_PARENT
        ? startProcess(execPath, argv, options)
        : spawn(execPath, argv, {
            ...options,
            stdio: ipc ? [...stdio, 'ipc'] : [...stdio],
            detached: ownGroup,
            windowsHide: true,
          })
    inspector?.watch(child, (isDebugged) => events.debugged(isDebugged))
    return child
  }

  setup({ id, slot, concurrency, memoryLimited }: LaunchContext, protocol?: string): Setup {
    return {
      id,
      slot,
      concurrency,
      memoryLimited,
      parentSignals: (['SIGINT', 'SIGTERM'] as const).filter((signal) => process.listenerCount(signal) > 0),
      piped: this.#stdout === 'pipe' ? ['stdout', 'stderr'] : ['stderr'],
      protocol,
      config: this.options.config,
      module: this.module,
      cwd: this.folder,
    }
  }

  revise(changes: ReloadChanges | undefined): NodeLaunch {
    checkOptions('reload', changes, changeRules)
    const { options } = this
    const config = changes !== undefined && 'config' in changes ? changes.config : options.config
    return new NodeLaunch(this.#path, { ...options, config, env: mergeEnv(options.env, changes?.env) })
  }

  get #stdout(): 'pipe' | 'ignore' | 'inherit' {
    const { output = 'inherit' } = this.options
    return output === 'ignore' || (output === 'inherit' && canShareStdout()) ? output : 'pipe'
  }

  /** Symbolic links are resolved once, as for `module`, so that a restarted worker does not mix two releases. */
  get folder(): string | undefined {
    if (this.#cwd === undefined) return undefined
    this.#folder = (this.#folder && findFolder(this.#folder)) ?? findFolder(this.#cwd)
    if (this.#folder === undefined) throw new Error(`The working directory ${this.#cwd} does not exist.`)
    return this.#folder
  }
}
