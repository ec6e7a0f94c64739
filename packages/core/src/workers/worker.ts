import { type Holder, sharing } from '../limits/line.js'
import type { RetireReason } from '../pool/events.js'
import type { Settings } from '../pool/settings.js'
import { Alarm, now } from '../support/clock.js'
import type { Transport } from '../transport/transport.js'
import type { PoolWorker, TaskHandle, WorkerState } from '../transport/worker.js'
import { Conversation } from './conversation.js'
import type { Verdict } from './exit-error.js'
import { viewOf } from './worker-view.js'

/** The code that workers run. Each reload makes a new one. */
export interface Release {
  readonly transport: Transport
}

export interface WorkerPlan {
  readonly slot: number
  readonly release: Release
  /** Runs without a permit of its own: one that waits on the parent has lent it, or it only tries out a release. */
  readonly borrowed?: boolean
  /** The worker that it is to replace. */
  readonly predecessor?: Worker
  /** Whoever launches it deals with its failure. */
  readonly onTrial?: boolean
}

export interface WorkerOwner {
  readonly settings: Settings
  wake(): void
  draining(worker: Worker): void
}

const NEVER = Number.POSITIVE_INFINITY
const AGE_JITTER = 0.1
const NO_HANDLE = { stop(): void {}, kill(): void {}, send(): void {} }

/** The pool's books on one worker, and the steps that end its life. */
export class Worker implements Holder {
  readonly id: number
  readonly slot: number
  readonly release: Release
  readonly borrowed: boolean
  readonly launchedAt = now()
  readonly view: PoolWorker
  readonly conversation: Conversation
  handle: Omit<TaskHandle, 'run'> & Partial<TaskHandle> = NO_HANDLE
  state: WorkerState = 'starting'
  /** Set until that worker has exited and handed over its permit. */
  predecessor: Worker | undefined
  onTrial: boolean
  /** It reported that it waits for its predecessor's slot. */
  held = false
  /** It reported that it has let go of its own. */
  released = false
  reason: RetireReason | undefined
  verdict: Verdict | undefined
  /** What its dependants were told, once it has exited. */
  failure: unknown
  readyAt = NEVER
  idleSince = NEVER
  recycleAt = NEVER
  /** Jobs that it holds, whether running or sent ahead. */
  running = 0
  finished = 0
  /** `finished` when its memory was last held against `recycle.rss`. */
  weighedAfter = 0
  missedPings = 0
  hasLent = false
  lastWaitChange = 0
  /** Its streams, paused or not, and its requests to the parent. */
  dependents = 0
  /** Its paused streams and its requests to the parent. */
  #waits = 0
  #killed = false
  readonly #owner: WorkerOwner
  readonly #alarm = new Alarm((time) => this.#checkDeadline(time))
  #deadline = NEVER

  constructor(owner: WorkerOwner, id: number, plan: WorkerPlan) {
    this.#owner = owner
    this.id = id
    this.slot = plan.slot
    this.release = plan.release
    this.borrowed = plan.borrowed ?? false
    this.predecessor = plan.predecessor
    this.onTrial = plan.onTrial ?? false
    this.conversation = new Conversation(() => owner.wake())
    this.view = viewOf(this)
  }

  get holdsPermit(): boolean {
    return !this.borrowed && this.predecessor === undefined
  }

  /** It is starting or ready, and has not been told to go. */
  get staying(): boolean {
    return this.state === 'ready' || this.state === 'starting'
  }

  /** It counts towards the pool's size. */
  get active(): boolean {
    return this.staying && !this.borrowed && !this.predecessor?.staying
  }

  get leaving(): boolean {
    const soon = this.state === 'stopping' || (this.state === 'draining' && this.reason === 'limit')
    return soon && this.holdsPermit && this.waitingSince === NEVER
  }

  get waitingSince(): number {
    const idle = this.running === 0 && this.state === 'ready'
    if (idle) return this.holdsPermit ? NEVER : Number.NEGATIVE_INFINITY
    // Jobs sent ahead do not run, so they do not count as progress.
    const progressing = Math.min(this.running, this.#owner.settings.concurrency)
    return this.#waits > 0 && this.#waits >= progressing ? this.lastWaitChange : NEVER
  }

  /** A change of 0 notes that the parent is still getting on with what the worker waits for. */
  countWaits(change: -1 | 0 | 1): void {
    this.#waits += change
    if (this.#waits > 0) this.lastWaitChange = now()
    if (change !== 0) this.#owner.wake()
  }

  countDependents(change: -1 | 1): void {
    this.dependents += change
    sharing.dependents += change
  }

  /** Keeps the books while the parent works on an answer to one of its requests. */
  async awaitParent(answer: PromiseLike<unknown>): Promise<unknown> {
    this.countWaits(1)
    this.countDependents(1)
    try {
      return await answer
    } finally {
      this.countWaits(-1)
      this.countDependents(-1)
    }
  }

  becomeReady(): void {
    this.state = 'ready'
    this.readyAt = this.idleSince = now()
    this.recycleAt = this.readyAt + this.#owner.settings.recycle.age * (1 - AGE_JITTER * Math.random())
    this.setDeadline(NEVER)
  }

  /** Its last job has ended. */
  becomeIdle(time: number): void {
    this.idleSince = time
    this.hasLent = false
    if (this.state === 'draining') this.#stop()
  }

  /** Lets it finish its jobs, then stops it. */
  retire(reason: RetireReason): void {
    if (!this.staying) return
    // A one-shot worker that is still starting has a task to finish, and ends by itself.
    if (this.state === 'starting' && this.running > 0) return
    this.reason = reason
    this.state = 'draining'
    this.#owner.draining(this)
    if (this.running === 0) this.#stop()
    this.#owner.wake()
  }

  kill(why: RetireReason | Verdict): void {
    if (this.state === 'exited' || this.#killed) return
    this.#killed = true
    if (typeof why === 'string') this.reason ??= why
    else this.verdict = why
    const wasStaying = this.staying
    this.state = 'stopping'
    this.setDeadline(NEVER)
    if (wasStaying) this.#owner.draining(this)
    this.handle.kill()
    this.#owner.wake()
  }

  setDeadline(wait: number): void {
    this.#deadline = now() + wait
    this.#alarm.clear()
    this.#alarm.set(this.#deadline)
  }

  #stop(): void {
    if (this.state !== 'draining') return
    this.state = 'stopping'
    this.setDeadline(this.#owner.settings.stopTimeout)
    this.handle.stop()
  }

  #checkDeadline(time: number): void {
    if (time < this.#deadline) this.#alarm.set(this.#deadline)
    else if (this.state !== 'starting') this.kill(this.reason ?? 'closed')
    else {
      const what = `was not ready within startTimeout (${this.#owner.settings.startTimeout} ms) and was killed.`
      this.kill({ code: 'ERR_POOL_WORKER_START', what })
    }
  }
}
