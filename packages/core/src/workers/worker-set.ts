import type { Permits } from '../limits/permits.js'
import type { PoolContext } from '../pool/context.js'
import type { RetireReason } from '../pool/events.js'
import { Alarm } from '../support/alarm.js'
import type { Transport } from '../transport/transport.js'
import type { Job, WorkerExit } from '../transport/worker.js'
import type { KillReason } from './exit-error.js'
import { LiveWorker, type WorkerPlan } from './live-worker.js'
import { type ReportListener, Reports } from './reports.js'
import type { Generation, Worker } from './worker.js'

/** The workers of a pool, for the parts that watch them and have them ended. */
export interface Workers {
  /** Replaced and never changed, so that a loop over it is safe while workers come and go. */
  readonly all: readonly Worker[]
  /** The code that new workers run. */
  readonly generation: Generation
  /** Lets the worker finish its jobs, then stops it. */
  retire(worker: Worker, reason: RetireReason): void
  kill(worker: Worker, reason: KillReason): void
  /** Without a reason, resumes the worker. */
  setPaused(worker: Worker, reason: string | undefined): void
  /** To be called when a worker's last job has ended. */
  jobsEnded(worker: Worker): void
}

/** The same, for the parts that also have workers launched. */
export interface Launcher extends Workers {
  launch(plan: Omit<WorkerPlan, 'generation'> & { readonly generation?: Generation }): Worker
  lowestFreeSlot(from?: number): number
}

export interface WorkerListener {
  ready(worker: Worker): void
  pong(worker: Worker): void
  /** The worker has exited, and no task explains the exit. */
  unexplainedExit(worker: Worker, exit: WorkerExit): void
}

