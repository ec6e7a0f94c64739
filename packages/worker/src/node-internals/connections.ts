import type { ServerHttp2Session } from 'node:http2'
import type { Server, Socket } from 'node:net'
import { nextTurn, now, sleep } from '../runtime/clock.js'
import { type HttpSocket, LastResponses } from './last-responses.js'

/**
 * In milliseconds. During a drain, a connection that has been silent this long is closed. A second is longer than a
 * usual round trip, so a request is unlikely to be on its way.
 */
const IDLE_TIMEOUT = 1_000
/**
 * Milliseconds between checks of the connections: short beside a worker's start, so that it adds little to a reload.
 */
const SWEEP_INTERVAL = 10

interface Connection {
  /** The TLS socket, once there is one. */
  socket: Socket
  awaitsHandshake: boolean
  /** The socket's `bytesRead` at the last sweep, and the time when the connection was last seen active. */
  bytes: number
  activeAt: number
}

/**
 * Tracks the connections that the app's servers have accepted. Until a drain begins, nothing here runs per request.
 */
export class Connections {
  accepted = 0
  readonly #servers = new Set<WeakRef<Server>>()
  readonly #open = new Map<Socket, Connection>()
  readonly #sessions = new Set<ServerHttp2Session>()
  readonly #lastResponses = new LastResponses()
  #idleTimeout = IDLE_TIMEOUT
  #drainingSince = 0

  watch(server: Server): void {
    const open = this.#open
    const isSecure = 'setSecureContext' in server
    function forget(this: Socket): void {
      open.delete(this)
    }
    this.#servers.add(new WeakRef(server))
    server.prependListener('connection', (socket) => {
      this.accepted++
      open.set(socket.on('close', forget), { socket, awaitsHandshake: isSecure, bytes: -1, activeAt: 0 })
    })
    server.prependListener('secureConnection', (socket: Socket & { _parent: Socket }) => {
      const connection = open.get(socket._parent)
      if (connection !== undefined) Object.assign(connection, { socket, awaitsHandshake: false })
    })
    server.prependListener('session', (session: ServerHttp2Session) => {
      this.#sessions.add(session.once('close', () => this.#sessions.delete(session)))
    })
  }

  /** Resolves when only WebSockets and event streams are left. */
  async finishRequests(stopTimeout: number): Promise<void> {
    this.#idleTimeout = Math.min(IDLE_TIMEOUT, stopTimeout / 2)
    this.#drainingSince = now()
    for (const known of this.#servers) {
      const server = known.deref()
      if (server !== undefined) this.#lastResponses.intercept(server)
    }
    await this.#sweepUntil(() =>
      [...this.#open.values()].every(({ socket }) => isLongLived(socket as HttpSocket)),
    )
  }

  finishAll(): Promise<void> {
    return this.#sweepUntil(() => this.#open.size === 0)
  }

  destroyAll(): void {
    for (const { socket } of this.#open.values()) socket.destroy()
    this.#open.clear()
  }

  async #sweepUntil(isDone: () => boolean): Promise<void> {
    while (!isDone()) {
      const time = now()
      // Timers run before the event loop polls. After a long handler, requests may be unread, so the sweep waits for
      // a poll.
      await nextTurn()
      this.#sweep(time)
      for (const session of this.#sessions) {
        // A client that has only just connected gets to send its first request before the GOAWAY.
        if (session.state.lastProcStreamID || time - this.#drainingSince >= this.#idleTimeout) session.close()
      }
      // A sweep takes a few microseconds per connection. The pause grows by 10 µs for each, so that serving keeps
      // most of the time.
      if (!isDone()) await sleep(SWEEP_INTERVAL + this.#open.size / 100)
    }
  }

  #sweep(time: number): void {
    const closable: HttpSocket[] = []
    for (const [accepted, connection] of this.#open) {
      const socket = connection.socket as HttpSocket
      // A socket that was passed on to another process never emits 'close'.
      if (Reflect.get(accepted, '_handle') === null) this.#open.delete(accepted)
      else if (this.#isClosable(connection, time)) closable.push(socket)
      else if (socket.parser) this.#lastResponses.closeAfterCurrentResponse(socket)
    }
    const receiving = new Set([...new Set(closable.map(({ server }) => server))].flatMap(socketsMidRequest))
    for (const socket of closable) if (!receiving.has(socket)) socket.destroy()
  }

  /** Whether the connection has no response under way and has been silent for long enough to be closed. */
  #isClosable(connection: Connection, time: number): boolean {
    const socket = connection.socket as HttpSocket
    const { parser, _httpMessage, bytesRead, writableLength } = socket
    const isIdle = connection.awaitsHandshake
      ? bytesRead === 0
      : parser && !_httpMessage && writableLength === 0
    if (!isIdle || bytesRead !== connection.bytes) {
      connection.bytes = bytesRead
      connection.activeAt = time
    }
    // While requests still arrive on other connections, a client's pool may also reuse this connection.
    const quietSince = Math.max(connection.activeAt, this.#lastResponses.lastRequestAt)
    return Boolean(isIdle) && time - quietSince >= this.#idleTimeout
  }
}

/** The sockets on which part of a request has arrived. Node keeps this list for its own timeouts. */
function socketsMidRequest(server: object): Socket[] {
  const list = Object.getOwnPropertySymbols(server).find(
    (key) => key.description === 'http.server.connections',
  )
  const parsers: { socket: Socket }[] = (list && Reflect.get(server, list)?.active()) ?? []
  return parsers.map(({ socket }) => socket).filter((socket) => socket?.bytesRead > 0)
}

function isLongLived({ parser, _httpMessage }: HttpSocket): boolean {
  return parser === null || /^content-type: *text\/event-stream/im.test(_httpMessage?._header ?? '')
}
