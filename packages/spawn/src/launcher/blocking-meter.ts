import { systemClock } from '@pool/core'

/** Starting commands is a bottleneck once it blocks the event loop for more than this share of the time. */
const TOLERATED_SHARE = 0.2
/** Milliseconds of blocking beyond that share at which a launcher is started. Starting one costs about as much. */
const ADD_LAUNCHER_LEVEL = 30
const USE_LAUNCHERS_LEVEL = 5
const MAX_LEVEL = 100
/** If a command runs longer than this, the cost of its start is negligible and is not counted. */
const LONG_COMMAND = 250
/** Output costs an extra copy on its way through a launcher. */
const RELAYED_BYTES_PER_MS = 500_000

/**
 * Measures how much starting commands blocks the event loop. It is a leaky bucket: each start adds its cost, and
 * the level falls as time passes.
 */
class BlockingMeter {
  /** A running mean of the milliseconds for which one start blocks. */
  #cost = 0
  #level = 0
  #levelAt = 0

  get shouldUseLaunchers(): boolean {
    return this.#drain() > USE_LAUNCHERS_LEVEL
  }

  get shouldAddLauncher(): boolean {
    return this.#drain() > ADD_LAUNCHER_LEVEL
  }

  measure<Started>(start: () => Started): Started {
    const before = systemClock.now()
    const started = start()
    this.#cost += (systemClock.now() - before - this.#cost) / 4
    return started
  }

  /** A command that a launcher ran counts too, with the time that starting it in the parent would have taken. */
  commandEnded(duration: number, outputBytes: number): void {
    if (duration > LONG_COMMAND) return
    const saving = Math.max(this.#cost - outputBytes / RELAYED_BYTES_PER_MS, 0)
    this.#level = Math.min(this.#drain() + saving, MAX_LEVEL)
  }

  #drain(): number {
    const time = systemClock.now()
    this.#level = Math.max(this.#level - (time - this.#levelAt) * TOLERATED_SHARE, 0)
    this.#levelAt = time
    return this.#level
  }
}

export const blockingMeter = new BlockingMeter()
