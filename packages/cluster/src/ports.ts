import { systemClock } from '@pool/core'
import { bindDatagram, bindStream, isDatagram, type Query } from './bind.js'
import { type Member, Port } from './port.js'
import { SocketFile } from './socket-file.js'

/** A worker, as the set of ports sees it. */
export interface ClusterWorker extends Member {
  /** Tells the worker to stop, once no port needs it. Later calls have no effect. */
  sendStop(othersAccept: boolean): void
}

/**
 * The sockets of one cluster. Node's own primary is not used: it has one scheduling policy and one set of ports for
 * the whole process, and it loses the connections that are on their way to a leaving worker.
 */
export class Ports {
  readonly #distributes: boolean
  readonly #ports = new Set<Port>()
  readonly #workers = new Set<ClusterWorker>()
  #isUpdateDue = false

  /** `distributes` is whether the primary accepts connections and hands them to workers. */
  constructor(distributes: boolean) {
    this.#distributes = distributes
  }

  add(worker: ClusterWorker): void {
    this.#workers.add(worker)
  }

  /** Returns the port that `query` asks for, or the system's error number. */
  join(worker: ClusterWorker, query: Query): Port | number {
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

  /** The worker has closed one of its servers. */
  leave(worker: ClusterWorker, key: string): void {
    for (const port of this.#ports) {
      if (port.key !== key || !port.members.delete(worker)) continue
      if (port.members.size === 0) this.#destroy(port)
      else port.update()
    }
    this.changed()
  }

  /** The worker is dead. */
  remove(worker: ClusterWorker): void {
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
    const isWorkerComing = [...this.#workers].some((worker) => !worker.isReady && !worker.isLeaving)
    for (const port of this.#ports) {
      if (port.members.size > 0) port.update()
      else if (!isWorkerComing) this.#destroy(port)
    }
    for (const worker of this.#workers) {
      const own = [...this.#ports].filter((port) => port.members.has(worker))
      if (worker.isLeaving && !own.some((port) => port.needs(worker)))
        worker.sendStop(own.length > 0 && own.every((port) => port.hasStayingMember))
    }
  }

  #open(key: string, query: Query): Port | number {
    const distributes = this.#distributes && !isDatagram(query)
    const handle = isDatagram(query) ? bindDatagram(query) : bindStream(query, distributes)
    if (typeof handle === 'number') return handle
    const port = new Port(key, handle, distributes, () => this.changed())
    port.file = SocketFile.of(query)
    this.#ports.add(port)
    return port
  }

  #destroy(port: Port): void {
    this.#ports.delete(port)
    port.destroy()
  }
}
