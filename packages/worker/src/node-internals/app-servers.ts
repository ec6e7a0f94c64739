import { subscribe } from 'node:diagnostics_channel'
import { errorMonitor } from 'node:events'
import { type AddressInfo, type ListenOptions, Server } from 'node:net'
import { resolve as resolvePath } from 'node:path'
import { getSystemErrorMap } from 'node:util'
import { now } from '../runtime/clock.js'
import { type ListenHandle, PlaceholderHandle } from './placeholder-handle.js'
import type { PrimaryLink } from './primary-link.js'

type ListenArguments = [
  address: string | null,
  port: number | null,
  addressType: number | null,
  backlog: unknown,
  fd: number | undefined,
  flags: unknown,
]

/** Every kind of server calls `_listen2` to listen. In a cluster, the call comes after the primary has answered. */
interface InnerServer extends Server {
  _handle: ListenHandle | null
  _unref: boolean
  _listen2(...args: ListenArguments): void
}

export interface AppServersOwner {
  /** Whether the app must not get connections yet. */
  isEarly(): boolean
  /** Called once for each server, before its first connection. */
  found(server: Server): void
  changed(): void
}

const prototype = Server.prototype as InnerServer
const listenNow = prototype._listen2
const ownServers = new WeakSet<Server>()

/** Listens on a loopback port with a server that is the pool's, and not the app's. */
export function listenPrivately(server: Server): Server {
  ownServers.add(server)
  return server.listen({ port: 0, host: '127.0.0.1', exclusive: true })
}

/** The app's servers. Opens and closes their sockets without the app's noticing. */
export class AppServers {
  /** Why the last `listen` failed, until the next one. */
  failure: { readonly error: unknown; readonly at: number } | undefined
  readonly #owner: AppServersOwner
  readonly #known = new WeakSet<Server>()
  readonly #pending = new Set<Server>()
  readonly #listening = new Set<InnerServer>()
  readonly #postponed = new Map<Server, () => Promise<void>>()
  readonly #options = new WeakMap<Server, ListenOptions>()
  readonly #lender: PrimaryLink | undefined
  #hasStoppedAccepting = false

  /** With `lender`, the parent binds the ports that Node would bind here, so that they outlive this worker. */
  constructor(owner: AppServersOwner, lender: PrimaryLink | undefined) {
    this.#owner = owner
    this.#lender = lender
    const listen = this.#listen.bind(this)
    prototype._listen2 = function (this: InnerServer, ...args): void {
      if (ownServers.has(this)) listenNow.apply(this, args)
      else listen(this, args)
    }
    // The 'close' event waits for the last connection, which may never end.
    const { close } = prototype
    const closed = this.#closed.bind(this)
    prototype.close = function (this: InnerServer, ...args): InnerServer {
      closed(this)
      return close.apply(this, args) as InnerServer
    }
    subscribe('tracing:net.server.listen:asyncStart', (call) => {
      const { server, options } = call as { server: Server; options: ListenOptions }
      if (ownServers.has(server)) return
      this.#options.set(server, options)
      this.#listenCalled(server)
    })
  }

  get count(): number {
    return this.#listening.size
  }

