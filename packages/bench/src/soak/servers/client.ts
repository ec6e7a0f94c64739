import { setTimeout } from 'node:timers/promises'
import type { Findings } from '../findings.js'
import type { Random } from '../random.js'
import type { Connection, Ports, Protocol } from './connections.js'
import type { Kills, Witness } from './kills.js'

/** The rest after each turn of requests, in milliseconds. It bounds their number, and the ports that they use up. */
const REST = 5
/** A connection is given up after this many turns at most, so that new workers get their share. */
const MOST_TURNS = 300

/** A cluster under test. */
export interface Site {
  name: string
  ports: Ports
  kills: Kills
}

/** Sends requests over one connection after another, and checks what becomes of each. */
export class Client {
  answered = 0
  #lastId = 0

  constructor(
    readonly site: Site,
    readonly protocol: Protocol,
    readonly random: Random,
    readonly findings: Findings,
  ) {}

  async run(isOver: () => boolean): Promise<void> {
    while (!isOver()) await this.#useConnection(isOver)
    if (this.answered === 0) this.#fault('no request was answered.')
  }

  async #useConnection(isOver: () => boolean): Promise<void> {
    const { site, protocol } = this
    const witness = site.kills.witness()
    const connection = protocol.open(site.ports)
    for (let turns = this.random.between(1, MOST_TURNS); turns > 0; turns--) {
      const outcomes = await Promise.allSettled(
        Array.from({ length: protocol.streams }, () => this.#ask(connection, witness)),
      )
      const errors = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : []))
      if (errors.length > 0) this.#lost(errors, witness)
      await setTimeout(REST)
      if (errors.length > 0 || connection.isSpent() || isOver()) break
    }
    connection.close()
  }

  async #ask(connection: Connection, witness: Witness): Promise<void> {
    const { random, findings } = this
    // A slow request is still in the app when a drain begins.
    const question = `/${++this.#lastId}/${random.between(0, random.chance(0.03) ? 200 : 10)}`
    const reply = await connection.ask(question)
    if (reply === undefined) return findings.count('servers: turned away by a GOAWAY')
    witness.pid ??= Number.parseInt(reply, 10)
    if (reply !== `${witness.pid} ${question}`) return this.#fault(`${question} got the reply "${reply}".`)
    this.answered++
    findings.count(`servers: answered, ${this.protocol.name}`)
  }

  #lost(errors: NodeJS.ErrnoException[], witness: Witness): void {
    // No worker had a connection that was refused: the port was closed.
    const wasRefused = errors.some(({ message }) => message.includes('ECONNREFUSED'))
    if (!wasRefused && this.site.kills.explain(this, witness))
      for (const _ of errors) this.findings.count('servers: lost with a killed worker')
    else this.#fault(`a request to worker ${witness.pid ?? '(unknown)'} was lost: ${errors[0]}`)
  }

  #fault(what: string): void {
    this.findings.fault(`In ${this.site.name}, over ${this.protocol.name}, ${what}`)
  }
}
