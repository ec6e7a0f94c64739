import { systemClock } from '@pool/core'

/** Starting commands is a bottleneck once it blocks the event loop for more than this share of the time. */
const TOLERATED_SHARE = 0.2
/** Milliseconds of blocking beyond that share: about what starting a launcher costs. */
const WORTH_STARTING = 30
const WORTH_USING = 5
const CEILING = 100
/** Beside a command that runs this long, its start is nothing, however many start together. */
const LONG_COMMAND = 250
/** Output costs an extra copy on its way through a launcher. */
const RELAYED_BYTES_PER_MS = 500_000

/** Measures whether starting commands holds this process up: a bucket that starts fill and time drains. */
class Pressure {
  /** A running mean of the milliseconds for which one start blocks. */
  #cost = 0
  #level = 0
  #levelAt = 0

  get wantsLaunchers(): boolean {
    return this.#drain() > WORTH_USING
  }

  get wantsAnother(): boolean {
    return this.#drain() > WORTH_STARTING
  }

  measure<Started>(start: () => Started): Started {
    const before = systemClock.now()
    const started = start()
    this.#cost += (systemClock.now() - before - this.#cost) / 4
    return started
  }

  /** A command that a launcher ran counts too, for what it would have cost. */
  commandEnded(duration: number, outputBytes: number): void {
    if (duration > LONG_COMMAND) return
    const saving = Math.max(this.#cost - outputBytes / RELAYED_BYTES_PER_MS, 0)
    this.#level = Math.min(this.#drain() + saving, CEILING)
  }

  #drain(): number {
    const time = systemClock.now()
    this.#level = Math.max(this.#level - (time - this.#levelAt) * TOLERATED_SHARE, 0)
    this.#levelAt = time
    return this.#level
  }
}

export const pressure = new Pressure()
