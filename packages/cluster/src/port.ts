import { systemClock } from '@pool/core'
import { emptyBacklog } from '@pool/worker/server'
import type { Handle } from './bind.js'
import type { SocketFile } from './socket-file.js'

/** A worker, as the ports that it listens on see it. */
export interface Member {
  /** Its `onStart` hooks have finished, so that it can be given connections. */
  readonly isReady: boolean
  /** It is to stop as soon as its ports can do without it. */
  readonly isLeaving: boolean
  /** Passes on a connection. `answer` is called once, also if the worker dies first. */
  handOff(key: string, connection: Handle, answer: (accepted: boolean) => void): void
}

/** Past this, connections are dropped: the primary needs descriptors of its own to replace stuck workers. */
const MAX_WAITING = 16_384
/** A worker refuses when it has reached `maxConnections`. */
const RETRY_DELAY = 10

/** One socket that workers share, and the connections that the primary has accepted from it. */
export class Port {
  readonly key: string
  readonly handle: Handle
  readonly distributes: boolean
  readonly members = new Set<Member>()
  /** What the first worker's TLS server gave, so that sessions resume on any worker. */
  data: unknown
  file: SocketFile | undefined
  state: 'open' | 'closing' | 'closed' = 'open'
  readonly #changed: () => void
  readonly #waiting: Handle[] = []
  /** Members that can take a connection now, the one that has waited longest first. */
  readonly #free = new Set<Member>()
  /** Members that have not answered an offer yet. */
  readonly #busy = new Set<Member>()
  #accepted = 0

  /** `deals` is whether the primary accepts the connections. `changed` is called when a member may be done. */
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

  /** Whether a worker will go on serving it. */
  get hasStayingMember(): boolean {
    for (const member of this.members) if (!member.isLeaving) return true
    return false
  }

  /** Whether `member` has to stay, for a connection that is on its way to it or that nobody else will take. */
  needs(member: Member): boolean {
    if (!this.members.has(member)) return false
    if (this.#busy.has(member)) return true
    return !this.hasStayingMember && (this.state !== 'closed' || (member.isReady && this.#waiting.length > 0))
  }

  /** Takes account of members that have come, gone or changed. */
  update(): void {
    for (const member of this.#free) if (!this.#canTakeConnection(member)) this.#free.delete(member)
    for (const member of this.members) if (this.#canTakeConnection(member)) this.#free.add(member)
    this.#distribute()
    if (this.members.size > 0 && !this.hasStayingMember) void this.#closeGracefully()
  }

  /** Closes the socket and the connections that nobody is left to take. */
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
