import type { Socket } from 'node:net'
import { Children } from '../runtime/children.js'
import { clearTimeout, MAX_TIMER_DELAY, now, setTimeout } from '../runtime/clock.js'
import { ParentChannel } from '../runtime/parent-channel.js'
import { WorkerRuntime } from '../runtime/worker-runtime.js'
import { Frame } from '../wire/frame.js'
import { capture } from '../wire/values.js'
import { AppServers } from './app-servers.js'
import { emptyBacklog } from './backlog.js'
import { Connections } from './connections.js'
import { provideForkApi } from './forked-process.js'
import { runMainModule } from './main-module.js'
import { Readiness } from './readiness.js'
import type { ServerSetup } from './setup.js'
import { Signals } from './signals.js'

/**
 * If requests do not finish, their connections are destroyed early enough to leave this share of `stopTimeout` for
 * the app's shutdown code. Requests get the rest.
 */
const SHUTDOWN_SHARE = 0.1
/**
 * In milliseconds. If the app handles an uncaught error and exits with a failure code within this time, the error is
 * reported as the cause. That leaves time to flush a log, and an older error is probably unrelated.
 */
const CRASH_WINDOW = 5_000
/**
 * In milliseconds. The first worker of a release gets no connection for this long after it listens, so that none is
 * lost if the release crashes at once. Every reload takes this much longer, so the period is short.
 */
const TRIAL_PERIOD = 500

/** Starts, watches and drains the app that runs in this process. */
class ServerWorker {
  readonly #channel = new ParentChannel()
  readonly #setup = this.#channel.setup as ServerSetup
  readonly #runtime = new WorkerRuntime(this.#channel, {
    prepareExit: () => true,
    awaitsParent: () => this.#awaitParent(),
  })
  readonly #connections = new Connections()
  readonly #appServers = new AppServers({
    isEarly: () => this.#isHeldBack || (this.#state === 'loading' && this.#runtime.hasStartHooks),
    isSlotTaken: () => this.#isHeldBack && this.#setup.slotTaken,
    found: (server) => this.#connections.watch(server),
    changed: () => this.#changed(),
  })
  readonly #readiness = new Readiness(this.#setup, this.#appServers)
  readonly #signals = new Signals(() => this.#askToStop())
  readonly #socket: Socket
  #state: 'loading' | 'starting' | 'held' | 'ready' | 'draining' | 'ending' = 'loading'
  #isHeldBack = this.#setup.slotTaken || this.#setup.isUntried
  #hasListened = false
  #awaitsParent = false
  #uncaught: { readonly error: unknown; readonly at: number } | undefined

  constructor() {
    new Children(this.#channel)
    provideForkApi(this.#runtime, () => this.#askToStop())
    this.#socket = this.#channel.listen({ frame: this.#receive.bind(this) })
    this.#socket.unref()
    process.on('newListener', (name) => void ((name as string) === 'message' && this.#awaitParent()))
    process.on('uncaughtExceptionMonitor', (error) => {
      this.#uncaught = { error, at: now() }
    })
    process.prependListener('exit', (code) => this.#explainExit(code))
  }

  start(): void {
    const crash = (error: unknown): never => this.#runtime.crash(error)
    runMainModule(this.#setup.module, this.#setup.cwd).then(() => this.#readiness.loaded(), crash)
    this.#startUp().catch(crash)
  }

  get #isStopping(): boolean {
    return this.#state === 'draining' || this.#state === 'ending'
  }

  async #startUp(): Promise<void> {
    await this.#readiness.untilHooksAreDue()
    if (this.#isStopping) return
    await this.#runtime.start()
    if (this.#isStopping) return
    this.#state = 'starting'
    if (!this.#isHeldBack) await this.#appServers.open()
    await this.#readiness.untilReady()
    if (this.#isStopping) return
    this.#state = this.#isHeldBack ? 'held' : 'ready'
    this.#changed()
    if (this.#setup.slotTaken) this.#channel.send(Frame.Held)
    else if (this.#isHeldBack) setTimeout(() => void this.#proceed(), TRIAL_PERIOD)
  }

  async #proceed(): Promise<void> {
    if (this.#state !== 'held') return
    this.#isHeldBack = false
    await this.#appServers.open().catch((error) => this.#runtime.crash(error))
    if (this.#isStopping) return
    this.#state = 'ready'
    this.#changed()
  }

  #receive(type: Frame, id: number, detail: number, value: unknown): void {
    if (type === Frame.Stop) void this.#stop(detail === 1)
    else if (type === Frame.Proceed) void this.#proceed()
    else this.#runtime.receive(type, id, detail, value)
  }

  #awaitParent(): void {
    this.#awaitsParent = true
    this.#changed()
  }

  #changed(): void {
    const { count, isWaiting, failure, files } = this.#appServers
    const state = this.#state
    this.#readiness.changed()
    this.#hasListened ||= state === 'ready' && count > 0
    if (state === 'ready') this.#channel.send(Frame.Ready, 0, count, capture(files, 'files'))
    // As under plain `node`, a server that has closed or failed to listen is free to exit.
    const needsParent = isWaiting || (this.#awaitsParent && !this.#hasListened && failure === undefined)
    if (state === 'held' || state === 'draining' || (state !== 'ending' && needsParent)) this.#socket.ref()
    else this.#socket.unref()
  }

  /** The parent may be handing connections to this worker, so the worker asks the parent to order the stop. */
  #askToStop(): void {
    this.#channel.send(Frame.Stop)
  }

  async #stop(othersAccept: boolean): Promise<void> {
    if (this.#isStopping) return
    const connections = this.#connections
    const stopTimeout = Math.min(this.#setup.stopTimeout, MAX_TIMER_DELAY)
    this.#state = 'draining'
    this.#changed()
    // If the worker asked for the stop, the pool sets no deadline, so the worker enforces `stopTimeout` itself.
    setTimeout(() => process.exit(), stopTimeout).unref()
    const cutOffTimer = setTimeout(() => connections.destroyAll(), stopTimeout * (1 - SHUTDOWN_SHARE))
    if (!othersAccept) await emptyBacklog(() => connections.accepted)
    this.#appServers.stopAccepting()
    this.#channel.send(Frame.Proceed)
    await connections.finishRequests(stopTimeout)
    clearTimeout(cutOffTimer)
    // The app closes its WebSockets in its shutdown code, so that code runs while they are still open.
    await this.#runtime.stop(async () => {
      const isShuttingDown = this.#signals.runAppHandlers()
      await connections.finishAll()
      this.#state = 'ending'
      this.#changed()
      if (isShuttingDown) await new Promise((resolve) => process.once('beforeExit', resolve))
    })
  }

  #explainExit(code: number): void {
    const uncaught = this.#uncaught
    const isStarting = this.#state === 'loading' || this.#state === 'starting'
    const hasFailed =
      uncaught !== undefined && (isStarting || (code !== 0 && now() - uncaught.at < CRASH_WINDOW))
    const cause = hasFailed ? uncaught : isStarting ? this.#appServers.failure : undefined
    if (cause !== undefined) this.#runtime.reportCrash(cause.error)
  }
}

/** Makes this process a worker that runs, as its main module, the server app that its parent names. */
export function runServerWorker(): void {
  new ServerWorker().start()
}
