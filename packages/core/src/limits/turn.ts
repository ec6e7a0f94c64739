import { Alarm, now } from '../support/clock.js'
import { type Claim, type Line, type Member, sharing, wakeClaimants } from './line.js'

/** One policy's line, and the policy's answer. */
export interface Gate {
  readonly line: Line
  readonly refusal: string | undefined
}

const NEVER = Number.POSITIVE_INFINITY
const FIRST_HOLD = 250

/**
 * One pool's turn-taking for one kind of permit. It waits in one line at a time. When that opens and another
 * is shut it keeps its place for a while, twice as long each time, so that two busy limits cannot starve it
 * between them and a limit that stays shut does not hold up the other's line.
 */
export class Turn implements Claim {
  readonly member: Member
  readonly kind: Claim['kind']
  rank = 0
  ticket = NEVER
  wanted = 0
  line: Line | undefined
  /** Why it waits. */
  reason: string | undefined
  /** The lines that have its claim. */
  readonly #joined = new Set<Line>()
  readonly #lapse = new Alarm(() => this.#leaveOtherLines())
  #hold = FIRST_HOLD
  #renewed = false

  constructor(member: Member, kind: Claim['kind']) {
    this.member = member
    this.kind = kind
  }

  /**
   * Whether the pool may go ahead at every gate; if not, it waits at one of them. Only a pool that will use
   * the permit at once `takesTurns`: others would pass the turn round among themselves without end.
   */
  pass(gates: readonly Gate[], takesTurns = true): boolean {
    let shut = gates.filter(({ refusal }) => refusal !== undefined)
    if (shut.length === 0 && takesTurns) shut = gates.filter(({ line }) => this.#yieldsAt(line))
    if (shut.length === 0) return true
    // Waiting makes others give way, which is in vain while a narrower limit is shut too.
    const { line, refusal } =
      shut.find((gate) => gate.line === this.line) ??
      shut.reduce((best, gate) => (gate.line.members.size <= best.line.members.size ? gate : best))
    this.reason = refusal ?? "another pool's turn at a shared limit"
    this.#renewed = true
    if (line !== this.line) this.#moveTo(line)
    return false
  }

  /** A pool that has just lost a worker must not get the permit straight back, so it goes behind its new equals. */
  setRank(rank: number): void {
    if (this.line !== undefined && rank < this.rank) this.ticket = ++sharing.tickets
    this.rank = rank
  }

  /** Keeps the place that it has, although it could go ahead. */
  stay(): void {
    this.#renewed = true
  }

  /** Gives up the place, unless the pool has asked again since the last call. */
  endRound(): void {
    if (!this.#renewed) this.end()
    this.#renewed = false
  }

  end(): void {
    if (this.line === undefined) return
    this.line = this.reason = undefined
    this.ticket = NEVER
    this.#hold = FIRST_HOLD
    this.#lapse.clear()
    this.#leaveOtherLines()
  }

  #moveTo(line: Line): void {
    if (this.line === undefined) this.ticket = ++sharing.tickets
    else {
      this.#lapse.clear()
      this.#lapse.set(now() + this.#hold)
      this.#hold *= 2
    }
    this.line = line
    this.#joined.add(line)
    line.claims.add(this)
    if (this.kind === 'worker') for (const member of line.members) if (member !== this.member) member.wake()
  }

  #yieldsAt(line: Line): boolean {
    for (const other of line.claims) {
      const isEarlier = other.rank === this.rank ? other.ticket < this.ticket : other.rank < this.rank
      if (other.kind !== this.kind || !isEarlier) continue
      // One that only keeps its place waits elsewhere; waking it could wake this pool in turn, without end.
      if (other.line === line) other.member.wake()
      return true
    }
    return false
  }

  #leaveOtherLines(): void {
    for (const line of this.#joined) {
      if (line === this.line) continue
      this.#joined.delete(line)
      line.claims.delete(this)
      wakeClaimants(line)
    }
  }
}
