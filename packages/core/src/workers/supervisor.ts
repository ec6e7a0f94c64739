import type { Member } from '../limits/line.js'
import { STALL_CHECK } from '../limits/loans.js'
import { Permits } from '../limits/permits.js'
import type { Announcer, ExitEvent } from '../pool/events.js'
import { ProcessHold } from '../pool/process-hold.js'
import type { Settings } from '../pool/settings.js'
import { channels } from '../support/channels.js'
import { Alarm, now } from '../support/clock.js'
import { closedError } from '../support/errors.js'
import type { Transport } from '../transport/transport.js'
import type { Job, WorkerExit } from '../transport/worker.js'
import { exitError } from './exit-error.js'
import { type ReportReader, Reports } from './reports.js'
import { Restarts } from './restarts.js'
import { type Sized, Sizing } from './sizing.js'
import { Waiters } from './waiters.js'
import { Watchdog } from './watchdog.js'
import { type Release, Worker, type WorkerPlan } from './worker.js'
import { unanswered } from './worker-view.js'
import type { Assignment, Workload } from './workload.js'

const settled = Promise.resolve()
const WAKES_PER_TURN = 1024

/** Owns a pool's workers. Whatever happens only changes the books and calls `wake`; `update` then acts. */
export class Supervisor implements Sized, ReportReader, Member {
  readonly settings: Settings
  readonly announcer: Announcer
  readonly permits: Permits
  readonly restarts: Restarts
  readonly sizing: Sizing
  /** Replaced, never changed, so that it can be walked while workers come and go. */
  workers: readonly Worker[] = []
  release: Release
  workload: Workload | undefined
  /** Looks for servers that are due to be recycled. */
  afterUpdate: ((time: number) => void) | undefined
  closing = false
  /** Calls of `ready` that have not settled. */
  awaitingReady = 0
  spawned = 0
  died = 0
  readonly #assignments = new Map<Worker, Assignment>()
  readonly #waiters = new Waiters()
  readonly #watchdog: Watchdog
  readonly #hold = new ProcessHold(() => this.#rest())
  readonly #alarm = new Alarm(() => {
    this.permits.remindBlockers()
    this.wake()
  })
  #wakes = 0
  #woken = false
  #updating = false

  constructor(transport: Transport, settings: Settings, announcer: Announcer) {
    this.settings = settings
    this.announcer = announcer
    this.release = { transport }
    this.permits = new Permits(
      settings.limits,
      { takes: transport.takes, concurrency: settings.concurrency },
      this,
      (error) => announcer.fault(error, undefined),
    )
    this.restarts = new Restarts(transport.takes === 'none')
    this.sizing = new Sizing(this)
    this.#watchdog = new Watchdog(this, transport)
  }

  wake(): void {
    if (this.#woken) return
    this.#woken = true
    // Pools and policies wake each other, and must never be able to starve the event loop by it.
    this.#wakes = (this.#wakes + 1) % WAKES_PER_TURN
    if (this.#wakes === 0) setImmediate(this.#updateWoken)
    else settled.then(this.#updateWoken)
  }

  readonly #updateWoken = (): void => {
    this.#woken = false
    this.update(true)
  }

  wakeAt(time: number): void {
    this.#alarm.set(time)
  }

  update(sendAhead: boolean): void {
    if (this.#updating) {
      this.wake()
      return
    }
    this.#updating = true
    try {
      const time = now()
      this.permits.setInUse(true)
      this.#tellStartFailure()
      this.#watchdog.weighBetweenTasks(time)
      const owesWorker = this.sizing.shed(time)
      this.workload?.dispatch(sendAhead && !owesWorker)
      this.sizing.reconcile(time)
      this.permits.endRound()
      this.#watchdog.arm(time)
      this.afterUpdate?.(time)
      this.workload?.announce()
      this.#waiters.check()
      this.#holdProcess()
    } finally {
      this.#updating = false
    }
  }

  /** Waits for a state of the pool, holding the process open meanwhile. */
  until(isReached: () => boolean): Promise<void> {
    this.wake()
    return this.#waiters.add(isReached)
  }

  /** Waits for `min` ready workers, or as many as the limits allow, and for `also`. */
  ready(also: () => boolean = () => true): Promise<void> {
    const knownFailure = this.restarts.last
    this.restarts.dormant = false
    this.awaitingReady++
    const ready = this.until(() => {
      if (this.closing) throw closedError('its workers will not become ready')
      if (this.restarts.last !== knownFailure) throw this.restarts.last?.error
      return this.#isReady() && also()
    })
    const end = (): void => {
      this.awaitingReady--
      this.wake()
    }
    // This also marks a rejection as handled, so that closing during start-up is quiet.
    ready.then(end, end)
    return ready
  }

  launch(plan: WorkerPlan): Worker {
    const worker = new Worker(this, ++this.spawned, plan)
    const { transport } = plan.release
    const { concurrency, stopTimeout } = this.settings
    const slotTaken = plan.predecessor !== undefined && transport.takes === 'none' && !transport.sharesSlot
    const context = { id: worker.id, slot: worker.slot, concurrency, stopTimeout, slotTaken }
    this.workers = [...this.workers, worker]
    if (worker.holdsPermit) this.permits.workerStarted(worker.view)
    const assignment = this.workload?.assign(worker)
    if (assignment !== undefined) this.#assignments.set(worker, assignment)
    const reports = new Reports(this, worker, assignment)
    try {
      worker.handle =
        transport.takes === 'one'
          ? transport.launch(context, reports, assignment?.only?.job as Job)
          : transport.launch(context, reports)
    } catch (error) {
      setImmediate(() => reports.exit({ error }))
    }
    worker.setDeadline(this.settings.startTimeout)
    this.#publish('workerLaunch', worker)
    return worker
  }

  workerReady(worker: Worker): void {
    worker.becomeReady()
    this.restarts.ready()
    this.#assignments.get(worker)?.ready()
    this.wake()
    this.#publish('workerReady', worker)
    this.announcer.emit('worker:ready', worker.view)
  }

  draining(worker: Worker): void {
    this.#assignments.get(worker)?.draining()
  }

  workerExited(worker: Worker, exit: WorkerExit): void {
    const time = now()
    const meantToGo = worker.state === 'stopping' && worker.verdict === undefined
    const wasReady = worker.readyAt <= time
    const { verdict, handle } = worker
    const failure = (): unknown => exitError({ exit, handle, wasReady, verdict })
    if (worker.staying) this.draining(worker)
    worker.state = 'exited'
    worker.setDeadline(Number.POSITIVE_INFINITY)
    if (!meantToGo) worker.failure = failure()
    if (!meantToGo) this.died++
    this.#remove(worker)

    const taskWasTold = this.#assignments.get(worker)?.exited(exit, failure) ?? false
    this.#assignments.delete(worker)
    worker.conversation.end(() => unanswered(worker))
    this.wake()

    const ending: ExitEvent = {
      reason: (meantToGo && worker.reason) || 'died',
      exitCode: exit.exitCode ?? null,
      signal: exit.signal ?? null,
    }
    this.#publish('workerExit', worker, ending)
    this.announcer.emit('worker:exit', worker.view, ending)

    if (taskWasTold || worker.onTrial) return
    if (meantToGo) {
      if (wasReady && 'error' in exit) this.announcer.fault(exit.error, worker.view)
      return
    }
    // A one-shot worker that got as far as its task says nothing about whether the next one will start.
    const ranItsTask = worker.release.transport.takes === 'one' && !exit.idle
    if (ranItsTask || this.restarts.died(worker, exit, time))
      this.announcer.fault(worker.failure, worker.view)
  }

  holders(): readonly Worker[] {
    return this.workers
  }

  hasNested(): boolean {
    return (this.workload?.nested ?? 0) > 0
  }

  hasSpare(): boolean {
    const { active, wanted } = this.sizing
    return active > wanted && this.workers.some((worker) => worker.running === 0 && worker.holdsPermit)
  }

  /** Takes a worker off the books; its permit goes to its replacement, if it has one. */
  #remove(worker: Worker): void {
    this.workers = this.workers.filter((other) => other !== worker)
    if (worker.holdsPermit) this.permits.workerExited(worker.view)
    for (const successor of this.workers) {
      if (successor.predecessor !== worker) continue
      successor.predecessor = worker.predecessor
      if (successor.holdsPermit) this.permits.workerStarted(successor.view)
    }
  }

  #isReady(): boolean {
    const active = this.workers.filter((worker) => worker.active)
    const ready = active.filter((worker) => worker.state === 'ready').length
    if (ready >= this.sizing.min) return true
    if (ready < active.length || this.permits.workerRefusal === undefined) return false
    this.wakeAt(now() + STALL_CHECK)
    return !this.permits.isRoomComing()
  }

  /** Waits for the other starting workers first: if one of them comes up, the queue can still be served. */
  #tellStartFailure(): void {
    const { restarts } = this
    const failure = restarts.pending
    if (failure === undefined || this.workers.some((worker) => worker.state === 'starting')) return
    restarts.pending = undefined
    restarts.last = failure
    restarts.dormant = this.workload !== undefined || !restarts.everReady
    const canServe = this.workers.some((worker) => worker.state === 'ready' && !worker.borrowed)
    const tasksWereTold = !canServe && this.workload?.failWaiting(failure.error)
    if (tasksWereTold || this.awaitingReady > 0 || this.closing) return
    this.announcer.fault(failure.error, failure.worker.view)
  }

  #holdProcess(): void {
    const keepsSize = !this.closing && !this.restarts.dormant && this.sizing.min > 0
    const holds =
      (this.workload === undefined ? keepsSize : this.workload.isLive) ||
      this.#waiters.size > 0 ||
      this.workers.some((worker) => worker.state === 'stopping' || worker.conversation.isOpen)
    const inUse = holds || keepsSize || this.workers.length > 0
    this.#hold.set(inUse, holds)
    this.permits.setInUse(inUse)
  }

  #rest(): void {
    this.restarts.dormant = true
    for (const worker of this.workers) worker.retire('closed')
  }

  #publish(name: 'workerLaunch' | 'workerReady' | 'workerExit', worker: Worker, facts?: ExitEvent): void {
    if (channels[name].hasSubscribers)
      channels[name].publish({ pool: this.announcer.pool, worker: worker.view, ...facts })
  }
}
