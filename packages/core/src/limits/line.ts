import type { LimitPolicy } from '../seam/limit-policy.js'
import { processWide } from '../support/process-wide.js'

/** What the sharing of limits needs to know about a worker. */
export interface Holder {
  readonly leaving: boolean
  readonly running: number
  /** Since when it has done nothing but wait on the parent; Infinity if it is not waiting. */
  readonly waitingSince: number
  /** Its present task has lent its permit before. */
  hasLent: boolean
}

/** A pool, as the other pools that share a limit see it. It may belong to another copy of core. */
export interface Member {
  holders(): readonly Holder[]
  /** Whether it has an idle worker above its `min`. */
  hasSpare(): boolean
  /** Whether it has a task that was submitted while a worker may have been waiting on the parent. */
  hasNested(): boolean
  wake(): void
}

/** A pool's place in the line for one kind of permit. */
export interface Claim {
  readonly member: Member
  readonly kind: 'worker' | 'task'
  /** Lower goes first: the workers it has, or Infinity when it has no task waiting. */
  rank: number
  /** Among equal ranks, the lower has waited longer. */
  ticket: number
  /** How many workers it is short of. */
  wanted: number
}

/** The pools that use one policy, and those of them that it keeps waiting. */
export interface Line {
  readonly members: Set<Member>
  readonly claims: Set<Claim>
  /** The workers whose task started on a lent permit. */
  readonly borrowers: Set<object>
}

export const sharing = processWide('sharing@1', () => ({
  lines: new WeakMap<LimitPolicy, Line>(),
  tickets: 0,
  /** Running streams and open requests: while there are any, a new task may be one that a worker waits for. */
  dependents: 0,
}))

export function lineOf(policy: LimitPolicy): Line {
  let line = sharing.lines.get(policy)
  if (line === undefined) {
    line = { members: new Set(), claims: new Set(), borrowers: new Set() }
    sharing.lines.set(policy, line)
  }
  return line
}

export function holdersOf(line: Line): Holder[] {
  return [...line.members].flatMap((member) => member.holders())
}

export function wakeClaimants(line: Line): void {
  for (const claim of line.claims) claim.member.wake()
}

/** One pool's turn-taking for one kind of permit. It stands in at most one line, so it cannot deadlock. */
export class Turn implements Claim {
  readonly member: Member
  readonly kind: Claim['kind']
  rank = 0
  ticket = Number.POSITIVE_INFINITY
  wanted = 0
  line: Line | undefined
  /** Why it waits. */
  reason: string | undefined
  #renewed = false

  constructor(member: Member, kind: Claim['kind']) {
    this.member = member
    this.kind = kind
  }

  /** Whether the pool may go ahead as far as this line is concerned; if not, it waits there. */
  pass(line: Line, refusal: string | undefined): boolean {
    const reason = refusal ?? this.#yieldToEarlier(line)
    if (reason === undefined) return true
    this.reason = reason
    this.#renewed = true
    if (this.line === line) return false
    this.#leaveLine()
    if (this.ticket === Number.POSITIVE_INFINITY) this.ticket = ++sharing.tickets
    this.line = line
    line.claims.add(this)
    if (this.kind === 'worker') for (const member of line.members) if (member !== this.member) member.wake()
    return false
  }

  /** A pool that has just lost a worker must not get the permit straight back, so it goes behind its new equals. */
  setRank(rank: number): void {
    if (this.line !== undefined && rank < this.rank) this.ticket = ++sharing.tickets
    this.rank = rank
  }

  /** Gives up the place, unless the pool has asked again since the last call. */
  endRound(): void {
    if (!this.#renewed) this.end()
    this.#renewed = false
  }

  end(): void {
    this.#leaveLine()
    this.ticket = Number.POSITIVE_INFINITY
    this.reason = undefined
  }

  #yieldToEarlier(line: Line): string | undefined {
    if (line.claims.size === 0) return undefined
    for (const other of line.claims) {
      const isEarlier = other.rank === this.rank ? other.ticket < this.ticket : other.rank < this.rank
      if (other.kind !== this.kind || !isEarlier) continue
      other.member.wake()
      return "another pool's turn at a shared limit"
    }
    return undefined
  }

  #leaveLine(): void {
    if (this.line === undefined) return
    this.line.claims.delete(this)
    wakeClaimants(this.line)
    this.line = undefined
  }
}
