import { type Applicant, arbiter } from './arbiter.js'
import type { Claim, PermitRequest, Refusal } from './claim.js'
import type { SharedLimit } from './shared-limit.js'

/** Keeps one pool's claim for one kind of permit. The claim lapses unless the pool asks again in each update. */
export class Claimant {
  readonly #applicant: Applicant
  #claim: Claim | undefined
  #wasRenewed = false

  constructor(applicant: Applicant) {
    this.#applicant = applicant
  }

  get refusals(): readonly Refusal[] {
    return this.#claim?.refusals ?? []
  }

  /** Why the pool waits; undefined if it does not. */
  get reason(): string | undefined {
    // The global limit is first among a pool's limits, and a limit that the user gave says more.
    return this.#claim && (this.#claim.refusals.at(-1)?.reason ?? "another pool's turn at a shared limit")
  }

  /** Takes the permit if no policy refuses and no other pool goes first. If not, the pool waits in the queue. */
  request(request: PermitRequest, refusals: readonly Refusal[]): boolean {
    if (refusals.length > 0) {
      this.wait(request, refusals)
      return false
    }
    const limit = arbiter.yieldsAt(this.#applicant, request.rank, this.#claim?.ticket)
    if (limit !== undefined) this.#renew(request, refusals, [limit])
    // A refusal earlier in this update was about another worker, for which the pool still has to be woken.
    else if (!this.#wasRenewed) this.#end()
    return limit === undefined
  }

  wait(request: PermitRequest, refusals: readonly Refusal[]): void {
    const limits = refusals.map(({ limit }) => limit)
    this.#renew(request, refusals, limits)
  }

  endUpdate(): void {
    if (!this.#wasRenewed) this.#end()
    this.#wasRenewed = false
  }

  #renew(request: PermitRequest, refusals: readonly Refusal[], limits: readonly SharedLimit[]): void {
    this.#claim = arbiter.enqueue(this.#applicant, this.#claim, request, refusals, limits)
    this.#wasRenewed = true
  }

  #end(): void {
    if (this.#claim === undefined) return
    arbiter.dequeue(this.#claim)
    this.#claim = undefined
  }
}
