import { processWide } from '../support/process-wide.js'
import type { LimitPolicy } from './policy.js'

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
  /** Where it waits. In any other line that has this claim, it only keeps its place. */
  readonly line: Line | undefined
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
