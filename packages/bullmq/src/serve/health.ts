import { type PoolError, systemClock } from '@pool/core'
import { BEATS, type Link } from '../redis/link.js'
import { PATIENCE } from './appetite.js'

const MOST_REMEMBERED = 1_000

/** KEYS: fit. ARGV: server, milliseconds for which it is fit. Returns how many servers are fit. */
const DECLARE = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now)
if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[2]) then redis.call('PEXPIRE', KEYS[1], math.max(ARGV[2], 1)) end
return redis.call('ZCARD', KEYS[1])`

/**
 * A machine whose workers cannot start fails tasks faster than the others finish them, and so would take most of
 * the queue. It leaves them to the others instead. The last fit machine rejects them, so that they do not hang.
 */
export class Fitness {
  /** Until when the machine should take no job. */
  restUntil = 0
  readonly #link: Link
  readonly #fault: (error: unknown) => void
  /** By job id, how many tasks had started here when the job was passed on. */
  readonly #passedOn = new Map<string, number>()
  #starts = 0
  #isFit = true
  #rest = 0

  constructor(link: Link, fault: (error: unknown) => void) {
    this.#link = link
    this.#fault = fault
  }

  started(): void {
    this.#starts++
    this.#rest = 0
    if (this.#isFit) return
    this.#isFit = true
    void this.renew(true)
  }

  /** Resolves with how many machines are fit, or 0 if Redis does not say. */
  async renew(isOpen: boolean): Promise<number> {
    const { redis, backend, id, settings } = this.#link
    const fitFor = isOpen && this.#isFit ? settings.lostAfter : 0
    try {
      return (await redis.eval(DECLARE, 1, backend.toKey('pool:fit'), id, fitFor)) as number
    } catch (error) {
      this.#fault(error)
      return 0
    }
  }

  /** Whether a job for which no worker could start should go back for another machine. */
  async passesOn(jobId: string, error: PoolError): Promise<boolean> {
    // Other tasks have started since it last failed here, so the fault is its own, such as a command's `cwd`.
    if ((this.#passedOn.get(jobId) ?? this.#starts) < this.#starts) return false
    this.#isFit = false
    let others = 0
    const asked = this.renew(false).then((count) => {
      others = count
    })
    await this.#link.finish(asked, BEATS)
    if (others === 0) return false
    if (this.#passedOn.size === MOST_REMEMBERED) this.#passedOn.clear()
    this.#passedOn.set(jobId, this.#starts)
    // No task carries this error, so the machine has to tell of it.
    if (this.#rest === 0) this.#fault(error)
    this.#rest = Math.min(2 * this.#rest || PATIENCE, this.#link.interval)
    this.restUntil = systemClock.now() + this.#rest
    return true
  }
}
