import { type Claim, type Holder, isAhead, type Member, type PermitKind, type Refusal } from './claim.js'

/**
 * A policy of the user's need not say when its answer changes, so the policy is asked again this often. Ten checks
 * a second cost little CPU, and the delay is hardly noticed.
 */
export const POLL_INTERVAL = 100

/** One policy's pools, and the queues of those that it keeps waiting. */
export class SharedLimit {
  readonly #members = new Set<Member>()
  readonly #queues: Record<PermitKind, Claim[]> = { worker: [], task: [] }
  /** The pools that have a look at the queues scheduled: on the next turn, and after `POLL_INTERVAL`. */
  readonly #offered = new WeakSet<Member>()
  readonly #polled = new WeakSet<Member>()
  readonly #needsPolling: boolean
  /** The first waiting pool at the time when a task last ended here or a worker left. */
  #passedOver: Member | undefined

  constructor(needsPolling: boolean) {
    this.#needsPolling = needsPolling
  }

  get members(): ReadonlySet<Member> {
    return this.#members
  }

  /** The claims in the order in which they are granted. */
  queue(kind: PermitKind): readonly Claim[] {
    return this.#queues[kind]
  }

  hasRivalOf(member: Member): boolean {
    const { worker } = this.#queues
    return worker.length > 1 || (worker.length === 1 && worker[0]?.member !== member)
  }

  workers(): Holder[] {
    return [...this.#members].flatMap((member) => member.workers())
  }

  holders(): Holder[] {
    return this.workers().filter((worker) => worker.holdsPermit)
  }

  setMember(member: Member, isMember: boolean): void {
    if (isMember) this.#members.add(member)
    else this.#members.delete(member)
  }

  /** Puts a claim in its place, instead of the pool's earlier claim if it had one here. */
  enqueue(claim: Claim, earlier: Claim | undefined): void {
    const queue = this.#queues[claim.kind]
    const index = earlier === undefined ? -1 : queue.indexOf(earlier)
    if (index !== -1 && earlier?.rank === claim.rank) queue[index] = claim
    else {
      if (index !== -1) queue.splice(index, 1)
      queue.splice(queue.findLastIndex((other) => isAhead(other, claim.rank, claim.ticket)) + 1, 0, claim)
    }
    this.#poll()
  }

  dequeue(claim: Claim): void {
    const queue = this.#queues[claim.kind]
    queue.splice(queue.indexOf(claim), 1)
    if (claim.kind === 'worker' && this.#passedOver === claim.member) this.#passedOver = undefined
    this.offer()
  }

  /** Whether this claim is the next to get a permit here, and permits here have been seen to come free. */
  isOpeningFor(claim: Claim): boolean {
    if (this.#queues.worker[0] !== claim) return false
    const isIdle = ({ state, running }: Holder): boolean => state === 'ready' && running === 0
    return this.#passedOver === claim.member || this.holders().some(isIdle)
  }

  /** A worker of `member` has ended a job or exited. That pool updates anyway, so only others are offered the room. */
  released(member: Member): void {
    const { worker, task } = this.#queues
    if (worker.length + task.length === 0) return
    this.#passedOver = worker[0]?.member
    const isOther = (claim: Claim): boolean => claim.member !== member
    if (worker.some(isOther) || task.some(isOther)) this.offer()
  }

  /**
   * Wakes the first waiting pools that can now go ahead. It waits a turn, since a worker whose caller awaits each
   * task is free only until that caller's next line has run.
   */
  offer(): void {
    this.#schedule(this.#offered, 0)
  }

  #poll(): void {
    if (this.#needsPolling) this.#schedule(this.#polled, POLL_INTERVAL)
  }

  #schedule(scheduled: WeakSet<Member>, delay: number): void {
    const member = (this.#queues.worker[0] ?? this.#queues.task[0])?.member
    if (member === undefined || scheduled.has(member)) return
    scheduled.add(member)
    member.schedule(delay, () => {
      scheduled.delete(member)
      wakeNext(this.#queues.worker)
      wakeNext(this.#queues.task)
      this.#poll()
    })
  }
}

/** A pool that other limits now refuse is woken too, so that it joins their queues. */
function wakeNext(queue: readonly Claim[]): void {
  for (const claim of queue) {
    const now = claim.check()
    const isSame = (refusal: Refusal, index: number): boolean =>
      refusal.limit === claim.refusals[index]?.limit
    if (now.length === 0 || now.length !== claim.refusals.length || !now.every(isSame)) claim.member.wake()
    if (now.length === 0) return
  }
}
