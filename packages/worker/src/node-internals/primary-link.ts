import cluster from 'node:cluster'
import { type IpcSend, POOL_COMMAND } from '../wire/handle-inbox.js'
import type { ListenHandle } from './placeholder-handle.js'

/** A message of Node's cluster module, or one of the pool's. */
export interface InternalMessage {
  readonly cmd?: string
  readonly act?: string
  readonly ack?: number
  readonly key?: string
  readonly errno?: number
  readonly accepted?: boolean
}

export type Answer = (errno: number, handle: ListenHandle | undefined) => void

const CLUSTER = 'NODE_CLUSTER'

function ignore(): void {}

/** A server's end of Node's own channel, on which the parent sends sockets. It speaks the protocol of `node:cluster`. */
export class PrimaryLink {
  readonly send = (process.send as IpcSend).bind(process)
  readonly #answers = new Map<number, (message: InternalMessage, handle: ListenHandle | undefined) => void>()
  /** Node's cluster module counts up from 0, so this counts down. */
  #lastQuery = 0
  #pendingQueries = 0
  /** The connection that Node's cluster module is about to accept or refuse. */
  #offered: { readonly key: string | undefined; readonly connection: ListenHandle } | undefined

  constructor(received: (message: InternalMessage, handle: unknown) => void) {
    process.prependListener('internalMessage' as 'message', (value, sent) => {
      const [message, handle] = [value as InternalMessage, sent as unknown as ListenHandle]
      if (message.act === 'newconn') this.#offered = { key: message.key, connection: handle }
      else if (message.ack !== undefined) this.#answers.get(message.ack)?.(message, handle)
      else received(message, handle)
    })
    // The channel holds the process open only while the app waits for a port. At other times an app with nothing left
    // to do exits, as under plain `node`.
    process.channel?.unref()
    if (!cluster.isWorker) return
    const getServer = Reflect.get(cluster, '_getServer')
    Reflect.set(cluster, '_getServer', (server: unknown, query: unknown, answer: Answer) =>
      getServer(server, query, this.#whileWaiting(answer)),
    )
  }

  /** Node's cluster module calls `process.send` too. Returns whether the message was one of that module's. */
  intercept(value: unknown): boolean {
    const message = value as InternalMessage | null | undefined
    if (message?.cmd !== CLUSTER) return false
    // An acceptance is not sent. Node's channel has acknowledged the connection, and a second message slows the primary.
    if (message.accepted === false) this.#giveBack()
    else if (message.accepted === undefined) this.send(message, undefined, undefined, ignore)
    return true
  }

  /** Asks the parent for a listening socket, as a cluster's worker would. */
  query(query: object, answer: Answer): void {
    const seq = --this.#lastQuery
    const answered = this.#whileWaiting(answer)
    this.#answers.set(seq, ({ errno = 0, key }, handle) => {
      this.#answers.delete(seq)
      if (handle !== undefined) {
        const { close } = handle
        handle.close = (): void => {
          this.intercept({ cmd: CLUSTER, act: 'close', key })
          close.call(handle)
        }
      }
      answered(errno, handle)
    })
    this.intercept({ cmd: CLUSTER, act: 'queryServer', index: seq, seq, ...query })
  }

  /** Node closes a refused connection at once, but the primary has closed its copy and needs this one. */
  #giveBack(): void {
    if (this.#offered === undefined) return
    const { key, connection } = this.#offered
    const { close } = connection
    connection.close = ignore
    this.send({ cmd: POOL_COMMAND, act: 'refused', key }, connection, undefined, () => close.call(connection))
  }

  #whileWaiting(answer: Answer): Answer {
    if (this.#pendingQueries++ === 0) process.channel?.ref()
    return (errno, handle) => {
      if (--this.#pendingQueries === 0) process.channel?.unref()
      answer(errno, handle)
    }
  }
}
