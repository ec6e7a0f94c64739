import type { ChildProcess } from 'node:child_process'
import { checkOptions, checkValue, type LaunchContext, PoolError, type WorkerEvents } from '@pool/core'
import { type Env, mergeEnv } from '@pool/core/process'
import type { ServerSetup } from '@pool/worker/server'
import { inheritedEnv } from '../launch/exec-argv.js'
import { NodeLaunch, nodeOptionRules } from '../launch/node-launch.js'
import { checkNodeInternals } from '../node-internals/bind.js'
import { EnvFiles } from './env-files.js'
import { type ServerChanges, type ServerOptions, serverChangeRules } from './options.js'

/** What is known about an app from its workers, across releases. */
interface History {
  /** The function that made the transport, for errors. */
  readonly owner: string
  readonly envFiles: EnvFiles
  hasListened: boolean
  hasSentReady: boolean
  /** How many ports each worker that is serving now listens on. */
  readonly ports: Map<LaunchContext, number>
}

/** One release of a server app. */
export class ServerLaunch {
  /** Its `env` holds only the variables that reloads have added, and those override the option's. */
  readonly node: NodeLaunch
  readonly options: ServerOptions
  readonly #history: History
  /** Read once, so that a worker which restarts gets the values of its release. */
  #envChanges: Env | undefined
  #hasServed = false

  static of(owner: string, module: string | URL, options: ServerOptions): ServerLaunch {
    checkNodeInternals()
    const history = {
      owner,
      envFiles: new EnvFiles(),
      hasListened: false,
      hasSentReady: false,
      ports: new Map(),
    }
    return new ServerLaunch(
      new NodeLaunch(module, { ...options, args: undefined, env: undefined }),
      options,
      history,
    )
  }

  private constructor(node: NodeLaunch, options: ServerOptions, history: History) {
    this.node = node
    this.options = options
    this.#history = history
  }

  get heartbeatTimeout(): number {
    return this.options.heartbeatTimeout ?? 30_000
  }

  revise(changes: ServerChanges | undefined): ServerLaunch {
    checkOptions('reload', changes, serverChangeRules)
    const { listens, waitForReady, healthCheck, ...forNode } = { ...this.#startUp(), ...changes }
    const options = { ...this.options, listens, waitForReady, healthCheck }
    return new ServerLaunch(this.node.revise(forNode), options, this.#history)
  }

  setup(context: LaunchContext, isDistributed: boolean): ServerSetup {
    const setup = this.node.setup(context)
    if (Symbol.for('@pool/worker') in globalThis && process.argv[1] === setup.module) {
      throw new PoolError(
        'ERR_POOL_WORKER_START',
        `${setup.module} starts a pool of itself in each of its workers, without end. Create the pool only if ` +
          '`cluster.isPrimary`, or `worker.id === 0`.',
      )
    }
    const { listens, waitForReady, healthCheck, shutdown = 'pool' } = this.options
    const { hasListened, hasSentReady, ports } = this.#history
    const before = [...ports].find(([worker]) => worker.slot === context.slot)?.[1]
    const least = listens === true || hasListened ? 1 : undefined
    return {
      ...setup,
      stopTimeout: context.stopTimeout,
      isUntried: !this.#hasServed && ports.size > 0,
      isDistributed,
      ports: listens === undefined || listens === true ? (before ?? least) : Number(listens),
      keepsPorts: listens !== false && listens !== 0,
      waitsForReady: waitForReady ?? hasSentReady,
      healthCheck,
      shutdown,
    }
  }

  /** Records how many ports a ready worker listens on. For a worker that is stopping or gone, `count` is 0. */
  notePorts(worker: LaunchContext, count: number): void {
    if (count === 0) {
      this.#history.ports.delete(worker)
      return
    }
    this.#history.ports.set(worker, count)
    this.#history.hasListened = this.#hasServed = true
  }

  noteSentReady(): void {
    this.#history.hasSentReady = true
  }

  /** Checks a slot's settings, and returns the function that starts its process. */
  starter(
    program: string,
    slot: number,
    extraEnv: Env | undefined,
    events: WorkerEvents,
  ): () => ChildProcess {
    const { node, options } = this
    const { owner, envFiles } = this.#history
    const args = typeof options.args === 'function' ? options.args(slot) : (options.args ?? [])
    const env = typeof options.env === 'function' ? options.env(slot) : (options.env ?? {})
    checkValue(`What option 'args' of ${owner} returns`, args, nodeOptionRules.args)
    checkValue(`What option 'env' of ${owner} returns`, env, nodeOptionRules.env)
    this.#envChanges ??= envFiles.changesFor(node.folder)
    const inherited = mergeEnv(inheritedEnv(), this.#envChanges, { NODE_APP_INSTANCE: String(slot) }, env)
    const extras = { args: [node.module, ...args], env: extraEnv, inherited, ipc: true, prefersFolder: true }
    return () => node.start(program, events, extras) as ChildProcess
  }

  #startUp(): ServerChanges {
    const { listens, waitForReady, healthCheck } = this.options
    return { listens, waitForReady, healthCheck }
  }
}
