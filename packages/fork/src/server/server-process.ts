import type { ChildProcess } from 'node:child_process'
import { type LaunchContext, PoolError, type ServerEvents, type WorkerExit } from '@pool/core'
import type { Env } from '@pool/core/process'
import { captureLeniently, Frame, HandleInbox, sendHandle } from '@pool/worker/wire'
import type { Handle, Query } from '../node-internals/bind.js'
import { type InternalMessage, WorkerLink, type WorkerLinkListener } from '../node-internals/worker-link.js'
import { WorkerProcess } from '../worker-process.js'
import type { Ports, PortUser } from './ports/ports.js'
import type { ServerLaunch } from './server-launch.js'

/** Hears of a server's process what the pool does not need to know. */
export interface ServerObserver {
  message(message: unknown, handle: unknown): void
  /** A message of Node's cluster module that is not about ports. */
  internalMessage(message: InternalMessage): void
  /** The pool has stopped the worker. */
  leaving(): void
}

/** How one server's process is started. */
export interface ServerPlan {
  readonly program: string
  readonly launch: ServerLaunch
  readonly ports: Ports
  readonly env?: Env
  observe?(child: ChildProcess, server: ServerProcess): ServerObserver
}

/** A Node process that runs a server app, and gets its ports and perhaps each connection from this process. */
export class ServerProcess extends WorkerProcess<ServerEvents> implements PortUser {
  readonly keepsPorts: boolean
  readonly #plan: ServerPlan
  readonly #context: LaunchContext
  readonly #link: WorkerLink | undefined
  readonly #observer: ServerObserver | undefined
  readonly #inbox = new HandleInbox((message, handle) => this.#received(message, handle))
  #isReady = false
  #end: 'none' | 'leaving' | 'told' | 'gone' = 'none'
  #waitingFor = 'Node to start'
  /** Why the worker ended, where its exit code would not say. */
  #fault: PoolError | undefined

  constructor(plan: ServerPlan, context: LaunchContext, events: ServerEvents) {
    const { program, launch, ports, env } = plan
    const setup = launch.setup(context, ports.scheduling !== 'shared')
    super(launch.starter(program, context.slot, env, events), setup, launch.node.options, events)
    this.keepsPorts = setup.keepsPorts
    this.#plan = plan
    this.#context = context
    const child = this.process.child as ChildProcess | undefined
    if (child === undefined) return
    ports.add(this)
    this.#link = new WorkerLink(child, {
      query: (query) => this.#answerQuery(query),
      closed: (key) => ports.leave(this, key),
      refused: (key, connection) => ports.refused(this, key, connection),
      other: (message, handle) => {
        this.#inbox.addInternal(message, handle)
        this.#observer?.internalMessage(message)
      },
    })
    this.#observer = plan.observe?.(child, this)
    // Preloaded code runs before the runtime replaces `process.send`, so its messages arrive on Node's own channel.
    child.on('message', (message, _handle, isRelayed?: boolean) => {
      if (!isRelayed && this.#end !== 'gone') events.message(message)
    })
  }

  get slot(): number {
    return this.#context.slot
  }

  get closesOwnPorts(): boolean {
    return this.#plan.launch.options.shutdown === 'app'
  }

  get isReady(): boolean {
    return this.#isReady
  }

  get isLeaving(): boolean {
    return this.#end !== 'none'
  }

  /** The worker is told once no port needs it. */
  override stop(): void {
    if (this.isLeaving) return
    this.#end = 'leaving'
    this.#plan.launch.notePorts(this.#context, 0)
    this.#plan.ports.changed()
    this.#observer?.leaving()
  }

  sendStop(othersAccept: boolean): void {
    if (this.#end !== 'leaving') return
    this.#end = 'told'
    this.postStop(othersAccept ? 1 : 0)
  }

  override kill(): void {
    if (!this.#isReady && !this.isLeaving)
      this.#fault = new PoolError('ERR_POOL_WORKER_START', `It was waiting for ${this.#waitingFor}.`, {
        pid: this.pid,
      })
    super.kill()
  }

  ping(): void {
    this.post(Frame.Ping)
  }

  /** Has the pool drain and replace the worker. */
  retire(): void {
    if (!this.isLeaving) this.events.leaving()
  }

  /** Sends as a `ChildProcess` does: perhaps with a socket, and leaving out what cannot cross. */
  sendAsNode(message: unknown, handle: unknown, options: unknown, sent: (error: Error | null) => void): void {
    const payload = captureLeniently(message, 'message')
    if (handle === undefined) process.nextTick(sent, null)
    else if (this.#link !== undefined) sendHandle(this.#link.send, handle, options, sent)
    this.post(Frame.Message, 0, handle === undefined ? 0 : 1, payload)
  }

  handOff(key: string, connection: Handle, answer: (wasTaken: boolean) => void): void {
    this.#link?.handOff(key, connection, answer)
  }

  override frame(type: Frame, id: number, detail: number, value: unknown, size: number): void {
    if (type === Frame.Message) this.#inbox.addMessage(value, detail === 1)
    else if (type === Frame.Pong) this.events.pong()
    else if (type === Frame.Waiting) this.#waitingFor = value as string
    else if (type === Frame.Listening) this.#plan.launch.notePorts(this.#context, this.isLeaving ? 0 : detail)
    else if (type === Frame.Ready) this.#ready(detail)
    else if (type === Frame.Stop) this.stop()
    else if (type === Frame.Broken) this.#broken(value as string)
    else super.frame(type, id, detail, value, size)
  }

  protected override explain(exit: WorkerExit): WorkerExit {
    this.#end = 'gone'
    this.#plan.launch.notePorts(this.#context, 0)
    this.#plan.ports.remove(this)
    this.#link?.close()
    return { ...(this.#fault && { error: this.#fault }), ...super.explain(exit) }
  }

  #ready(ports: number): void {
    if (this.isLeaving) return
    this.#isReady = true
    this.#plan.ports.ready(this, ports)
    this.events.ready()
  }

  #broken(what: string): void {
    if (this.isLeaving) return
    const { pid } = this
    this.#fault = new PoolError('ERR_POOL_WORKER_EXITED', `The worker (pid ${pid}) ${what}`, { pid })
    this.events.leaving(true)
  }

  #received(message: unknown, handle: unknown): void {
    if (this.#end === 'gone') return
    if (message === 'ready') this.#plan.launch.noteSentReady()
    this.#observer?.message(message, handle)
    this.events.message(message)
  }

  #answerQuery(query: Query): ReturnType<WorkerLinkListener['query']> {
    const port = this.#plan.ports.join(this, query)
    if (typeof port === 'number') return { fields: { errno: port } }
    const { key, data, handle, distributes } = port
    const sockname = handle.getsockname && {}
    if (sockname) handle.getsockname?.(sockname)
    return { fields: { errno: 0, key, data, sockname }, handle: distributes ? undefined : handle }
  }
}
