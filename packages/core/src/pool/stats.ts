import { now } from '../support/clock.js'
import { messageOf } from '../support/errors.js'
import { Histogram, type Timing } from '../tasks/histogram.js'
import type { Scheduler } from '../tasks/scheduler.js'
import type { Supervisor } from '../workers/supervisor.js'

/** A pool's counts at one moment. */
export interface PoolStats {
  /** Live workers, in any state. */
  workers: number
  busy: number
  idle: number
  /** Tasks that have not started. */
  queued: number
  running: number
  completed: number
  failed: number
  spawned: number
  /** Workers that ended without the pool meaning them to. */
  died: number
  /** Why queued work is waiting, in words; `undefined` if none is. */
  limitedBy: string | undefined
  /** From being queued to starting. */
  waitTime: Timing
  runTime: Timing
}

function whyWaiting(pool: Supervisor, scheduler: Scheduler): string {
  const { permits, restarts, sizing, workers, release } = pool
  const { lanes, delayed } = scheduler.ledger
  if (scheduler.paused) return 'the pool is paused'
  if (lanes.size === 0) {
    if (lanes.keyed > 0) return 'the worker that has their key is busy'
    if (delayed.size > 0) return 'the delay before a retry'
    if (release.transport.takes === 'many' && release.transport.reportsStart)
      return 'a queue outside this process'
  }
  const refusal = permits.taskRefusal ?? permits.workerRefusal
  if (refusal !== undefined) return refusal
  if (restarts.backoff(0).until > now()) {
    return `the wait before another start, as workers are failing. ${messageOf(restarts.last?.error ?? '')}`.trim()
  }
  if (workers.some((worker) => worker.state === 'starting')) return 'workers are starting'
  if (!Number.isFinite(sizing.max)) return 'the workers are busy'
  return `the pool's max of ${sizing.max} worker${sizing.max === 1 ? '' : 's'}`
}

export function statsOf(pool: Supervisor, scheduler: Scheduler | undefined): PoolStats {
  const { workers, spawned, died } = pool
  const none = new Histogram()
  const {
    pending = 0,
    running = 0,
    completed = 0,
    failed = 0,
    waitTime = none,
    runTime = none,
  } = scheduler?.ledger ?? {}
  const queued = pending - running
  return {
    workers: workers.length,
    busy: workers.filter((worker) => worker.running > 0).length,
    idle: workers.filter((worker) => worker.running === 0 && worker.state === 'ready').length,
    queued,
    running,
    completed,
    failed,
    spawned,
    died,
    limitedBy:
      scheduler === undefined
        ? pool.permits.workerRefusal
        : queued > 0
          ? whyWaiting(pool, scheduler)
          : undefined,
    waitTime: waitTime.summary(),
    runTime: runTime.summary(),
  }
}
