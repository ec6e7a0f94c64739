import type { ChildProcess } from 'node:child_process'
import { type IpcSend, POOL_COMMAND } from '@pool/worker/wire'
import type { Handle, Query } from './bind.js'

/** What a worker says on Node's own channel. All but `refused` are messages of Node's cluster module. */
export interface WorkerLinkListener {
  /** Returns the answer's fields, and the socket if the worker is to accept from it itself. */
  query(query: Query): { readonly fields: object; readonly handle?: Handle | undefined }
  closed(key: string): void
  /** The worker has taken a connection and sent it back. */
  refused(key: string, connection: Handle): void
  other(message: InternalMessage, handle: unknown): void
}

export interface InternalMessage extends Partial<Query> {
  readonly cmd: string
  readonly act?: string
  readonly seq?: number
  readonly key?: string
}

const CLUSTER = 'NODE_CLUSTER'

function ignore(): void {}

/** The parent's end of Node's own channel to a server, which can carry sockets. It speaks `node:cluster`'s protocol. */
export class WorkerLink {
  readonly send: IpcSend
  readonly #listener: WorkerLinkListener
  readonly #unanswered = new Set<(wasTaken: boolean) => void>()
  /** Node sends one socket at a time. This is the answer for that socket, if the socket is a connection of ours. */
  #inFlight: ((wasTaken: boolean) => void) | undefined

  constructor(child: ChildProcess, listener: WorkerLinkListener) {
    this.send = (child.send as IpcSend).bind(child)
    this.#listener = listener
    child.channel?.unref()
    // Node's own listener writes the next socket as soon as it hears an answer, so this one has to come first.
    child.prependListener('internalMessage', (message: InternalMessage, handle: Handle) =>
      this.#receive(message, handle),
    )
  }

  /** `answer` is called once. A worker that has no descriptor to spare, or that dies, does not take the connection. */
  handOff(key: string, connection: Handle, answer: (wasTaken: boolean) => void): void {
    this.#unanswered.add(answer)
    const message = { cmd: CLUSTER, act: 'newconn', key }
    // Node turns the message into JSON just as it writes it. The callback is too late, as it may follow the answer.
    const toJSON = (): object => {
      this.#inFlight = answer
      return message
    }
    this.send({ toJSON }, connection, undefined, (error) => error && this.#answer(answer, false))
  }

  /** The worker is dead. It acknowledges a connection before it reads from it, so the unanswered ones are intact. */
  close(): void {
    for (const answer of this.#unanswered) this.#answer(answer, false)
  }

  #receive(message: InternalMessage, handle: Handle): void {
    const { cmd, act, seq, key = '' } = message
    if (cmd === 'NODE_HANDLE_ACK' || cmd === 'NODE_HANDLE_NACK') {
      const answer = this.#inFlight
      this.#inFlight = undefined
      if (answer !== undefined) this.#answer(answer, cmd === 'NODE_HANDLE_ACK')
    } else if (cmd === POOL_COMMAND && act === 'refused') this.#listener.refused(key, handle)
    else if (cmd === CLUSTER && act === 'close') this.#listener.closed(key)
    else if (cmd === CLUSTER && act === 'queryServer') {
      const answer = this.#listener.query(message as Query)
      // A send fails only if the worker is gone, which the exit reports.
      this.send({ cmd: CLUSTER, ack: seq, ...answer.fields }, answer.handle, undefined, ignore)
    } else if (cmd !== 'NODE_HANDLE') this.#listener.other(message, handle)
  }

  #answer(answer: (wasTaken: boolean) => void, wasTaken: boolean): void {
    if (this.#unanswered.delete(answer)) answer(wasTaken)
  }
}
