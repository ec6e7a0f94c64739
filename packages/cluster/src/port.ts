import { systemClock } from '@pool/core'
import { emptyBacklog } from '@pool/worker/server'
import type { Handle } from './bind.js'
import type { SocketFile } from './socket-file.js'

/** A worker, as the ports that it listens on see it. */
export interface Member {
  /** The worker's `onStart` hooks have finished, so it can be given connections. */
  readonly isReady: boolean
  /** The pool has stopped the worker. The worker is told so once no port needs it. */
  readonly isLeaving: boolean
  /** Sends a connection to the worker. `answer` is called once, even if the worker dies first. */
  handOff(key: string, connection: Handle, answer: (accepted: boolean) => void): void
}

/** When this many connections wait, new ones are dropped: the primary needs descriptors to replace stuck workers. */
const MAX_WAITING = 16_384
/** In milliseconds. A worker at its `maxConnections` refuses a connection, and gets no other for this long. */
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
  readonly #waiting: Handle[] = []
  /** Members that can take a connection now, the one that has waited longest first. */
  readonly #free = new Set<Member>()
  /** Members that have not yet acknowledged the last connection sent to them. */
  readonly #busy = new Set<Member>()
  #accepted = 0

  /**
   * `distributes` is whether the primary accepts the connections. `changed` is called when a leaving member may be
   * free to stop.
   */
  constructor(key: string, handle: Handle, distributes: boolean, changed: () => void) {
    this.key = key
    this.handle = handle
    this.distributes = distributes
    this.#changed = changed
    if (!distributes) return
    handle.onconnection = (errno, connection) => {
      if (errno !== 0) return
      this.#accepted++
      if (this.#waiting.length < MAX_WAITING) this.#waiting.push(connection)
      else connection.close()
      this.#distribute()
    }
  }

  /** Whether some member is not leaving, and so will go on serving this port. */
  get hasStayingMember(): boolean {
    for (const member of this.members) if (!member.isLeaving) return true
    return false
  }

  /**
   * Whether `member` must keep running: a connection is on its way to it, or no other member will take the waiting
   * ones.
   */
  needs(member: Member): boolean {
    if (!this.members.has(member)) return false
    if (this.#busy.has(member)) return true
    return !this.hasStayingMember && (this.state !== 'closed' || (member.isReady && this.#waiting.length > 0))
  }

  /** Call when a member has joined, left or changed its state. */
  update(): void {
    for (const member of this.#free) if (!this.#canTakeConnection(member)) this.#free.delete(member)
    for (const member of this.members) if (this.#canTakeConnection(member)) this.#free.add(member)
    this.#distribute()
    if (this.members.size > 0 && !this.hasStayingMember) void this.#closeGracefully()
  }

  /** Closes the socket and the connections that still wait for a worker. */
  destroy(): void {
    this.#close()
    for (const connection of this.#waiting.splice(0)) connection.close()
  }

  #canTakeConnection(member: Member): boolean {
    const isAvailable = member.isReady && !(member.isLeaving && this.hasStayingMember)
    return isAvailable && this.members.has(member) && !this.#busy.has(member)
  }

  #distribute(): void {
    for (const member of this.#free) {
      const connection = this.#waiting.shift()
      if (connection === undefined) return
      this.#free.delete(member)
      this.#busy.add(member)
      member.handOff(this.key, connection, (accepted) => this.#answered(member, connection, accepted))
    }
  }

  #answered(member: Member, connection: Handle, accepted: boolean): void {
    if (accepted || (this.state === 'closed' && this.members.size === 0)) connection.close()
    else this.#waiting.unshift(connection)
    if (accepted) this.#release(member)
    else {
      this.#distribute()
      systemClock.after(RETRY_DELAY, () => this.#release(member))
    }
  }

  #release(member: Member): void {
    this.#busy.delete(member)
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
    if (this.hasStayingMember) this.state = 'open'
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
