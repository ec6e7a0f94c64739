import { subscribe } from 'node:diagnostics_channel'
import { errorMonitor } from 'node:events'
import { type AddressInfo, type ListenOptions, Server } from 'node:net'
import { resolve as resolvePath } from 'node:path'
import { now } from '../runtime/clock.js'
import { type ListenHandle, PlaceholderHandle } from './placeholder-handle.js'

type ListenArguments = [address: string | null, port: number | null, addressType: number | null, ...unknown[]]

/** Every kind of server calls `_listen2` to listen. In a cluster, the call comes after the primary has answered. */
interface InnerServer extends Server {
  _handle: ListenHandle | null
  _unref: boolean
  _listen2(...args: ListenArguments): void
}

export interface AppServersOwner {
  /** Whether the app must not get connections yet. */
  isEarly(): boolean
  /** Whether an older worker still has the app's own ports. */
  isSlotTaken(): boolean
  /** Called once for each server, before its first connection. */
  found(server: Server): void
  changed(): void
}

// libuv's flags.
const READABLE = 1
const WRITABLE = 2

const prototype = Server.prototype as InnerServer
const listenNow = prototype._listen2

/** The app's servers. Opens and closes their sockets without the app's noticing. */
export class AppServers {
  /** Why the last `listen` failed, until the next one. */
  failure: { readonly error: unknown; readonly at: number } | undefined
  readonly #owner: AppServersOwner
  readonly #known = new WeakSet<Server>()
  readonly #pending = new Set<Server>()
  readonly #listening = new Set<InnerServer>()
  readonly #postponed = new Map<Server, () => Promise<void> | void>()
  readonly #files = new Map<Server, string>()
  readonly #modes = new WeakMap<Server, number>()
  #hasStoppedAccepting = false

  constructor(owner: AppServersOwner) {
    this.#owner = owner
    const listen = this.#listen.bind(this)
    prototype._listen2 = function (this: InnerServer, ...args): void {
      listen(this, args)
    }
    subscribe('tracing:net.server.listen:asyncStart', (call) => {
      const { server, options } = call as { server: Server; options: ListenOptions }
      this.#modes.set(server, (options.readableAll ? READABLE : 0) | (options.writableAll ? WRITABLE : 0))
      this.#listenCalled(server)
    })
  }

  get count(): number {
    return this.#listening.size
  }

  /** The files of the Unix sockets that this process has bound itself. */
  get files(): string[] {
    return [...this.#files.values()]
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
    // The app may have called `listen` again between `close()` and this event.
    server.on('close', () => void (server.listening || this.#forget(server)))
    server.on(errorMonitor as never, (error: unknown) => {
      if (server.listening) return
      this.failure = { error, at: now() }
      this.#forget(server)
    })
  }

  #forget(server: Server): void {
    this.#pending.delete(server)
    this.#listening.delete(server as InnerServer)
    this.#postponed.delete(server)
    this.#files.delete(server)
    this.#owner.changed()
  }

  #listen(server: InnerServer, args: ListenArguments): void {
    const [address, port] = args
    const isOwn = server._handle === null
    const listen = (): void => {
      listenNow.apply(server, args)
      if (!isOwn || port !== -1 || !address || !server.listening) return
      this.#files.set(server, resolvePath(address))
      // Node applies `readableAll` and `writableAll` only if the socket exists when `listen` returns, which a
      // postponed one does not.
      const mode = this.#modes.get(server)
      if (mode) server._handle?.fchmod?.(mode)
    }
    this.#pending.delete(server)
    this.#listening.add(server)
    // A placeholder cannot know a port that the system picks, and cannot create a socket file that the app may use
    // next.
    const canUsePlaceholder = !isOwn || (port ?? 0) > 0
    if (canUsePlaceholder && (this.#hasStoppedAccepting || this.#owner.isEarly()))
      this.#listenOnPlaceholder(server, args)
    else if (port !== 0 && this.#owner.isSlotTaken()) this.#postponed.set(server, listen)
    else listen()
    this.#owner.changed()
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
