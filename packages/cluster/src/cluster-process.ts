import type { ChildProcess, SendHandle } from 'node:child_process'
import type { LaunchContext, ServerEvents, WorkerExit } from '@pool/core'
import type { Child } from '@pool/core/process'
import { type ServerLaunch, ServerProcess } from '@pool/fork/server'
import type { Handle, Query } from './bind.js'
import type { ClusterWorker, Ports } from './ports.js'

/** The messages that Node's cluster module sends from a worker to its primary. */
type ClusterMessage = { readonly cmd: string; readonly seq: number } & (
  | ({ readonly act: 'queryServer' } & Query)
  | { readonly act: 'close'; readonly key: string }
  | { readonly act: 'exitedAfterDisconnect' }
  | { readonly act: undefined; readonly ack: number; readonly accepted: boolean }
)

const CLUSTER = 'NODE_CLUSTER'

/** A server's process that gets its ports, and perhaps each connection, from the primary. */
export class ClusterProcess extends ServerProcess implements ClusterWorker {
  isReady = false
  isLeaving = false
  readonly #ports: Ports
  readonly #pendingHandOffs = new Map<number, (accepted: boolean) => void>()
  #lastHandOff = 0
  #isStopSent = false

  constructor(
    start: () => Child,
    launch: ServerLaunch,
    context: LaunchContext,
    events: ServerEvents,
    ports: Ports,
  ) {
    super(start, launch, context, events)
    this.#ports = ports
    const child = this.process.child as ChildProcess | undefined
    if (child === undefined) return
    ports.add(this)
    child.channel?.unref()
    child.on('internalMessage', (message: ClusterMessage) => this.#receive(message))
    // Preloaded code runs before the runtime replaces `process.send`, so its messages arrive on Node's own channel.
    child.on('message', (message) => events.message(message))
  }

  override stop(): void {
    this.isLeaving = true
    this.#ports.changed()
  }

  sendStop(othersAccept: boolean): void {
    if (!this.#isStopSent) super.stop(othersAccept)
    this.#isStopSent = true
  }

  handOff(key: string, connection: Handle, answer: (accepted: boolean) => void): void {
    const seq = ++this.#lastHandOff
    this.#pendingHandOffs.set(seq, answer)
    this.#sendInternal({ act: 'newconn', key, seq }, connection)
  }

  protected override ready(): void {
    this.isReady = true
    this.#ports.update()
    super.ready()
  }

  // A worker acknowledges a connection before reading from it. If the worker dies first, the connection is intact and
  // goes to another worker.
  protected override explain(exit: WorkerExit): WorkerExit {
    this.#ports.remove(this)
    for (const seq of this.#pendingHandOffs.keys()) this.#answered(seq, false)
    return super.explain(exit)
  }

  #receive(message: ClusterMessage): void {
    if (message.cmd !== CLUSTER) return
    if (message.act === undefined) this.#answered(message.ack, message.accepted)
    else if (message.act === 'queryServer') this.#answerQuery(message)
    else if (message.act === 'close') this.#ports.leave(this, message.key)
    else if (message.act === 'exitedAfterDisconnect') this.#sendInternal({ ack: message.seq })
  }

  #answerQuery(query: Query & { seq: number }): void {
    const port = this.#ports.join(this, query)
    if (typeof port === 'number') {
      this.#sendInternal({ ack: query.seq, errno: port })
      return
    }
    const { key, data, handle, distributes } = port
    const sockname = handle.getsockname && {}
    if (sockname) handle.getsockname?.(sockname)
    this.#sendInternal({ ack: query.seq, errno: 0, key, data, sockname }, distributes ? undefined : handle)
  }

  #answered(seq: number, accepted: boolean): void {
    const answer = this.#pendingHandOffs.get(seq)
    this.#pendingHandOffs.delete(seq)
    answer?.(accepted)
  }

  /** A send fails only if the worker is gone, which the exit reports, so failures are ignored. */
  #sendInternal(message: object, handle?: Handle): void {
    const child = this.process.child as ChildProcess | undefined
    child?.send({ cmd: CLUSTER, ...message }, handle as SendHandle | undefined)
  }
}