  get listening(): Server[] {
    return [...this.#listening]
  }

  /** A `listen` has been called that has no socket yet. */
  get isWaiting(): boolean {
    return this.#pending.size > 0 || this.#postponed.size > 0
  }

  /**
   * Gives real sockets to the servers whose `listen` was postponed. Rejects if one of the sockets cannot be opened.
   */
  async open(): Promise<void> {
    const opening = [...this.#postponed.values()].map((open) => open())
    this.#postponed.clear()
    this.#owner.changed()
    await Promise.all(opening)
  }

  /** Stops accepting. `server.close()` would also drop idle connections, and fail when the app calls it later. */
  stopAccepting(): void {
    this.#hasStoppedAccepting = true
    for (const server of this.#listening) {
      const handle = server._handle
      if (handle === null) continue
      server._handle = new PlaceholderHandle(server.address())
      handle.close()
    }
  }

  #listenCalled(server: Server): void {
    this.failure = undefined
    this.#pending.add(server)
    this.#owner.changed()
    if (this.#known.has(server)) return
    this.#known.add(server)
    this.#owner.found(server)
    server.on(errorMonitor as never, (error: unknown) => {
      if (server.listening) return
      this.failure = { error, at: now() }
      this.#forget(server)
    })
  }

  #closed(server: Server): void {
    if (this.#known.has(server)) this.#forget(server)
  }

  #forget(server: Server): void {
    this.#pending.delete(server)
    this.#listening.delete(server as InnerServer)
    this.#postponed.delete(server)
    this.#owner.changed()
  }

  #listen(server: InnerServer, args: ListenArguments): void {
    const [address, port, , , fd] = args
    const isOwn = server._handle === null
    // A port that the system picks would be a different one for the next worker anyway.
    const isFixed = fd === undefined && (port === -1 ? Boolean(address) : (port ?? 0) > 0)
    if (isOwn && isFixed && this.#lender !== undefined) {
      this.#borrow(server, args, this.#lender)
      return
    }
    this.#pending.delete(server)
    this.#listening.add(server)
    // A placeholder cannot know a port that the system picks, and cannot create a socket file that the app may use
    // next.
    const canUsePlaceholder = !isOwn || (port ?? 0) > 0
    if (canUsePlaceholder && (this.#hasStoppedAccepting || this.#owner.isEarly()))
      this.#listenOnPlaceholder(server, args)
    else listenNow.apply(server, args)
    this.#owner.changed()
  }

  #borrow(server: InnerServer, args: ListenArguments, lender: PrimaryLink): void {
    const [address, port, addressType, backlog, , flags] = args
    const { readableAll, writableAll } = this.#options.get(server) ?? {}
    // As under plain `node`, the server has its address as soon as `listen` returns.
    const waiting = new PlaceholderHandle(port === -1 ? null : addressOf(args))
    server._handle = waiting
    const isFile = port === -1 && process.platform !== 'win32' && !address?.startsWith('\0')
    const where = isFile ? resolvePath(address as string) : address
    lender.query(
      { address: where, port, addressType, backlog, flags, readableAll, writableAll },
      (errno, handle) => {
        if (server._handle !== waiting) return handle?.close()
        server._handle = handle ?? null
        if (handle === undefined) server.emit('error', listenError(errno, args))
        else this.#listen(server, args)
      },
    )
  }

  /** The app gets its 'listening' event without a real socket. If the app then crashes, no connection is lost. */
  #listenOnPlaceholder(server: InnerServer, args: ListenArguments): void {
    const shared = server._handle
    const placeholder = new PlaceholderHandle(shared === null ? addressOf(args) : server.address(), () => {
      this.#postponed.delete(server)
      shared?.close()
    })
    server._handle = placeholder
    listenNow.apply(server, args)
    if (this.#hasStoppedAccepting) {
      shared?.close()
      return
    }
    this.#postponed.set(server, async () => {
      // Listening on the app's own server would emit 'listening' again, so a temporary server opens the socket.
      const opener = Object.assign(new Server(), { _handle: shared, _unref: server._unref }) as InnerServer
      listenNow.apply(opener, args)
      if (opener._handle === null) throw await new Promise((resolve) => opener.once('error', resolve))
      server._handle = Object.assign(opener._handle, placeholder)
    })
  }
}

function addressOf([address, port, addressType]: ListenArguments): AddressInfo {
  return {
    address: address ?? '::',
    family: `IPv${address === null ? 6 : addressType}`,
    port: port as number,
  }
}

/** The error that Node would give. */
function listenError(errno: number, args: ListenArguments): Error {
  const { address, port } = addressOf(args)
  const [code, text] = getSystemErrorMap().get(errno) ?? ['UNKNOWN', 'unknown error']
  const message = `listen ${code}: ${text} ${address}${port > 0 ? `:${port}` : ''}`
  return Object.assign(new Error(message), { code, errno, syscall: 'listen', address, port })
}
