import type { ChannelName } from '../support/channels.js'
import type { Clock } from '../support/timers.js'
import type { PoolWorker } from '../transport/worker.js'
import type { PoolEvents } from './events.js'
import type { Settings } from './settings.js'

/** What every part of a pool may use. */
export interface PoolContext {
  readonly settings: Settings
  readonly clock: Clock
  /** Whether `close` or `destroy` has been called. */
  isClosing(): boolean
  /** Asks for an update, which runs once the present code has finished. */
  wake(): void
  wakeAt(time: number): void
  /** Resolves after the first update at which `isReached` is true, and rejects with what it throws. */
  until(isReached: () => boolean): Promise<void>
  emit<Name extends Exclude<keyof PoolEvents, 'error'>>(name: Name, ...args: PoolEvents[Name]): void
  /** Reports a fault that belongs to no task. */
  emitError(error: unknown, worker: PoolWorker | undefined): void
  /** Publishes on a diagnostics channel, adding the field `pool`. */
  publish(name: ChannelName, fields: object): void
}
