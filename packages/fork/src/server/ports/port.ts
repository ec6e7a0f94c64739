import { systemClock } from '@pool/core'
import { emptyBacklog } from '@pool/worker/server'
import type { Handle } from '../../node-internals/bind.js'
import type { SocketFile } from './socket-file.js'
import { WaitingConnections } from './waiting-connections.js'

/** Who accepts a port's connections: the primary, which hands them out in turn or by address, or the workers. */
export type Scheduling = 'round-robin' | 'sticky' | 'shared'

/** A worker, as the ports that it listens on see it. */
export interface Member {
  readonly slot: number
  /** The app closes its own ports when it is told to stop, and serves them until then. */
  readonly closesOwnPorts: boolean
  /** The worker has started, so it can be given connections. */
  readonly isReady: boolean
  /** The pool has stopped the worker. The worker is told so once no port needs it. */
  readonly isLeaving: boolean
  /** Sends a connection to the worker. `answer` is called once, even if the worker dies first. */
  handOff(key: string, connection: Handle, answer: (wasTaken: boolean) => void): void
}

/** When this many connections wait, new ones are dropped: the primary needs descriptors to replace stuck workers. */
const MAX_WAITING = 16_384
/** In milliseconds. A worker at its `maxConnections` or out of descriptors refuses a connection, and gets no other for this long. */
const RETRY_DELAY = 10

/** One socket that workers share, and the connections that the primary has accepted from it. */
export class Port {
  readonly key: string
  readonly handle: Handle
  readonly distributes: boolean
  readonly members = new Set<Member>()
  /**
   * The session ticket key of the first worker's TLS server. All workers get it, so that a session resumes on any of
   * them.
   */
  data: unknown
  file: SocketFile | undefined
  state: 'open' | 'closing' | 'closed' = 'open'
  readonly #changed: () => void
  readonly #isSticky: boolean
  readonly #waiting: WaitingConnections
  /** Members that can take a connection now, the one that has waited longest first. */
  readonly #free = new Set<Member>()
  /** Members that have not yet acknowledged the last connection sent to them. */
  readonly #busy = new Set<Member>()
  /** Members that have just refused a connection. */
  readonly #resting = new Set<Member>()
  /** The workers of the pool that are starting, and may yet listen here. */
  #coming: readonly Member[] = []
  #accepted = 0
  #hasServed = false

  /** `changed` is called when a leaving member may be free to stop. */
  constructor(key: string, handle: Handle, scheduling: Scheduling, changed: () => void) {
    this.key = key
    this.handle = handle
    this.distributes = scheduling !== 'shared'
    this.#changed = changed
    this.#isSticky = scheduling === 'sticky'
    this.#waiting = new WaitingConnections(this.#isSticky)
    if (!this.distributes) return
    handle.onconnection = (errno, connection) => {
      if (errno !== 0) return
      this.#accepted++
      if (this.#waiting.size < MAX_WAITING) this.#waiting.add(connection)
      else connection.close()
      this.#distribute()
    }
  }

  /** Whether a ready worker has listened here. A port that an app only probed as it started has not served. */
  get hasServed(): boolean {
    return this.#hasServed
  }

  /** Whether a worker that is not leaving serves this port, or is starting and may do so. */
  get hasSuccessor(): boolean {
    return this.#coming.length > 0 || this.#hasStayingMember
  }

  /**
   * Whether `member` must not be told to stop yet: a connection is on its way to it, or no other worker will take the
   * waiting ones.
   */
  needs(member: Member): boolean {
    if (!this.members.has(member)) return false
    if (this.#busy.has(member)) return true
    if (this.hasSuccessor || member.closesOwnPorts) return false
    return this.state !== 'closed' || (member.isReady && this.#waiting.size > 0)
  }

  /** Call when a worker has joined, left or changed its state. */
  update(coming: readonly Member[] = this.#coming): void {
    const members = [...this.members]
    this.#coming = coming
    this.#hasServed ||= members.some(({ isReady }) => isReady)
    const staying = [...members.filter(({ isLeaving }) => !isLeaving), ...coming]
    const slots = (staying.length > 0 ? staying : members.filter(({ isReady }) => isReady)).map(
      ({ slot }) => slot,
    )
    this.#waiting.setSlots([...new Set(slots)].sort())
    for (const member of this.#free) if (!this.#canTakeConnection(member)) this.#free.delete(member)
    for (const member of members) if (this.#canTakeConnection(member)) this.#free.add(member)
    this.#distribute()
    const isLeftToApp = members.some(({ closesOwnPorts }) => closesOwnPorts)
    if (members.length > 0 && !this.hasSuccessor && !isLeftToApp) void this.#closeGracefully()
  }

  /** Takes back a connection that a worker could not serve. */
  refused(member: Member, connection: Handle): void {
    if (this.state === 'closed' && this.members.size === 0) connection.close()
    else this.#waiting.add(connection, true)
    this.#free.delete(member)
    this.#resting.add(member)
    this.#distribute()
    systemClock.after(RETRY_DELAY, () => {
      this.#resting.delete(member)
      this.#offerTo(member)
    })
  }

  /** Closes the socket and the connections that still wait for a worker. */
  destroy(): void {
    this.#close()
    for (const connection of this.#waiting.takeAll()) connection.close()
  }

  get #hasStayingMember(): boolean {
    for (const member of this.members) if (!member.isLeaving) return true
    return false
  }

  #canTakeConnection(member: Member): boolean {
    if (!member.isReady || (member.isLeaving && this.hasSuccessor)) return false
    if (!this.members.has(member) || this.#busy.has(member) || this.#resting.has(member)) return false
    // While a slot has an old and a new worker, its clients stay with the old one.
    const isRival = (other: Member): boolean =>
      other.slot === member.slot && other.isReady && !other.isLeaving
    return !this.#isSticky || member.isLeaving || [...this.members].find(isRival) === member
  }

  #distribute(): void {
    for (const member of this.#free) {
      if (this.#waiting.size === 0) return
      const connection = this.#waiting.takeFor(member.slot)
      if (connection === undefined) continue
      this.#free.delete(member)
      this.#busy.add(member)
      member.handOff(this.key, connection, (wasTaken) => this.#answered(member, connection, wasTaken))
    }
  }

  #answered(member: Member, connection: Handle, wasTaken: boolean): void {
    this.#busy.delete(member)
    if (wasTaken) connection.close()
    else this.refused(member, connection)
    this.#offerTo(member)
  }

  #offerTo(member: Member): void {
    if (this.#canTakeConnection(member)) this.#free.add(member)
    this.#distribute()
    if (member.isLeaving) this.#changed()
  }

  async #closeGracefully(): Promise<void> {
    if (this.state !== 'open') return
    this.state = 'closing'
    await emptyBacklog(() => this.#accepted, systemClock.nextTurn)
    if (this.state !== 'closing') return
    // A new worker may have joined meanwhile.
    if (this.hasSuccessor) this.state = 'open'
    else this.#close()
    this.#changed()
  }

  #close(): void {
    if (this.state !== 'closed') this.handle.close()
    this.state = 'closed'
    this.file?.release()
    this.file = undefined
  }
}
