import { sharing } from '../limits/line.js'
import { KEY_PATIENCE, STALL_CHECK } from '../limits/loans.js'
import { now } from '../support/clock.js'
import { closedError, PoolError } from '../support/errors.js'
import type { TaskTransport } from '../transport/transport.js'
import type { Supervisor } from '../workers/supervisor.js'
import type { Worker } from '../workers/worker.js'
import type { Assignment, Workload } from '../workers/workload.js'
import { Attempt } from './attempt.js'
import { Dispatcher } from './dispatcher.js'
import { Ledger } from './ledger.js'
import { depthOf } from './send-ahead.js'
import type { Abortable } from './signals.js'
import type { Kind, Task } from './task.js'

/** Names can come from outside, as with a request's path, so what is remembered about them is bounded. */
const MOST_KINDS = 1_000
const MOST_BYTES_AHEAD = 16 * 2 ** 20
/** A queue elsewhere has room for thousands of tasks, so a batch of large inputs stops at this. */
const MOST_BYTES_ELSEWHERE = 256 * 2 ** 20

/** A `map` or `settle` that has not ended. */
export interface Batch extends Abortable {
  /** Since when it has only waited for its consumer; Infinity while it has work under way or on its way. */
  readonly unreadSince: number
  refill(): void
}

/** A task pool's workload: lets tasks in, and has them handed to workers. */
export class Scheduler implements Workload {
  readonly pool: Supervisor
  readonly ledger: Ledger
  readonly batches = new Set<Batch>()
  readonly #dispatcher: Dispatcher
  readonly #kinds = new Map<string, Kind>()
  #paused = false
  #destroyed = false
  /** The last update left tasks that no worker is coming for, so another one need not be looked at now. */
  #saturated = false
  #wasFull = false

  constructor(pool: Supervisor) {
    this.pool = pool
    this.ledger = new Ledger(pool)
    this.#dispatcher = new Dispatcher(pool, this.ledger)
    pool.workload = this
  }

  get paused(): boolean {
    return this.#paused && !this.pool.closing
  }

