import type { AddressInfo } from 'node:net'
import net from 'node:net'
import { relative } from 'node:path'

/** What a worker wants to listen on, in the format of Node's cluster module. A Unix socket has port -1. */
export interface Query {
  readonly address: string | null
  readonly port: number | null
  readonly addressType: number | 'udp4' | 'udp6' | null
  readonly fd?: number
  readonly flags?: number
  readonly backlog?: number | false
  readonly readableAll?: boolean
  readonly writableAll?: boolean
  /** Tells apart a worker's servers that ask for the same thing. */
  readonly index: number
  /** The key of a TLS server's session tickets. */
  readonly data: unknown
}

/** A socket without a stream on top, which the primary can hold and pass on without reading from it. */
export interface Handle {
  close(): void
  unref(): void
  listen(backlog: number): number
  getsockname?(out: Partial<AddressInfo>): number
  getpeername?(out: Partial<AddressInfo>): number
  fchmod?(mode: number): number
  onconnection?(errno: number, connection: Handle): void
}

/** A socket that does not hold the process open, or the system's error number. */
export type Bound = Handle | number

const DEFAULT_BACKLOG = 511
// libuv's flags.
const READABLE = 1
const WRITABLE = 2

/** Throws if this runtime lacks the private function that binds a socket. */
export function checkNodeInternals(): void {
  // These runtimes imitate Node's private names, but their workers would not get the primary's ports.
  const runtime = process.versions.deno ? 'Deno' : process.versions.bun && 'Bun'
  if (runtime) throw new Error(`Server pools do not work under ${runtime}. Run this with Node.`)
  if (typeof Reflect.get(net, '_createServerHandle') === 'function') return
  throw new Error(
    `Server pools need net._createServerHandle, which this runtime (${process.version}) lacks. Use a version of Node ` +
      'that this release of @pool supports.',
  )
}

export function isDatagram({ addressType }: Query): boolean {
  return typeof addressType === 'string'
}

/** Binds a TCP or Unix socket. It listens only if the primary is to accept from it. */
export function bindStream(query: Query, listens: boolean): Bound {
  const { port, addressType, fd, flags, backlog, readableAll, writableAll } = query
  const address = port === -1 && query.address !== null ? shortest(query.address) : query.address
  const handle: Bound = Reflect.get(net, '_createServerHandle')(address, port, addressType, fd, flags)
  if (typeof handle === 'number') return handle
  const mode = (readableAll ? READABLE : 0) | (writableAll ? WRITABLE : 0)
  // libuv reports EADDRINUSE from the first call after the bind, not from the bind itself.
  const errno =
    handle.getsockname?.({}) ||
    (mode !== 0 && handle.fchmod?.(mode)) ||
    (listens && handle.listen(backlog || DEFAULT_BACKLOG))
  if (errno) handle.close()
  else handle.unref()
  return errno || handle
}

/** Binds a UDP socket, which workers always read themselves. */
export function bindDatagram({ address, port, addressType, fd = -1, flags = 0 }: Query): Bound {
  const socket = process.getBuiltinModule('node:dgram').createSocket(addressType as 'udp4' | 'udp6')
  // `socket.bind` would start to read, and take datagrams from the workers.
  const handle = Object.getOwnPropertySymbols(socket)
    .map((symbol) => Reflect.get(socket, symbol)?.handle)
    .find(Boolean)
  const errno: number = fd >= 0 ? handle.open(fd) : handle.bind(address, port ?? 0, flags)
  if (errno) socket.close()
  else socket.unref()
  return errno || handle
}

/**
 * A Unix socket's path is limited to about 100 bytes. The worker made the path absolute, so the relative one may be
 * shorter.
 */
function shortest(path: string): string {
  if (process.platform === 'win32' || path.startsWith('\0')) return path
  const near = relative(process.cwd(), path)
  return near.length < path.length ? near : path
}

/** The client's address, if a connection has one. */
export function peerOf(connection: Handle): string {
  const peer: Partial<AddressInfo> = {}
  connection.getpeername?.(peer)
  return peer.address ?? ''
}