/** Owns a pool's workers. Nothing else launches, stops or kills one. */
export class WorkerSet implements Launcher {
  readonly #context: PoolContext
  readonly #permits: Permits
  readonly #listener: WorkerListener
  readonly #deadlines: Alarm
  readonly #reportListener: ReportListener = {
    ready: (worker) => this.#ready(worker),
    pong: (worker) => this.#listener.pong(worker),
    leaving: (worker, hasFailed) => this.retire(worker, hasFailed ? undefined : 'recycled'),
    debugged: (worker, isDebugged) => {
      worker.setDebugged(isDebugged)
      this.#deadlines.set(worker.deadline)
    },
    exit: (worker, exit) => this.#exited(worker, exit),
  }
  #all: readonly LiveWorker[] = []
  #generation: Generation
  #spawned = 0
  #died = 0

  constructor(context: PoolContext, transport: Transport, permits: Permits, listener: WorkerListener) {
    this.#context = context
    this.#permits = permits
    this.#listener = listener
    this.#generation = { transport }
    this.#deadlines = new Alarm(context.clock, (time) => this.#enforceDeadlines(time))
  }

  get all(): readonly Worker[] {
    return this.#all
  }

  get generation(): Generation {
    return this.#generation
  }

  get counts(): { spawned: number; died: number } {
    return { spawned: this.#spawned, died: this.#died }
  }

  adopt(generation: Generation): void {
    this.#generation = generation
  }

  lowestFreeSlot(from = 0): number {
    const used = new Set(this.#all.map((worker) => worker.slot))
    let slot = from
    while (used.has(slot)) slot++
    return slot
  }

  launch(given: Parameters<Launcher['launch']>[0]): Worker {
    const { settings, clock, publish } = this.#context
    const plan = { ...given, generation: given.generation ?? this.#generation }
    const { transport } = plan.generation
    const worker = new LiveWorker(this.#context, ++this.#spawned, plan, () => this.#permits.waitChanged())
    const { concurrency, stopTimeout } = settings
    const slotTaken = plan.predecessor !== undefined && transport.takes === 'none' && !transport.sharesSlot
    const memoryLimited = settings.limits.some((policy) => policy.limitsMemory)
    const launch = { id: worker.id, slot: worker.slot, concurrency, stopTimeout, slotTaken, memoryLimited }
    this.#all = [...this.#all, worker]
    if (worker.holdsPermit) this.#permits.workerStarted(worker.view)
    worker.start(plan, (workload) => {
      const reports = new Reports(this.#context, this.#reportListener, worker, workload)
      try {
        return transport.takes === 'one'
          ? transport.launch(launch, reports, workload?.onlyJob?.job as Job)
          : transport.launch(launch, reports)
      } catch (error) {
        clock.nextTurn(() => reports.exit({ error }))
        return undefined
      }
    })
    this.#deadlines.set(worker.deadline)
    publish('workerLaunch', { worker: worker.view })
    return worker
  }

  /** Tells a held replacement that its slot is free. */
  proceed(worker: Worker): void {
    const live = worker as LiveWorker
    live.proceed()
    this.#deadlines.set(live.deadline)
  }

  retire(worker: Worker, reason: RetireReason | undefined): void {
    // A one-shot worker that is still starting has a task to finish, and ends by itself.
    if (!worker.isStaying || (worker.state === 'starting' && worker.running > 0)) return
    ;(worker as LiveWorker).drain(reason)
    if (worker.running === 0) this.jobsEnded(worker)
    this.#context.wake()
  }

  setPaused(worker: Worker, reason: string | undefined): void {
    const live = worker as LiveWorker
    if (!live.setPaused(reason)) return
    this.#deadlines.set(live.deadline)
    this.#context.wake()
  }

  /** Pauses the workers that are running, and returns the function that resumes those. */
  suspend(): () => void {
    const running = this.#all.filter((worker) => worker.pausedBy === undefined)
    for (const worker of running) this.setPaused(worker, 'job control')
    return () => {
      for (const worker of running) this.setPaused(worker, undefined)
    }
  }

  jobsEnded(worker: Worker): void {
    // A worker can be paused just as it finishes its last job.
    this.setPaused(worker, undefined)
    if (worker.phase !== 'draining') return
    const live = worker as LiveWorker
    live.stop()
    this.#deadlines.set(live.deadline)
  }

  kill(worker: Worker, reason: KillReason): void {
    if (worker.phase === 'killed' || worker.phase === 'exited') return
    ;(worker as LiveWorker).kill(reason)
    this.#context.wake()
  }

  #enforceDeadlines(time: number): void {
    const { startTimeout, stopTimeout } = this.#context.settings
    for (const worker of this.#all) {
      if (worker.deadline > time) this.#deadlines.set(worker.deadline)
      else if (worker.state === 'starting') {
        const what = `was not ready within startTimeout (${startTimeout} ms) and was killed.`
        this.kill(worker, { code: 'ERR_POOL_WORKER_START', what })
      } else {
        const what = `did not stop within stopTimeout (${stopTimeout} ms) and was killed.`
        this.kill(worker, { code: 'ERR_POOL_WORKER_EXITED', what, retiredAs: 'closed' })
      }
    }
  }

  #ready(worker: LiveWorker): void {
    const { wake, publish, emit } = this.#context
    worker.becomeReady()
    this.#listener.ready(worker)
    this.#permits.workerIdle()
    wake()
    publish('workerReady', { worker: worker.view })
    emit('worker:ready', worker.view)
  }

  #exited(worker: LiveWorker, exit: WorkerExit): void {
    const { wake, publish, emit } = this.#context
    const event = worker.exit(exit)
    if (event.reason === 'died') this.#died++
    this.#all = this.#all.filter((other) => other !== worker)
    if (worker.holdsPermit) this.#permits.workerExited(worker.view)
    for (const other of this.#all) if (other.succeed(worker)) this.#permits.workerStarted(other.view)
    const isExplained = worker.failDependents(exit)
    wake()
    publish('workerExit', { worker: worker.view, ...event })
    emit('worker:exit', worker.view, event)
    if (!isExplained) this.#listener.unexplainedExit(worker, exit)
  }
}
