import { Alarm, now } from '../support/clock.js'
import { messageOf } from '../support/errors.js'
import type { Job } from '../transport/worker.js'
import type { Supervisor } from '../workers/supervisor.js'
import type { Worker } from '../workers/worker.js'
import type { Ledger } from './ledger.js'
import { Runner, type RunnerHome } from './runner.js'
import { fitsBehind, LEASE, needsTopUp } from './send-ahead.js'
import type { Task } from './task.js'

const NEVER = Number.POSITIVE_INFINITY

/** Decides which worker gets which task. */
export class Dispatcher implements RunnerHome {
  readonly pool: Supervisor
  readonly ledger: Ledger
  readonly alarm = new Alarm((time) => {
    for (const runner of this.runners) runner.expire(time)
  })
  runners: readonly Runner[] = []
  readonly sendsAhead: boolean
  /** No job that is out on a lease has a lower priority. */
  #lowestAhead = NEVER

  constructor(pool: Supervisor, ledger: Ledger) {
    const { transport } = pool.release
    this.pool = pool
    this.ledger = ledger
    this.sendsAhead =
      transport.takes === 'many' &&
      transport.sendsAhead === true &&
      pool.settings.concurrency === 1 &&
      !pool.permits.watchesTasks
  }

  add(worker: Worker): Runner {
    const runner = new Runner(this, worker)
    this.runners = [...this.runners, runner]
    if (worker.release.transport.takes === 'one') {
      const { lanes } = this.ledger
      const task = (worker.borrowed ? lanes.peekForLoan(true) : lanes.peekAny()) as Task
      runner.only = { job: runner.take(task, now(), NEVER), input: task.input }
    }
    return runner
  }

  forget(runner: Runner): void {
    this.runners = this.runners.filter((other) => other !== runner)
  }

  /** Sending ahead must not show: a pause, or a task that outranks them, takes the jobs back. */
  recallBelow(priority: number): void {
    if (priority <= this.#lowestAhead) return
    this.#lowestAhead = NEVER
    for (const runner of this.runners) runner.recall()
  }

  dispatch(sendAhead: boolean): void {
    const time = now()
    this.#fillFreeSlots(time)
    if (sendAhead && this.sendsAhead) for (const runner of this.runners) this.#sendAhead(runner, time)
  }

  /** Goes round the workers, the least busy first, until none can take a task. */
  #fillFreeSlots(time: number): void {
    const { concurrency } = this.pool.settings
    if (concurrency === 1) {
      for (const runner of this.runners) {
        const job = runner.worker.running === 0 ? this.#nextJob(runner, time) : undefined
        if (job !== undefined) this.#deliver(runner, [job])
      }
      return
    }
    const batches = new Map(this.runners.map((runner) => [runner, [] as Job[]]))
    const open = new Set(this.runners)
    while (open.size > 0) {
      let runner: Runner | undefined
      for (const each of open)
        if (runner === undefined || each.worker.running < runner.worker.running) runner = each
      const job = runner && runner.worker.running < concurrency ? this.#nextJob(runner, time) : undefined
      if (job === undefined) open.delete(runner as Runner)
      else batches.get(runner as Runner)?.push(job)
    }
    for (const [runner, jobs] of batches) if (jobs.length > 0) this.#deliver(runner, jobs)
  }

  #nextJob(runner: Runner, time: number): Job | undefined {
    const { worker } = runner
    if (!takesTasks(runner)) return undefined
    const { lanes } = this.ledger
    const task = worker.borrowed
      ? lanes.peekForLoan(this.pool.sizing.isDeadlocked(false, time))
      : lanes.peek(worker)
    if (task === undefined || !this.pool.permits.admitTask(worker.view)) return undefined
    return runner.take(task, time, NEVER)
  }

  #sendAhead(runner: Runner, time: number): void {
    const { worker, jobs } = runner
    const { first } = jobs
    if (first === undefined || runner.halted || worker.borrowed || !takesTasks(runner)) return
    if (!needsTopUp(runner.backlog) || time - first.startedAt > LEASE / 2) return
    if (!this.pool.permits.admitTask(worker.view)) return
    const startBy = time + LEASE
    const batch: Job[] = []
    // The last task before recycling is never sent ahead: draining would recall it.
    while (runner.tasksLeft > 1) {
      const task = this.ledger.lanes.peek(worker)
      if (task === undefined || !fitsBehind(runner.backlog, task)) break
      this.#lowestAhead = Math.min(this.#lowestAhead, task.plan.priority)
      batch.push(runner.take(task, time, startBy))
    }
    if (batch.length === 0) return
    this.alarm.set(startBy)
    this.#deliver(runner, batch)
  }

  #deliver(runner: Runner, jobs: readonly Job[]): void {
    const { worker } = runner
    try {
      worker.handle.run?.(jobs)
    } catch (error) {
      const what = `was killed, because its transport threw while giving it a task: ${messageOf(error)}`
      worker.kill({ code: 'ERR_POOL_WORKER_EXITED', what })
    }
    if (runner.tasksLeft === 0) worker.retire('recycled')
  }
}

function takesTasks({ worker, cancelling, tasksLeft, only }: Runner): boolean {
  return (
    worker.state === 'ready' &&
    worker.predecessor === undefined &&
    cancelling === 0 &&
    tasksLeft > 0 &&
    only === undefined
  )
}
