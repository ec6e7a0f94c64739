import { systemClock } from '@pool/core'
import { bindDatagram, bindStream, type Handle, isDatagram, type Query } from '../../node-internals/bind.js'
import { type Member, Port, type Scheduling } from './port.js'
import { SocketFile } from './socket-file.js'

/** A worker, as the set of ports sees it. */
export interface PortUser extends Member {
  /** The worker is replaced if it closes one of its servers for good. */
  readonly keepsPorts: boolean
  /** Tells the worker to stop, once no port needs it. Later calls have no effect. */
  sendStop(othersAccept: boolean): void
}

/**
 * The listening sockets that some workers share: a cluster's, or those of one slot's old and new worker. Node's own
 * primary is not used: it has one scheduling policy and one set of ports for the whole process, and it loses the
 * connections that are on their way to a leaving worker.
 */
export class Ports {
  readonly scheduling: Scheduling
  readonly #ports = new Set<Port>()
  readonly #workers = new Set<PortUser>()
  readonly #datagrams = new WeakSet<Port>()
  /** How many servers each worker had here when it became ready. */
  readonly #readyCounts = new WeakMap<PortUser, number>()
  #isUpdateDue = false

  constructor(scheduling: Scheduling) {
    this.scheduling = scheduling
  }

  add(worker: PortUser): void {
    this.#workers.add(worker)
  }

  /** Returns the port that `query` asks for, or the system's error number. */
  join(worker: PortUser, query: Query): Port | number {
    const { address, port: number, addressType, fd, index } = query
    const name = [address, number, addressType, fd].join()
    const find = (key: string): Port | undefined =>
      [...this.#ports].find((port) => port.key === key && port.state !== 'closed')
    // Each of a worker's queries for port 0 gets its own socket. A worker's second query for any other port also
    // binds anew, and so fails with EADDRINUSE as under plain `node`.
    const key = number === 0 || find(name)?.members.has(worker) ? `${name},${index}` : name
    const port = find(key) ?? this.#open(key, query)
    if (typeof port === 'number') return port
    port.members.add(worker)
    port.data ??= query.data
    // The file is restored before the worker gets its answer, because the app may then set the file's mode.
    port.file?.restore()
    this.changed()
    return port
  }

  /** `count` is the worker's own. It includes servers that bind by themselves, and none whose close is on its way. */
  ready(worker: PortUser, count: number): void {
    this.#readyCounts.set(worker, Math.min(count, this.#serversOf(worker)))
    this.update()
  }

  /** The worker has closed one of its servers. */
  leave(worker: PortUser, key: string): void {
    for (const port of this.#ports) {
      if (port.key !== key || !port.members.delete(worker)) continue
      // An app that has probed a port may bind it again at once, under another address.
      if (port.members.size === 0 && !port.hasServed) this.#destroy(port)
      else port.update()
    }
    this.changed()
  }

  refused(worker: PortUser, key: string, connection: Handle): void {
    const port = [...this.#ports].findLast((each) => each.key === key)
    if (port === undefined) connection.close()
    else port.refused(worker, connection)
  }

  /** The worker is dead. */
  remove(worker: PortUser): void {
    this.#workers.delete(worker)
    for (const port of this.#ports) {
      port.file?.restore()
      if (port.members.delete(worker)) port.update()
    }
    this.changed()
  }

  /**
   * Schedules an update for the next turn. Within one turn the pool may stop several workers, or replace a dead one,
   * and an update in between would act on half of that change.
   */
  changed(): void {
    if (this.#isUpdateDue) return
    this.#isUpdateDue = true
    systemClock.nextTurn(() => {
      this.#isUpdateDue = false
      this.update()
    })
  }

  update(): void {
    // When a port's last worker has crashed, connections wait for the one that is starting in its place.
    const coming = [...this.#workers].filter((worker) => !worker.isReady && !worker.isLeaving)
    // A worker that has closed a server is about to listen again or to be replaced, and says which only later.
    const isUndecided = (worker: PortUser): boolean =>
      worker.keepsPorts && !worker.isLeaving && this.#serversOf(worker) < (this.#readyCounts.get(worker) ?? 0)
    const isAwaited = coming.length > 0 || [...this.#workers].some(isUndecided)
    for (const port of this.#ports) {
      if (port.members.size > 0 || isAwaited) port.update(coming)
      else this.#destroy(port)
    }
    for (const worker of this.#workers) {
      const own = [...this.#ports].filter((port) => port.members.has(worker))
      if (worker.isLeaving && !own.some((port) => port.needs(worker)))
        worker.sendStop(own.length > 0 && own.every((port) => port.hasSuccessor))
    }
  }

  #serversOf(worker: PortUser): number {
    return [...this.#ports].filter((port) => port.members.has(worker) && !this.#datagrams.has(port)).length
  }

  #open(key: string, query: Query): Port | number {
    const scheduling = isDatagram(query) ? 'shared' : this.scheduling
    const handle = isDatagram(query) ? bindDatagram(query) : bindStream(query, scheduling !== 'shared')
    if (typeof handle === 'number') return handle
    const port = new Port(key, handle, scheduling, () => this.changed())
    port.file = SocketFile.of(query)
    this.#ports.add(port)
    if (isDatagram(query)) this.#datagrams.add(port)
    return port
  }

  #destroy(port: Port): void {
    this.#ports.delete(port)
    port.destroy()
  }
}
