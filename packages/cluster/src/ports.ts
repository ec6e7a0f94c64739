import { systemClock } from '@pool/core'
import { bindDatagram, bindStream, isDatagram, type Query } from './bind.js'
import { type Member, Port } from './port.js'
import { SocketFile } from './socket-file.js'

/** A worker, as the set of ports sees it. */
export interface ClusterWorker extends Member {
  /** No port needs it any more. May be called again. */
  sendStop(othersAccept: boolean): void
}

/**
 * The sockets of one cluster. Node's own primary would not do: it has one scheduling policy and one set of ports
 * for the whole process, and it loses the connections that are on their way to a worker that leaves.
 */
export class Ports {
  readonly #distributes: boolean
  readonly #ports = new Set<Port>()
  readonly #workers = new Set<ClusterWorker>()
  #isUpdateDue = false

  /** `deals` is whether the primary accepts connections and deals them out. */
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
    // Port 0 is a new one each time that a worker asks. Any other fails the second time, as it should.
    const key = number === 0 || find(name)?.members.has(worker) ? `${name},${index}` : name
    const port = find(key) ?? this.#open(key, query)
    if (typeof port === 'number') return port
    port.members.add(worker)
    port.data ??= query.data
    // Before the answer, as the app may go on to set the file's mode.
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

  /** Updates once the pool has finished its turn: it stops workers one by one, and replaces one after its exit. */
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
