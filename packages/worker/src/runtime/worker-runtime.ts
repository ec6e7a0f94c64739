import type { Worker } from '../api.js'
import { Frame } from '../wire/frame.js'
import { captureThrown } from '../wire/values.js'
import { nextTick } from './clock.js'
import { type Host, ownProcess } from './host.js'
import { Messaging } from './messaging.js'
import type { ParentChannel } from './parent-channel.js'

type Hook = () => unknown

/** The part of a worker that depends on its kind: the task runner, or the server's supervisor. */
export interface RuntimeDelegate {
  /** Called as the process ends. Writes any output that is still valid, and returns whether no job was running. */
  prepareExit(crashed: boolean): boolean
  /** Called when the module sends a request to the parent or registers a handler for the parent's requests. */
  awaitsParent?(): void
}

/** What task workers and server workers share: the `worker` object, its hooks, and the report of the exit. */
export class WorkerRuntime {
  readonly messaging: Messaging
  readonly #channel: ParentChannel
  readonly #delegate: RuntimeDelegate
  readonly #host: Host
  readonly #startHooks: Hook[] = []
  readonly #stopHooks: Hook[] = []
  #hasStarted = false
  #isStopping = false

  constructor(channel: ParentChannel, delegate: RuntimeDelegate, host: Host = ownProcess) {
    this.#host = host
    this.#channel = channel
    this.#delegate = delegate
    this.messaging = new Messaging(channel, host.messages)
    host.install(this.#worker(), () => channel.close(Frame.Exit, delegate.prepareExit(false), undefined))
  }

  /** Provides `process.send` on the pool's channel. If `intercept` returns true, the message is not sent. */
  provideSend(intercept: (message: unknown, rest: unknown[]) => boolean | undefined): void {
    process.connected = true
    process.send = (message: unknown, ...rest: unknown[]): boolean => {
      if (!intercept(message, rest)) this.messaging.send(message)
      const callback = rest.at(-1)
      if (typeof callback === 'function') nextTick(callback, null)
      return true
    }
  }

  /** Handles the frames that both kinds of worker get: pings, messages, requests and replies. */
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
   * Runs the `onStop` hooks in reverse order, then `lastStep`, and exits. If a hook throws, the other hooks still
   * run.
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
    await this.#host.flushOutput()
    if (errors.length > 0) this.crash(errors[0])
    this.#host.exit(0)
  }

  /** Tells the parent of the error that is ending this process. */
  reportCrash(error: unknown): void {
    const [, payload] = captureThrown(error)
    this.#channel.close(Frame.Crash, this.#delegate.prepareExit(true), payload)
  }

  crash(error: unknown): never {
    this.reportCrash(error)
    this.#host.exit(1)
  }

  #worker(): Worker {
    const { id, slot, config } = this.#channel.setup
    const { messaging } = this
    const { messages } = this.#host
    return {
      id,
      slot,
      config,
      onStart: (hook) => {
        // If a task loads a module after the worker has started, that module's hook runs at once.
        if (this.#hasStarted) hook()
        else this.#startHooks.push(hook)
      },
      onStop: (hook) => void this.#stopHooks.push(hook),
      send: (message) => messaging.send(message),
      onMessage(listener) {
        const deliver = (message: unknown): void => listener(message as never)
        messages.on('message', deliver)
        return () => void messages.off('message', deliver)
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
