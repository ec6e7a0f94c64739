import { systemClock } from '@pool/core'
import { bindDatagram, bindStream, isDatagram, type Query } from './bind.js'
import { type Member, Port } from './port.js'
import { SocketFile } from './socket-file.js'

/** A worker, as the set of ports sees it. */
export interface Tenant extends Member {
  /** No port needs it any more. May be called again. */
  dismiss(othersAccept: boolean): void
}

/**
 * The sockets of one cluster. Node's own primary would not do: it has one scheduling policy and one set of ports
 * for the whole process, and it loses the connections that are on their way to a worker that leaves.
 */
export class Ports {
  readonly #deals: boolean
  readonly #ports = new Set<Port>()
  readonly #tenants = new Set<Tenant>()
  #isUpdateDue = false

  /** `deals` is whether the primary accepts connections and deals them out. */
  constructor(deals: boolean) {
    this.#deals = deals
  }

  add(tenant: Tenant): void {
    this.#tenants.add(tenant)
  }

  /** Returns the port that `query` asks for, or the system's error number. */
  join(tenant: Tenant, query: Query): Port | number {
    const { address, port: number, addressType, fd, index } = query
    const name = [address, number, addressType, fd].join()
    const find = (key: string): Port | undefined =>
      [...this.#ports].find((port) => port.key === key && port.state !== 'closed')
    // Port 0 is a new one each time that a worker asks. Any other fails the second time, as it should.
    const key = number === 0 || find(name)?.members.has(tenant) ? `${name},${index}` : name
    const port = find(key) ?? this.#open(key, query)
    if (typeof port === 'number') return port
    port.members.add(tenant)
    port.data ??= query.data
    // Before the answer, as the app may go on to set the file's mode.
    port.file?.restore()
    this.changed()
    return port
  }

  /** The worker has closed one of its servers. */
  leave(tenant: Tenant, key: string): void {
    for (const port of this.#ports) {
      if (port.key !== key || !port.members.delete(tenant)) continue
      if (port.members.size === 0) this.#destroy(port)
      else port.update()
    }
    this.changed()
  }

  /** The worker is dead. */
  remove(tenant: Tenant): void {
    this.#tenants.delete(tenant)
    for (const port of this.#ports) {
      port.file?.restore()
      if (port.members.delete(tenant)) port.update()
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
    const isWorkerComing = [...this.#tenants].some((tenant) => !tenant.isReady && !tenant.isLeaving)
    for (const port of this.#ports) {
      if (port.members.size > 0) port.update()
      else if (!isWorkerComing) this.#destroy(port)
    }
    for (const tenant of this.#tenants) {
      const own = [...this.#ports].filter((port) => port.members.has(tenant))
      if (tenant.isLeaving && !own.some((port) => port.needs(tenant)))
        tenant.dismiss(own.length > 0 && own.every((port) => port.isKept))
    }
  }

  #open(key: string, query: Query): Port | number {
    const deals = this.#deals && !isDatagram(query)
    const handle = isDatagram(query) ? bindDatagram(query) : bindStream(query, deals)
    if (typeof handle === 'number') return handle
    const port = new Port(key, handle, deals, () => this.changed())
    port.file = SocketFile.of(query)
    this.#ports.add(port)
    return port
  }

  #destroy(port: Port): void {
    this.#ports.delete(port)
    port.destroy()
  }
}
