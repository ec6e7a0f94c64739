import cluster from 'node:cluster'
import type { Socket } from 'node:net'
import { AppServers } from '../node-internals/app-servers.js'
import { checkNodeInternals } from '../node-internals/check.js'
import { Connections } from '../node-internals/connections.js'
import { Children } from '../runtime/children.js'
import { clearTimeout, MAX_TIMER_DELAY, now, setImmediate, setTimeout, sleep } from '../runtime/clock.js'
import { ParentChannel } from '../runtime/parent-channel.js'
import { WorkerRuntime } from '../runtime/worker-runtime.js'
import { Frame } from '../wire/frame.js'
import { capture } from '../wire/values.js'
import { emptyBacklog } from './backlog.js'
import { ForkedProcess } from './forked-process.js'
import { runMainModule } from './main-module.js'
import { PendingWork } from './pending-work.js'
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
  readonly #forked = new ForkedProcess(this.#channel, this.#runtime.messaging, {
    sentReady: () => this.#readiness.sentReady(),
    disconnecting: () => this.#reportBroken('has disconnected'),
  })
  readonly #connections = new Connections()
  readonly #appServers: AppServers = new AppServers(
    {
      isEarly: () => this.#isEarly(),
      found: (server) => this.#connections.watch(server),
      changed: () => this.#changed(),
    },
    cluster.isWorker ? undefined : this.#forked.link,
  )
  readonly #readiness: Readiness = new Readiness(this.#setup, this.#appServers, (what) =>
    this.#waitingFor(what),
  )
  readonly #signals = new Signals(() => this.#askToStop())
  readonly #pendingWork = new PendingWork(this.#setup.stopTimeout)
  readonly #socket: Socket
  #state: 'loading' | 'starting' | 'trial' | 'ready' | 'draining' | 'ending' = 'loading'
  #lastWaitedFor = ''
  /** How many ports the app had when it became ready. */
  #readyPorts = 0
  #awaitsParent = false
  #uncaught: { readonly error: unknown; readonly at: number } | undefined

  constructor() {
    new Children(this.#channel)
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

  /** Whether the app must get no connection yet, although it listens. */
  #isEarly(): boolean {
    if (this.#state === 'ready' || this.#isStopping) return false
    return this.#isHeldUntilReady || (this.#state === 'loading' && this.#runtime.hasStartHooks)
  }

  /** Otherwise the app may use its own port as it starts. */
  get #isHeldUntilReady(): boolean {
    const { isUntried, waitsForReady, healthCheck, ports = 0 } = this.#setup
    return isUntried || waitsForReady || healthCheck !== undefined || ports > 1
  }

  async #startUp(): Promise<void> {
    await this.#readiness.untilHooksAreDue()
    if (this.#isStopping) return
    if (this.#runtime.hasStartHooks) this.#waitingFor('an onStart hook to finish')
    await this.#runtime.start()
    if (this.#isStopping) return
    this.#state = 'starting'
    if (!this.#isHeldUntilReady) await this.#appServers.open()
    await this.#readiness.untilReady()
    if (this.#setup.isUntried && !this.#isStopping) {
      this.#state = 'trial'
      await sleep(TRIAL_PERIOD)
    }
    if (this.#isStopping) return
    this.#readyPorts = this.#appServers.count
    this.#state = 'ready'
    await this.#appServers.open()
    this.#pendingWork.noteStartUp()
    this.#countTimers()
    this.#channel.send(Frame.Ready, 0, this.#readyPorts)
  }

  #waitingFor(what: string): void {
    if (what !== this.#lastWaitedFor) this.#channel.send(Frame.Waiting, 0, 0, capture(what, 'text'))
    this.#lastWaitedFor = what
  }

  /** Node keeps a timer for each server whose connections the primary accepts. */
  #countTimers(): void {
    this.#pendingWork.countTimers(this.#setup.isDistributed ? this.#appServers.count : 0)
  }

  #receive(type: Frame, id: number, detail: number, value: unknown): void {
    if (type === Frame.Stop) void this.#stop(detail === 1)
    else if (type === Frame.Message) this.#forked.receive(value, detail === 1)
    else this.#runtime.receive(type, id, detail, value)
    if (type === Frame.Ping && this.#state === 'ready') this.#countTimers()
  }

  #awaitParent(): void {
    this.#awaitsParent = true
    this.#changed()
  }

  #changed(): void {
    const { count, isWaiting, failure } = this.#appServers
    const state = this.#state
    this.#readiness.changed()
    if (state === 'ready') {
      this.#channel.send(Frame.Listening, 0, count)
      // An app that changes its certificate closes its server and listens again.
      if (count < this.#readyPorts && this.#setup.keepsPorts) setImmediate(() => this.#reportClosedPort())
    }
    // As under plain `node`, a server that has closed or failed to listen is free to exit.
    const needsParent = isWaiting || (this.#awaitsParent && this.#readyPorts === 0 && failure === undefined)
    if (state === 'draining' || (state !== 'ending' && needsParent)) this.#socket.ref()
    else this.#socket.unref()
  }

  #reportClosedPort(): void {
    const { count, isWaiting } = this.#appServers
    if (this.#state !== 'ready' || count >= this.#readyPorts || isWaiting) return
    this.#reportBroken('has closed a server, which `listens: false` would allow,')
  }

  #reportBroken(what: string): void {
    const cause = this.#uncaught?.error
    const why = cause instanceof Error ? ` Its last uncaught error: ${cause.message}` : ''
    this.#channel.send(Frame.Broken, 0, 0, capture(`${what} and so was replaced.${why}`, 'text'))
  }

  /** The parent may be handing connections to this worker, so the worker asks the parent to order the stop. */
  #askToStop(): void {
    this.#channel.send(Frame.Stop)
  }

  async #stop(othersAccept: boolean): Promise<void> {
    if (this.#isStopping) return
    const stopTimeout = Math.min(this.#setup.stopTimeout, MAX_TIMER_DELAY)
    const hasServed = this.#state === 'ready'
    this.#state = 'draining'
    this.#changed()
    // After a signal to this worker alone, the pool sets no deadline, so the worker enforces `stopTimeout` itself.
    setTimeout(() => process.exit(), stopTimeout).unref()
    const isUpToApp = this.#setup.shutdown === 'app' && this.#signals.areHandled
    if (!isUpToApp) await this.#drain(othersAccept, stopTimeout)
    // The app closes its WebSockets in its shutdown code, so that code runs while they are still open.
    await this.#runtime.stop(async () => {
      const isHandled = this.#signals.areHandled
      this.#signals.runAppHandlers()
      if (!isUpToApp) await this.#connections.finishAll()
      this.#state = 'ending'
      this.#changed()
      if (!isUpToApp) this.#forked.emitDisconnect()
      if (isHandled) await new Promise((resolve) => process.once('beforeExit', resolve))
      else if (hasServed) await this.#pendingWork.finished()
    })
  }

  async #drain(othersAccept: boolean, stopTimeout: number): Promise<void> {
    const connections = this.#connections
    const cutOffTimer = setTimeout(() => connections.destroyAll(), stopTimeout * (1 - SHUTDOWN_SHARE))
    if (!othersAccept) await emptyBacklog(() => connections.accepted)
    this.#appServers.stopAccepting()
    await connections.finishRequests(stopTimeout)
    clearTimeout(cutOffTimer)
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
  checkNodeInternals()
  new ServerWorker().start()
}
