import { is, type LaunchContext, type OptionRule, PoolError } from '@pool/core'
import type { Child } from '@pool/core/process'
import type { ServerSetup } from '@pool/worker/server'
import {
  type NodeExtras,
  NodeLaunch,
  type NodeOptions,
  nodeOptionRules,
  type ReloadChanges,
} from '../launch/node-launch.js'

/** How a server app is started and watched. */
export interface ServerOptions extends NodeOptions {
  /**
   * `true`: a worker is ready once it listens. `false`: once it has loaded. By default it has to listen if an
   * earlier worker did or if it loads `node:http`; any other app gets a second to do so, and is then ready.
   */
  listens?: boolean | undefined
  /** A worker whose event loop is stuck for this long is killed and replaced. Default 30 000. */
  heartbeatTimeout?: number | undefined
}

/** Rules for `checkOptions`. */
export const serverOptionRules: Record<keyof ServerOptions, OptionRule> = {
  ...nodeOptionRules,
  listens: is.boolean,
  heartbeatTimeout: is.timeout,
}

/** What is known about an app from its workers, across releases. */
interface History {
  hasListened: boolean
  /** How many servers each worker that is serving now listens with. */
  readonly servers: Map<LaunchContext, number>
}

/** One release of a server app. */
export class ServerLaunch {
  readonly node: NodeLaunch
  readonly heartbeatTimeout: number
  readonly #options: ServerOptions
  readonly #history: History
  #hasServed = false

  static of(module: string | URL, options: ServerOptions): ServerLaunch {
    return new ServerLaunch(new NodeLaunch(module, options), { hasListened: false, servers: new Map() })
  }

  private constructor(node: NodeLaunch, history: History) {
    this.node = node
    this.#options = node.options
    this.heartbeatTimeout = this.#options.heartbeatTimeout ?? 30_000
    this.#history = history
  }

  revise(changes: ReloadChanges | undefined): ServerLaunch {
    return new ServerLaunch(this.node.revise(changes), this.#history)
  }

  setup(context: LaunchContext): ServerSetup {
    const setup = this.node.setup(context)
    if (Symbol.for('@pool/worker') in globalThis && process.argv[1] === setup.module) {
      throw new PoolError(
        'ERR_POOL_WORKER_START',
        `${setup.module} starts a pool of itself in each of its workers, without end. Create the pool only if ` +
          '`cluster.isPrimary`, or `worker.id === 0`.',
      )
    }
    const { slot, slotTaken, stopTimeout } = context
    const { hasListened, servers } = this.#history
    return {
      ...setup,
      stopTimeout,
      slotTaken,
      isUntried: !this.#hasServed && servers.size > 0,
      listens: this.#options.listens ?? (hasListened || undefined),
      servers: [...servers].find(([worker]) => worker.slot === slot)?.[1] ?? 0,
    }
  }

  /** Records how many servers a ready worker listens with. For a worker that is stopping or gone, `count` is 0. */
  noteServers(worker: LaunchContext, count: number): void {
    if (count === 0) {
      this.#history.servers.delete(worker)
      return
    }
    this.#history.servers.set(worker, count)
    this.#history.hasListened = this.#hasServed = true
  }

  spawn(program: string, { args = this.node.options.args ?? [], ...rest }: NodeExtras): Child {
    return this.node.start(program, { ...rest, args: [this.node.module, ...args] })
  }
}
