import { type Handle, peerOf } from '../../node-internals/bind.js'

/** The queue of a port that is not sticky, and of a sticky one while it has no slot. */
const ANY_SLOT = -1

function scoreOf(address: string, slot: number): number {
  let hash = Math.imul(slot + 1, 0x9e3779b1)
  for (let index = 0; index < address.length; index++) {
    hash = Math.imul(hash ^ address.charCodeAt(index), 0x85ebca6b)
    hash ^= hash >>> 15
  }
  return hash
}

/** The connections that the primary has accepted and no worker has taken yet. */
export class WaitingConnections {
  readonly #isSticky: boolean
  #queues = new Map<number, Handle[]>()
  #slots: readonly number[] = []
  #size = 0

  constructor(isSticky: boolean) {
    this.#isSticky = isSticky
  }

  get size(): number {
    return this.#size
  }

  /** The slots among which a sticky port shares its clients. */
  setSlots(slots: readonly number[]): void {
    if (!this.#isSticky || slots.join() === this.#slots.join()) return
    this.#slots = slots
    for (const connection of this.takeAll()) this.add(connection)
  }

  add(connection: Handle, isFirst = false): void {
    const slot = this.#slots.length === 0 ? ANY_SLOT : this.#slotOf(peerOf(connection))
    const queue = this.#queues.get(slot) ?? []
    this.#queues.set(slot, queue)
    queue[isFirst ? 'unshift' : 'push'](connection)
    this.#size++
  }

  takeFor(slot: number): Handle | undefined {
    const connection = this.#queues.get(this.#slots.length === 0 ? ANY_SLOT : slot)?.shift()
    if (connection !== undefined) this.#size--
    return connection
  }

  takeAll(): Handle[] {
    const all = [...this.#queues.values()].flat()
    this.#queues = new Map()
    this.#size = 0
    return all
  }

  /** Rendezvous hashing: when a slot comes or goes, only that slot's clients move. */
  #slotOf(address: string): number {
    return this.#slots.reduce((best, slot) => (scoreOf(address, slot) > scoreOf(address, best) ? slot : best))
  }
}
