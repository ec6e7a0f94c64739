/** What is known of a connection's worker. */
export interface Witness {
  /** From the first reply. */
  pid: number | undefined
  /** How many killed workers had exited when the connection was opened. They cannot have had it. */
  readonly exitedBefore: number
}

/** The workers of one pool that were killed on purpose, and the lost connections that they explain. */
export class Kills {
  /** By pid: the worker's place in the order of exits, and the clients that have lost a connection to it. */
  readonly #killed = new Map<number, { exit: number; losers: Set<object> }>()
  #exited = 0

  has(pid: number | undefined): boolean {
    return pid !== undefined && this.#killed.has(pid)
  }

  sent(pid: number): void {
    this.#killed.set(pid, { exit: Number.POSITIVE_INFINITY, losers: new Set() })
  }

  exited(pid: number): void {
    const kill = this.#killed.get(pid)
    if (kill !== undefined) kill.exit = ++this.#exited
  }

  /** Call it before the connection is opened. */
  witness(): Witness {
    return { pid: undefined, exitedBefore: this.#exited }
  }

  /** A client has one connection at a time, so a kill explains only one of its losses. */
  explain(client: object, { pid, exitedBefore }: Witness): boolean {
    for (const [killed, { exit, losers }] of this.#killed) {
      if (exit <= exitedBefore || (pid !== undefined && pid !== killed) || losers.has(client)) continue
      losers.add(client)
      return true
    }
    return false
  }
}
