import type { Rival } from '../limits/arbiter.js'
import { NEVER } from '../support/alarm.js'
import type { Worker } from '../workers/worker.js'
import type { PoolParts } from './pool-kind.js'

/** When a worker owes its permit to a waiting pool, given the size of the worker's own pool. */
export type GiveWayRule = (worker: Worker, rival: Rival, size: number) => number

export function countActive(workers: readonly Worker[]): number {
  let count = 0
  for (const worker of workers) if (worker.isActive) count++
  return count
}

/** A worker that waits on the parent does no work, so it does not count against its pool's share of a limit. */
export function countWorking(workers: readonly Worker[]): number {
  let count = 0
  for (const worker of workers) if (worker.isActive && worker.waits().length === 0) count++
  return count
}

/**
 * Retires the workers for which the pool's `slots` or its limits have no room. A worker with no free place is left
 * alone, since another may finish sooner. Returns whether such a worker is still owed.
 */
export function shed(parts: PoolParts, time: number, slots: number, giveWayAt: GiveWayRule): boolean {
  const { context, workers, permits } = parts
  let owesWorker = false
  for (const worker of workers.all) {
    if (worker.slot >= slots && worker.isActive) workers.retire(worker, 'resized')
    if (worker.phase !== 'ready' || worker.role !== 'regular') continue
    const size = permits.isContested ? countWorking(workers.all) : 0
    const rival = size > 0 ? permits.rival(size) : undefined
    const dueAt = permits.isExceeded() ? time : rival === undefined ? NEVER : giveWayAt(worker, rival, size)
    if (dueAt > time) context.wakeAt(dueAt)
    else if (worker.running >= context.settings.concurrency) owesWorker = true
    else workers.retire(worker, 'limit')
  }
  return owesWorker
}
