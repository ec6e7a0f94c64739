import { type PoolError, systemClock } from '@pool/core'
import { HEARTBEATS, type Link } from '../redis/link.js'
import { REQUEUE_AFTER } from './prefetcher.js'

const MAX_REMEMBERED_JOBS = 1_000

/** KEYS: fit. ARGV: server, milliseconds for which it counts as healthy. Returns how many servers are healthy. */
const PUBLISH_HEALTH = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now)
if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[2]) then redis.call('PEXPIRE', KEYS[1], math.max(ARGV[2], 1)) end
return redis.call('ZCARD', KEYS[1])`

/**
 * A server whose workers cannot start fails tasks faster than other servers finish them, and so would take most
 * of the queue. Such a server is unhealthy, and requeues its tasks for the others. If no healthy server is left,
 * the tasks are rejected so that they do not hang.
 */
export class ServerHealth {
  /** The server should fetch no job before this time. */
  backoffUntil = 0
  readonly #link: Link
  readonly #onError: (error: unknown) => void
  /** By job id, how many tasks had started on this server when that job was requeued. */
  readonly #startsAtRequeue = new Map<string, number>()
  #starts = 0
  #isHealthy = true
  #backoff = 0

  constructor(link: Link, onError: (error: unknown) => void) {
    this.#link = link
    this.#onError = onError
  }

  started(): void {
    this.#starts++
    this.#backoff = 0
    if (this.#isHealthy) return
    this.#isHealthy = true
    void this.renew(true)
  }

  /**
   * Publishes this server's health. Resolves with the number of healthy servers, or with 0 if the command fails.
   */
  async renew(isOpen: boolean): Promise<number> {
    const { redis, backend, id, settings } = this.#link
    const healthyFor = isOpen && this.#isHealthy ? settings.lostAfter : 0
    try {
      return (await redis.eval(PUBLISH_HEALTH, 1, backend.toKey('pool:fit'), id, healthyFor)) as number
    } catch (error) {
      this.#onError(error)
      return 0
    }
  }

  /** Decides whether a job for which no worker could start should be requeued for another server. */
  async shouldRequeue(jobId: string, error: PoolError): Promise<boolean> {
    // If other tasks have started since this job last failed here, the cause is in the job, such as a command's
    // `cwd`.
    if ((this.#startsAtRequeue.get(jobId) ?? this.#starts) < this.#starts) return false
    this.#isHealthy = false
    let others = 0
    const asked = this.renew(false).then((count) => {
      others = count
    })
    await this.#link.whileReachable(asked, HEARTBEATS)
    if (others === 0) return false
    if (this.#startsAtRequeue.size === MAX_REMEMBERED_JOBS) this.#startsAtRequeue.clear()
    this.#startsAtRequeue.set(jobId, this.#starts)
    // The task is requeued and not rejected, so only an 'error' event can make the cause known.
    if (this.#backoff === 0) this.#onError(error)
    this.#backoff = Math.min(2 * this.#backoff || REQUEUE_AFTER, this.#link.interval)
    this.backoffUntil = systemClock.now() + this.#backoff
    return true
  }
}