  set paused(paused: boolean) {
    this.#paused = paused
    if (this.paused) this.#dispatcher.recallBelow(Number.POSITIVE_INFINITY)
    if (this.paused) for (const runner of this.#dispatcher.runners) runner.paused()
    this.#saturated = false
    this.pool.wake()
  }

  get waiting(): number {
    return this.paused ? 0 : this.ledger.lanes.size
  }

  get nested(): number {
    return this.ledger.lanes.nested
  }

  get isDone(): boolean {
    return this.ledger.pending === 0 && (this.pool.closing ? this.batches.size === 0 : !this.isLive)
  }

  /** A stream or batch that waits for its consumer may have been dropped, so it does not count. */
  get isLive(): boolean {
    if (this.ledger.pending > this.#pausedStreams()) return true
    for (const { unreadSince } of this.batches) if (!Number.isFinite(unreadSince)) return true
    return false
  }

  /** Whether one more task would be refused. */
  get isFull(): boolean {
    const { maxQueue } = this.pool.settings
    if (maxQueue === Number.POSITIVE_INFINITY) return false
    const overflow = this.#overflow()
    return overflow >= maxQueue && (overflow > 0 || this.paused || !this.pool.sizing.canGrow())
  }

  /** How many more tasks would start at once, counting one for a worker that could be launched. */
  get room(): number {
    const { permits, sizing, workers, closing } = this.pool
    if (this.paused || closing) return 0
    const free = workers.find((worker) => worker.state === 'ready' && worker.running === 0)
    if (!permits.wouldAdmitTask(free?.view)) return 0
    // A pool without workers gets its turn at a shared limit only by having a task that waits.
    const mayLaunch = sizing.canGrow() || (workers.length === 0 && sizing.max > 0)
    return Math.max(Number(mayLaunch) - this.#overflow(), 0)
  }

  kindOf(name: string): Kind {
    let kind = this.#kinds.get(name)
    if (kind === undefined) {
      if (this.#kinds.size >= MOST_KINDS) this.#kinds.clear()
      kind = { name, cost: Number.POSITIVE_INFINITY }
      this.#kinds.set(name, kind)
    }
    return kind
  }

  /**
   * How many tasks a batch keeps submitted, so that no worker runs dry and another can be launched.
   * `bytes` is the size of those that it has under way.
   */
  appetite(kind: Kind, bytes: number): number {
    if (bytes >= MOST_BYTES_ELSEWHERE && this.#queuesElsewhere) return 1
    const ahead = this.#dispatcher.sendsAhead && bytes < MOST_BYTES_AHEAD ? depthOf(kind) : 0
    return 2 * this.#dispatcher.runners.length * (this.pool.settings.concurrency + ahead) + 1
  }

  /** Throws if the pool takes no new calls. */
  checkOpen(): void {
    if (this.pool.closing) throw closedError('it takes no more tasks')
  }

  /** Takes the task's own copy of its input. Throws if the transport cannot carry it. */
  capture(task: Task, input: unknown): void {
    const transport = this.pool.release.transport as TaskTransport
    task.payload = transport.prepare(input, task.plan.kind.name)
    if (transport.sizeOf !== undefined) task.inputSize = transport.sizeOf(task.payload)
    if (transport.takes === 'one') task.input = input
  }

  /** Queues a single call's task, or throws if it is refused. */
  submit(task: Task): void {
    const { maxQueue } = this.pool.settings
    this.checkOpen()
    task.plan.signal?.throwIfAborted()
    if (this.isFull) this.pool.update(false)
    if (this.isFull) {
      const message = `The queue is full (maxQueue is ${maxQueue}). Wait for 'drain' while pool.needsDrain is true.`
      throw new PoolError('ERR_POOL_QUEUE_FULL', message)
    }
    task.plan.relay?.queued(() => this.#withdraw(task))
    this.enqueue(task, true)
  }

  /** Queues a task that has been accepted. */
  enqueue(task: Task, mayBeNested: boolean): void {
    this.ledger.open(task, mayBeNested)
    if (this.#destroyed) this.ledger.cancel(task, closedError('this task did not run'))
    this.#dispatcher.recallBelow(task.plan.priority)
    // A free worker starts now, even if the caller goes on to block. The rest are sent together later.
    if (!this.#saturated) this.pool.update(false)
    if (this.ledger.lanes.size > 0 || task.plan.bucket !== undefined) this.pool.wake()
    this.#wasFull ||= this.isFull
  }

  assign(worker: Worker): Assignment {
    for (const batch of this.batches) batch.refill()
    return this.#dispatcher.add(worker)
  }

  dispatch(sendAhead: boolean): void {
    const { lanes } = this.ledger
    if (this.paused) return
    if (lanes.keyed > 0) this.#moveStalledKeys()
    else if (lanes.size === 0) return
    this.#dispatcher.dispatch(sendAhead)
    if (lanes.keyed > 0) this.pool.wakeAt(now() + STALL_CHECK)
  }

  announce(): void {
    this.#saturated = this.ledger.lanes.size > 0 && this.#overflow() > 0
    const wasFull = this.#wasFull
    this.#wasFull = this.isFull
    if (wasFull && !this.#wasFull) this.pool.announcer.emit('drain')
  }

  /** Notes that a producer has seen a full queue, so that it is sure to get a 'drain'. */
  needsDrain(): boolean {
    const full = this.isFull
    this.#wasFull ||= full
    return full
  }

  failWaiting(error: unknown): boolean {
    const { ledger } = this
    const tasks: Task[] = []
    for (let task = ledger.lanes.peekAny(); task !== undefined; task = ledger.lanes.peekAny()) {
      task.place?.withdraw(task, undefined)
      task.place = NOWHERE
      tasks.push(task)
    }
    for (const task of tasks) {
      if (task.place !== NOWHERE) continue
      task.attempts++
      ledger.fail(task, error, 0)?.()
    }
    return tasks.length > 0
  }

  /** Rejects every task. The workers have been killed, so all that is queued is in the shared lanes. */
  destroy(): void {
    const { ledger } = this
    const error = closedError('this task was cancelled')
    this.#destroyed = true
    for (const batch of this.batches) batch.abort(error)
    for (let task = ledger.lanes.peekAny(); task !== undefined; task = ledger.lanes.peekAny()) {
      ledger.cancel(task, error)
    }
    for (const task of ledger.delayed) ledger.cancel(task, error)
    this.#cancelJobs(() => true, error)
  }

  /** A stream or `settle` that nobody reads would keep a closing pool open for ever. */
  cancelUnreadSince(time: number): void {
    const error = closedError('a call whose results were not being read was cancelled')
    for (const batch of this.batches) if (batch.unreadSince <= time) batch.abort(error)
    this.#cancelJobs((job, worker) => job.isPaused && worker.lastWaitChange <= time, error)
  }

  get #queuesElsewhere(): boolean {
    const { transport } = this.pool.release
    return transport.takes === 'many' && transport.reportsStart === true
  }

  #withdraw(task: Task): boolean {
    if (task.place === undefined || task.place instanceof Attempt || task.attempts > 0) return false
    this.ledger.cancel(task, new DOMException('The task was withdrawn before it started.', 'AbortError'))
    return true
  }

  #pausedStreams(): number {
    let count = 0
    for (const { worker, jobs } of this.#dispatcher.runners) {
      if (worker.dependents > 0) count += jobs.toArray().filter((job) => job.isPaused && job.task).length
    }
    return count
  }

  #moveStalledKeys(): void {
    if (sharing.dependents === 0) return
    for (const { view } of this.ledger.lanes.releaseStalledSince(now() - KEY_PATIENCE)) {
      const message = `Keys were moved to another worker: theirs had waited ${KEY_PATIENCE} ms on the parent, in a stream or a request, and the parent may be waiting on their tasks.`
      this.pool.announcer.fault(new PoolError('ERR_POOL_TIMEOUT', message, { pid: view.pid }), view)
    }
  }

  #cancelJobs(test: (job: { isPaused: boolean }, worker: Worker) => boolean, error: PoolError): void {
    for (const { jobs, worker } of this.#dispatcher.runners) {
      for (const job of jobs.toArray()) {
        if (job.task !== undefined && test(job, worker)) this.ledger.cancel(job.task, error)
      }
    }
  }

  /** Tasks that have no place at a worker that is free or starting. */
  #overflow(): number {
    const { ledger, pool } = this
    const queued = ledger.pending - ledger.running
    if (this.paused || this.#queuesElsewhere || pool.permits.taskRefusal !== undefined) return queued
    let places = 0
    for (const { state, running, staying, holdsPermit } of pool.workers) {
      if (!staying || !holdsPermit) continue
      places += Math.max(pool.settings.concurrency - (state === 'starting' ? 0 : running), 0)
    }
    return queued - places
  }
}

/** Where a task is between being taken from its queue and being failed. */
const NOWHERE = { withdraw(): void {} }
