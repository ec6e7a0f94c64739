const CRASHES_BEFORE_DELAY = 2
/** A worker that lived longer than this is not taken to have failed while loading. */
const MAX_LOAD_TIME = 5_000
const MARGIN = 100

/**
 * Without `rpc.ready`, a program that crashes on load looks like one that its first task crashed, and would be
 * started again for every task. So after several early crashes in a row, the next worker gets no task for a
 * while. If that worker still dies, it has failed to start.
 */
export class StartupCrashTracker {
  #crashes = 0
  #longestUptime = 0

  /** Milliseconds that a new worker has to survive before it counts as ready. */
  get readyDelay(): number {
    return this.#crashes < CRASHES_BEFORE_DELAY ? 0 : 2 * this.#longestUptime + MARGIN
  }

  /** Records a worker that exited by itself, after `uptime` milliseconds, without having sent a message. */
  recordCrash(uptime: number): void {
    if (uptime > MAX_LOAD_TIME) return
    this.#crashes++
    this.#longestUptime = Math.max(this.#longestUptime, uptime)
  }

  /** Forgets the crashes, because a worker has sent a message or was ended by the pool. */
  clear(): void {
    this.#crashes = this.#longestUptime = 0
  }
}
