import { systemClock } from '@pool/core'
import type { Link } from '../redis/link.js'
import type { Fetched } from './jobs.js'
import { REQUEUE_AFTER } from './prefetcher.js'

/**
 * The longest that a server holds such jobs while it looks behind them, and the longest that it then leaves the
 * queue to others. Its own new work waits as long, so the time is short.
 */
const LONGEST_TURN = 200

/** KEYS: fit, job. ARGV: server. Marks the job as one that the server cannot run. Returns 1 if another may run it. */
const DECLINE = `
if redis.call('EXISTS', KEYS[2]) == 0 then return 0 end
redis.call('HSET', KEYS[2], 'pool:declined:' .. ARGV[1], 1)
local time = redis.call('TIME')
for _, server in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], time[1] * 1000, '+inf')) do
  if redis.call('HEXISTS', KEYS[2], 'pool:declined:' .. server) == 0 then return 1 end
end
return 0`

/**
 * The jobs that a server leaves for other machines, or for later. BullMQ hands out the first job of the queue, so one
 * that went straight back would hide the jobs behind it. They are therefore held until the server has seen the rest.
 */
export class PassedJobs {
  readonly #link: Link
  #held: Fetched[] = []
  #heldSince = 0
  #pause = 0

  constructor(link: Link) {
    this.#link = link
  }

  get held(): readonly Fetched[] {
    return this.#held
  }

  /** Records that this server cannot run a job. Resolves with whether a live server has yet to try that job. */
  async decline(jobId: string): Promise<boolean> {
    const { redis, backend, id } = this.#link
    return (await redis.eval(DECLINE, 2, backend.toKey('pool:fit'), backend.toKey(jobId), id)) === 1
  }

  add(fetched: Fetched): void {
    if (this.#held.push(fetched) === 1) this.#heldSince = systemClock.now()
  }

  /** A task has started here, so the queue has work for this server too. */
  foundWork(): void {
    this.#pause = 0
  }

  /** Whether the jobs should go back now. */
  isDue(hasSeenRest: boolean): boolean {
    return this.#held.length > 0 && (hasSeenRest || systemClock.now() - this.#heldSince >= LONGEST_TURN)
  }

  /** Returns the jobs, and the time until which the server should leave the queue to others. */
  release(): { readonly jobs: readonly Fetched[]; readonly pauseUntil: number } {
    const jobs = this.#held
    this.#held = []
    this.#pause = Math.min(2 * this.#pause || REQUEUE_AFTER / 2, LONGEST_TURN)
    return { jobs, pauseUntil: systemClock.now() + this.#pause }
  }
}
