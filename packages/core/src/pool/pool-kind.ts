import type { Permits } from '../limits/permits.js'
import type { Reloader, ReloadPolicy } from '../workers/reloader.js'
import type { RestartPolicy, Restarts } from '../workers/restarts.js'
import type { Worker } from '../workers/worker.js'
import type { Launcher } from '../workers/worker-set.js'
import type { Workload } from '../workers/workload.js'
import type { PoolContext } from './context.js'
import type { PoolSize } from './pool-size.js'
import type { PoolStats } from './stats.js'

/** The parts that a task pool and a server pool are both composed from. */
export interface PoolParts {
  readonly context: PoolContext
  readonly workers: Launcher
  readonly permits: Permits
  readonly restarts: Restarts
  readonly reloader: Pick<Reloader, 'isOnTrial' | 'recycle'>
  readonly size: Pick<PoolSize, 'min' | 'max' | 'spareSlot'>
  /** Runs an update before the present code goes on. */
  updateNow(): void
  /** If one thing has changed since the last update, calls `undo`. Returns whether that made an update needless. */
  undoOnlyChange(undo: () => boolean): boolean
  isReadyAwaited(): boolean
  /** Since when `close`, or else a `reload` or `resize`, has been waiting; Infinity if none is. */
  awaitedSince(): number
}

/** What a task pool and a server pool do differently. */
export interface PoolKind {
  /** Whether no work is left that `close` has to wait for. */
  readonly isDone: boolean
  /** Makes the workers there are match the workers wanted, and gives them work. */
  update(time: number, isDeferred: boolean): void
  /** Runs when the pool's state is settled, so that it may call the user's code. */
  afterUpdate?(time: number): void
  holdsProcess(keepsMin: boolean): boolean
  hasSurplus(): boolean
  holderWaits(): void
  stats(): Omit<PoolStats, 'workers' | 'busy' | 'idle' | 'paused' | 'spawned' | 'died'>
  createWorkload?(worker: Worker): Workload
  pong?(worker: Worker): void
  /** Workers have failed to start. Returns whether a task was given the error. */
  failQueued?(error: unknown): boolean
  /** Ends the batches early, and with `all` rejects every task that has not started. */
  stop?(all: boolean): void
  destroy?(): void
}

export interface PoolKindType<Kind extends PoolKind> {
  readonly restartPolicy: RestartPolicy
  readonly probation: ReloadPolicy['probation']
  new (parts: PoolParts): Kind
}
