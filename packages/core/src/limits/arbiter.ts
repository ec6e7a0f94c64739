import { processWide } from '../support/process-wide.js'
import {
  type Claim,
  isAhead,
  type Member,
  type PermitKind,
  type PermitRequest,
  type Refusal,
} from './claim.js'
import type { LimitPolicy } from './policy.js'
import { SharedLimit } from './shared-limit.js'

/** A waiting pool to which another pool may owe a worker. */
export interface Rival {
  /** The rank that it will have when the workers that are now leaving have gone. */
  readonly rank: number
  readonly since: number
}

/** A pool that asks for one kind of permit. */
export interface Applicant {
  readonly member: Member
  readonly kind: PermitKind
  readonly limits: readonly SharedLimit[]
  now(): number
}

/**
 * Grants all of a pool's limits at once: to the pool with the fewest workers first, then to the one that has
 * waited longest. A waiting pool is woken only when it can go ahead, so waiting costs no CPU.
 */
class Arbiter {
  readonly #limits = new WeakMap<LimitPolicy, SharedLimit>()
  readonly #builtIn = new WeakSet<LimitPolicy>()
  #tickets = 0

  /** Marks a policy that never throws and reports every change, so that it needs no guard and no polling. */
  trust<Policy extends LimitPolicy>(policy: Policy): Policy {
    this.#builtIn.add(policy)
    return policy
  }

  isTrusted(policy: LimitPolicy): boolean {
    return this.#builtIn.has(policy)
  }

  limitOf(policy: LimitPolicy): SharedLimit {
    let limit = this.#limits.get(policy)
    if (limit === undefined) {
      limit = new SharedLimit(!this.isTrusted(policy))
      this.#limits.set(policy, limit)
    }
    return limit
  }

  /** The limit at which another pool goes before this one. That pool is woken if it can go ahead now. */
  yieldsAt({ member, kind, limits }: Applicant, rank: number, ticket?: number): SharedLimit | undefined {
    for (const limit of limits) {
      for (const other of limit.queue(kind)) {
        if (other.member === member) continue
        if (!isAhead(other, rank, ticket)) break
        const refusals = other.check()
        if (refusals.length === 0) limit.offer()
        if (refusals.every((refusal) => isAboutToOpen(refusal, other))) return limit
      }
    }
    return undefined
  }

  /** Queues a pool at these limits, besides those at which it has waited already. Returns its new claim. */
  enqueue(
    applicant: Applicant,
    earlier: Claim | undefined,
    request: PermitRequest,
    refusals: readonly Refusal[],
    waitsAt: readonly SharedLimit[],
  ): Claim {
    const { member, kind } = applicant
    const { rank, workers, wanted, check } = request
    const joined = earlier?.limits ?? []
    const limits = waitsAt.every((limit) => joined.includes(limit))
      ? joined
      : [...new Set([...joined, ...waitsAt])]
    // A pool that has just lost a worker must not get the permit straight back, so it goes behind its new equals.
    const ticket = earlier === undefined || rank < earlier.rank ? ++this.#tickets : earlier.ticket
    const since = earlier !== undefined && Number.isFinite(earlier.rank) ? earlier.since : applicant.now()
    const claim: Claim = { member, kind, rank, workers, wanted, check, ticket, since, limits, refusals }
    for (const limit of limits) limit.enqueue(claim, earlier)
    const isNews =
      earlier?.rank !== rank ||
      earlier.workers !== workers ||
      earlier.refusals.length !== refusals.length ||
      limits !== joined
    if (kind === 'worker' && isNews) for (const limit of limits) wakeHolders(limit, member)
    return claim
  }

  dequeue(claim: Claim): void {
    for (const limit of claim.limits) limit.dequeue(claim)
  }

  /** The most deserving of the pools that a worker of `holder` would let in at `limit` by leaving. */
  rivalAt(limit: SharedLimit, holder: Applicant, isWanted: (claim: Claim) => boolean): Rival | undefined {
    let leaving: number | undefined
    let rival: Rival | undefined
    for (const claim of limit.queue('worker')) {
      if (claim.member === holder.member || !isWanted(claim) || !isHelpedBy(holder, limit, claim)) continue
      leaving ??= limit.holders().filter((worker) => worker.isGivingWay).length
      const served = Math.min(leaving, claim.wanted)
      const rank = claim.rank + served
      leaving -= served
      if (served < claim.wanted && (rival === undefined || rank < rival.rank))
        rival = { rank, since: claim.since }
      if (served === 0) break
    }
    return rival
  }
}

/**
 * A pool with no worker may keep one limit's permit for itself while it waits for another limit, or two busy
 * limits would starve it between them. A limit that stays shut must not block the first, so it has to be seen to open.
 */
function isAboutToOpen({ limit }: Refusal, claim: Claim): boolean {
  return claim.kind === 'worker' && claim.rank === 0 && limit.isOpeningFor(claim)
}

/** Giving way is in vain while the claim is also refused by a limit that the holder is not under. */
function isHelpedBy(holder: Applicant, limit: SharedLimit, claim: Claim): boolean {
  return (
    claim.refusals.some((refusal) => refusal.limit === limit) &&
    claim.refusals.every((refusal) => holder.limits.includes(refusal.limit) || isAboutToOpen(refusal, claim))
  )
}

function wakeHolders(limit: SharedLimit, except: Member): void {
  for (const member of limit.members) if (member !== except && member.workers().length > 0) member.wake()
}

/** One for the process, so that the pools of several copies of core take turns. */
export const arbiter: Arbiter = processWide('arbiter@1', () => new Arbiter())
