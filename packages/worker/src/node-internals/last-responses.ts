import type { EventEmitter } from 'node:events'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Server, Socket } from 'node:net'
import { now, setImmediate } from '../runtime/clock.js'

/** A connection that Node's HTTP/1 server has taken over. */
export interface HttpSocket extends Socket {
  readonly server: Server
  /** Null after an upgrade, and absent if the connection does not speak HTTP/1. */
  readonly parser?: { readonly incoming: IncomingMessage | null } | null
  /** The response that is being written. */
  readonly _httpMessage?: InnerResponse | null
}

interface InnerResponse extends ServerResponse {
  _header: string | null
  _last: boolean
  _storeHeader(...args: unknown[]): void
}

interface ClosingConnection {
  /** The response that is to say `Connection: close`. */
  last: InnerResponse
  /** Requests that are kept from the app until the requests pipelined with them have been parsed. */
  held: (() => void)[]
  /** Whether a later request may still take the place of `last`. */
  isOpen: boolean
}

const REQUEST_EVENTS: readonly unknown[] = ['request', 'checkContinue', 'checkExpectation']

/**
 * Ends HTTP/1 connections with `Connection: close` in a response. Closing a connection in any other way could lose a
 * request that the client is sending. Nothing here runs until the worker drains.
 */
export class LastResponses {
  lastRequestAt = now()
  readonly #intercepted = new WeakSet<EventEmitter>()
  readonly #seen = new WeakSet<IncomingMessage>()
  readonly #closingConnections = new WeakMap<Socket, ClosingConnection>()

  /** On each of the server's connections, the next request and those pipelined behind it become the final ones. */
  intercept(server: EventEmitter): void {
    if (this.#intercepted.has(server)) return
    this.#intercepted.add(server)
    const { emit } = server
    server.emit = (event, ...args): boolean => {
      const pass = (): boolean => emit.call(server, event, ...args)
      const isRequest = REQUEST_EVENTS.includes(event) && args[0]?.httpVersionMajor === 1
      // An app may emit a request again, as from 'checkContinue'.
      if (!isRequest || this.#seen.has(args[0])) return pass()
      this.#take(args[0], args[1], pass)
      return true
    }
  }

  /**
   * Closes the connection after the current response, unless its headers are sent or more requests are pipelined
   * behind it.
   */
  closeAfterCurrentResponse(socket: HttpSocket): void {
    this.intercept(socket.server)
    const last = socket._httpMessage
    if (
      !last ||
      last.headersSent ||
      socket.parser?.incoming !== last.req ||
      this.#closingConnections.has(socket)
    )
      return
    this.#seen.add(last.req)
    this.#closingConnections.set(socket, { last, held: [], isOpen: true })
    this.#closeAfter(last, socket)
  }

  #take(request: IncomingMessage, response: InnerResponse, pass: () => void): void {
    const { socket } = request
    const closing = this.#closingConnections.get(socket) ?? { last: response, held: [], isOpen: true }
    this.#seen.add(request)
    // This request follows the response that says `Connection: close`. The client may send the request again
    // elsewhere, so the app must not see it.
    if (!closing.isOpen || closing.last.headersSent) {
      request.resume()
      return
    }
    this.lastRequestAt = now()
    this.#closingConnections.set(socket, closing)
    closing.last = response
    if (closing.held.push(pass) > 1) return
    setImmediate(() => {
      closing.isOpen = false
      this.#closeAfter(closing.last, socket)
      for (const release of closing.held.splice(0)) release()
    })
  }

  /** Rewrites the response's header. Setting `shouldKeepAlive` has no effect if the app sets `Connection` itself. */
  #closeAfter(response: InnerResponse, socket: Socket): void {
    const { _storeHeader: store } = response
    response._storeHeader = (...args): void => {
      store.apply(response, args)
      if (this.#closingConnections.get(socket)?.last !== response) return
      const others = response._header?.replace(/^(?:connection|keep-alive):.*\r\n/gim, '')
      response._header = `${others?.slice(0, -2)}Connection: close\r\n\r\n`
      response._last = true
      // Closing while the client still writes would reset the connection, and could cost it the response.
      socket.destroySoon = () => void socket.end()
    }
  }
}
