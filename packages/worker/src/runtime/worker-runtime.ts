import { type Worker, workerKey } from '../api.js'
import { Frame } from '../wire/frame.js'
import { captureThrown } from '../wire/values.js'
import { nextTick } from './clock.js'
import { Messaging } from './messaging.js'
import type { ParentChannel } from './parent-channel.js'

type Hook = () => unknown

/** What a worker does besides hosting: run tasks, or serve. */
export interface RuntimeDelegate {
  /** Called as the process ends. Flushes what it can, and returns whether no job was running. */
  prepareExit(crashed: boolean): boolean
  /** The module has asked the parent something, or is ready to be asked. */
  awaitsParent?(): void
}

/** What every kind of worker has: the `worker` object, its hooks, and a last word to the parent. */
export class WorkerRuntime {
  readonly messaging: Messaging
  readonly #channel: ParentChannel
  readonly #delegate: RuntimeDelegate
  readonly #startHooks: Hook[] = []
  readonly #stopHooks: Hook[] = []
  #hasStarted = false
  #isStopping = false

  constructor(channel: ParentChannel, delegate: RuntimeDelegate) {
    this.#channel = channel
    this.#delegate = delegate
    this.messaging = new Messaging(channel)
    Object.defineProperty(globalThis, workerKey, { value: this.#worker() })
    process.on('exit', () => channel.close(Frame.Exit, delegate.prepareExit(false), undefined))
    // Elsewhere a worker has a process group of its own, which Ctrl-C does not reach.
    if (process.platform === 'win32') process.on('SIGINT', () => {})
  }

  /** The channel is not Node's own, so this provides `process.send`. `intercept` may take a message instead. */
  provideSend(intercept: (message: unknown, rest: unknown[]) => boolean | undefined): void {
    process.connected = true
    process.send = (message: unknown, ...rest: unknown[]): boolean => {
      if (!intercept(message, rest)) this.messaging.send(message)
      const callback = rest.at(-1)
      if (typeof callback === 'function') nextTick(callback, null)
      return true
    }
  }

  /** Takes the frames that every worker understands. */
  receive(type: Frame, id: number, detail: number, value: unknown): void {
    if (type === Frame.Ping) this.#channel.send(Frame.Pong)
    else this.messaging.receive(type, id, detail, value)
  }

  get hasStartHooks(): boolean {
    return this.#startHooks.length > 0
  }

  /** Runs the `onStart` hooks in order. Call it once the module has loaded. */
  async start(): Promise<void> {
    for (const hook of this.#startHooks) await hook()
    this.#hasStarted = true
    this.messaging.open()
  }

  /**
   * Runs the `onStop` hooks, the last first, then `lastStep`, and exits. One that throws does not keep the others
   * from running.
   */
  async stop(lastStep?: Hook): Promise<void> {
    if (this.#isStopping) return
    this.#isStopping = true
    const errors: unknown[] = []
    for (const hook of this.#stopHooks.reverse()) {
      try {
        await hook()
      } catch (error) {
        errors.push(error)
      }
    }
    await lastStep?.()
    // Node's streams call `process.nextTick`. If the module has faked it, the writes below would never call back.
    process.nextTick = nextTick
    // Writes to a full pipe are still queued, and exiting would drop them.
    const backedUp = [process.stdout, process.stderr].filter((stream) => stream.writableLength > 0)
    await Promise.all(backedUp.map((stream) => new Promise((resolve) => stream.write('', resolve))))
    if (errors.length > 0) this.crash(errors[0])
    process.exit(0)
  }

  /** Tells the parent of the error that is ending this process. */
  reportCrash(error: unknown): void {
    const [, payload] = captureThrown(error)
    this.#channel.close(Frame.Crash, this.#delegate.prepareExit(true), payload)
  }

  crash(error: unknown): never {
    this.reportCrash(error)
    process.exit(1)
  }

  #worker(): Worker {
    const { id, slot, config } = this.#channel.setup
    const { messaging } = this
    return {
      id,
      slot,
      config,
      onStart: (hook) => {
        // A module that is loaded later, as by a task, has missed the start.
        if (this.#hasStarted) hook()
        else this.#startHooks.push(hook)
      },
      onStop: (hook) => void this.#stopHooks.push(hook),
      send: (message) => messaging.send(message),
      onMessage(listener) {
        const deliver = (message: unknown): void => listener(message as never)
        process.on('message', deliver)
        return () => void process.off('message', deliver)
      },
      request: (message, options) => {
        this.#delegate.awaitsParent?.()
        return messaging.request(message, options?.timeout) as Promise<never>
      },
      onRequest: (handler) => {
        this.#delegate.awaitsParent?.()
        messaging.onRequest(handler)
      },
      fatal: (error) => this.crash(error),
    }
  }
}
