import type { LimitedPool } from '../limits/policy.js'
import { CLOCK } from '../support/alarm.js'
import type { PoolWorker } from '../transport/worker.js'
import type { Worker } from '../workers/worker.js'
import type { Workers } from '../workers/worker-set.js'
import type { PoolContext } from './context.js'

/** A pool as its limit policies see it. */
export function limitedPool(
  { settings, clock, emitError }: PoolContext,
  takes: LimitedPool['takes'],
  workers: () => Workers,
): LimitedPool {
  const find = (view: PoolWorker): Worker | undefined => workers().all.find((worker) => worker.view === view)
  const setPaused = (view: PoolWorker, reason: string | undefined): void => {
    const worker = find(view)
    // A paused server would leave its connections unanswered.
    if (worker !== undefined && takes !== 'none') workers().setPaused(worker, reason)
  }
  const pool: LimitedPool = {
    takes,
    concurrency: settings.concurrency,
    memoryOf: (view) => find(view)?.channel.memory?.() ?? { rss: 0, peak: view.peakRss },
    cpuTimeOf: (view) => find(view)?.channel.cpuTime?.() ?? 0,
    pause: setPaused,
    resume: (view) => setPaused(view, undefined),
    report: emitError,
  }
  return Object.defineProperty(pool, CLOCK, { value: clock })
}
