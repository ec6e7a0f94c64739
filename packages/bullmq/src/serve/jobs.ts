import { PoolError } from '@pool/core'
import { ErrorCode, type JobJson, type MinimalJob, type RedisQueueBackend } from 'bullmq'
import { envelopeOf, type JobData, VERSION } from '../format/job.js'
import { thrownMessage } from '../format/messages.js'
import type { Connection } from '../redis/connection.js'
import type { Link } from '../redis/link.js'
import type { Messenger } from '../redis/messenger.js'
import { rescore } from '../redis/priority.js'
import { Tickets, tokenOf } from '../redis/tickets.js'
import type { ServedTask } from './served-task.js'

/** Jobs that could not be read stay in BullMQ's failed set for inspection, up to this many. */
const KEPT_UNREADABLE = 1_000

/**
 * BullMQ's error codes for a missing job or lock. They are ignored, since the submitter's audit fails such a
 * task.
 */
const GONE: readonly unknown[] = [
  ErrorCode.JobNotExist,
  ErrorCode.JobLockNotExist,
  ErrorCode.JobNotInState,
  ErrorCode.JobLockMismatch,
]

/**
 * KEYS: wait, prioritized, marker. Returns how many jobs wait. BullMQ sets the marker whenever a job is taken, even
 * the last one, which would wake a server for nothing.
 */
const BACKLOG = `
local count = redis.call('LLEN', KEYS[1]) + redis.call('ZCARD', KEYS[2])
if count == 0 then redis.call('ZREM', KEYS[3], '0') end
return count`

function unlessGone(error: unknown): void {
  if (!GONE.includes((error as { code?: unknown }).code)) throw error
}

function bySubmitter(tasks: Iterable<ServedTask>): Map<string, ServedTask[]> {
  return Map.groupBy(tasks, ({ data }) => data.from)
}

const numbersOf = (tasks: readonly ServedTask[]): number[] => tasks.map(({ data }) => data.task)

/** A job that this server has locked. Of a job of another version, only the envelope's fields can be relied on. */
export interface Fetched {
  readonly job: JobJson
  readonly token: string
  readonly data: JobData
}

/** A server's operations on BullMQ's jobs and on their tickets. */
export class Jobs {
  readonly #link: Link
  readonly #messenger: Messenger
  readonly #onError: (error: unknown) => void
  readonly #blocking: Connection
  readonly #blockingBackend: RedisQueueBackend
  /** Renews locks. On a slow link, the main connection may be busy with a large result for longer than a lock lasts. */
  readonly #renewing: Connection
  readonly #renewingBackend: RedisQueueBackend
  readonly #wakeKey: string
  #fetches = 0

  constructor(link: Link, messenger: Messenger, onError: (error: unknown) => void) {
    this.#link = link
    this.#messenger = messenger
    this.#onError = onError
    this.#blocking = link.connect()
    this.#blockingBackend = link.backendOn(this.#blocking)
    this.#renewing = link.connect()
    this.#renewingBackend = link.backendOn(this.#renewing)
    this.#wakeKey = link.key(link.id, 'wake')
  }

  /** Locks up to `count` jobs. */
  fetch(count: number): Promise<Fetched[]> {
    return this.#fetch(this.#link.backend, count)
  }

  /** Locks a job as soon as there is one. Gives up after a heartbeat interval, or on `interrupt`. */
  async waitAndFetch(): Promise<Fetched[]> {
    const { backend, interval } = this.#link
    // Redis runs the fetch the moment the wait ends, which saves a round trip.
    const [, fetched] = await Promise.all([
      this.#blocking.bzpopmin(this.#wakeKey, backend.toKey('marker'), interval / 1000),
      this.#fetch(this.#blockingBackend, 1),
    ])
    return fetched
  }

  interrupt(): Promise<unknown> {
    const { redis, settings } = this.#link
    return Promise.all([redis.zadd(this.#wakeKey, 0, '0'), redis.pexpire(this.#wakeKey, settings.lostAfter)])
  }

  /** Deletes this server's keys. */
  deleteKeys(): Promise<unknown> {
    return this.#link.redis.del(this.#wakeKey, this.#messenger.inbox)
  }

  /**
   * Claims the tasks of one fetch. Returns the inputs of those that are still wanted and were not claimed
   * before.
   */
  async claim(fetched: readonly ServedTask[]): Promise<Map<ServedTask, Buffer>> {
    const claimed = new Map<ServedTask, Buffer>()
    const claimAll = async ([from, tasks]: [string, ServedTask[]]): Promise<void> => {
      const tickets = new Tickets(this.#link, from)
      const [won, inputs] = await Promise.all([
        tickets.claim((tasks[0] as ServedTask).token, numbersOf(tasks)),
        tickets.inputs(numbersOf(tasks)),
      ])
      for (const [index, task] of tasks.entries()) {
        const input = inputs[index]
        if (won[index] && input) claimed.set(task, input)
      }
    }
    await Promise.all([...bySubmitter(fetched)].map(claimAll))
    return claimed
  }

  /** How many jobs wait in the queue. */
  backlog(): Promise<number> {
    const { redis, backend } = this.#link
    const keys = ['wait', 'prioritized', 'marker'].map((name) => backend.toKey(name))
    return redis.eval(BACKLOG, keys.length, ...keys) as Promise<number>
  }

  /** Removes the job. The task's outcome, if there is one, must have been sent first. */
  finish({ job, token, failure }: ServedTask): Promise<unknown> {
    const { backend } = this.#link
    const finished =
      failure === undefined
        ? backend.moveToCompleted(job as unknown as MinimalJob, null, true, token, false)
        : backend.moveToFailed(job as unknown as MinimalJob, failure.slice(0, 200), true, token, false)
    return finished.catch(unlessGone)
  }

  /** Puts jobs that have not run back in the queue, ahead of the others of their priority. */
  async requeue(tasks: readonly Fetched[]): Promise<void> {
    const link = this.#link
    await Promise.all([
      ...tasks.map(({ data, token }) => new Tickets(link, data.from).release(token, data.task)),
      ...tasks.map(({ job, token }) => link.backend.moveJobFromActiveToWait(job.id, token).catch(unlessGone)),
    ])
    const jobs = tasks.map(({ job, data }) => ({ jobId: job.id, priority: Number(data.priority) || 0 }))
    // Idle servers wait for BullMQ's marker. BullMQ does not set the marker when a job with a priority is
    // requeued.
    await Promise.all([rescore(link, jobs), link.redis.zadd(link.backend.toKey('marker'), 0, '0')])
  }

  /**
   * Extends this server's locks, and requeues other servers' jobs whose locks have expired. Returns the held
   * tasks that no submitter waits for any more.
   */
  async renew(held: readonly ServedTask[], others: readonly Fetched[]): Promise<ServedTask[]> {
    const { settings, servedKey } = this.#link
    const inPool = held.filter(({ queuedAt }) => Number.isFinite(queuedAt))
    const unwanted = [...bySubmitter(inPool)].map(async ([from, tasks]) => {
      const tokens = await new Tickets(this.#link, from).claims(numbersOf(tasks))
      return tasks.filter((task, index) => tokens[index] !== task.token)
    })
    const locked = [...held, ...others]
    const ids = locked.map(({ job }) => job.id)
    const tokens = locked.map(({ token }) => token)
    const [groups] = await Promise.all([
      Promise.all(unwanted),
      locked.length > 0 && this.#renewingBackend.extendLocks(ids, tokens, settings.lostAfter),
      this.#renewingBackend.moveStalledJobsToWait(),
      this.#renewing.set(servedKey, '', 'PX', settings.lostAfter),
    ])
    return groups.flat()
  }

  /** Fails a job of a version that no machine can read, and tells its submitter. */
  refuseVersion({ job, token, data }: Fetched): void {
    const what = `has format version ${data.v}, and the machines that serve the queue read only version ${VERSION}`
    const error = this.#fail(job, token, `${what}. Upgrade @pool/bullmq there.`)
    this.#messenger.add(data.from, data.keep, thrownMessage(data.task, 0, error))
    void this.#messenger.send()
  }

  async #fetch(backend: RedisQueueBackend, count: number): Promise<Fetched[]> {
    const token = tokenOf(this.#link.id, ++this.#fetches)
    const replies = await Promise.allSettled(Array.from({ length: count }, () => backend.moveToActive(token)))
    const jobs = replies.flatMap((reply): JobJson[] => {
      const [job, id] = reply.status === 'fulfilled' ? reply.value : []
      // BullMQ's scripts count on this default, which its `Job` class supplies.
      return job ? [{ ...job, id, opts: { attempts: 0, ...job.opts } }] : []
    })
    const failure = replies.find((reply) => reply.status === 'rejected')
    if (failure !== undefined && jobs.length === 0) throw failure.reason
    return jobs.flatMap((job) => {
      const data = envelopeOf(job.data) as JobData | undefined
      if (data !== undefined) return { job, token, data }
      this.#fail(job, token, 'was not submitted through @pool/bullmq. Give the pool a queue of its own.')
      return []
    })
  }

  #fail(job: JobJson, token: string, what: string): PoolError {
    const { backend, settings } = this.#link
    const error = new PoolError('ERR_POOL_SERIALIZE', `Job ${job.id} of queue '${settings.queue}' ${what}`)
    // BullMQ's calls are sent in a microtask, so a message that the caller sends now still comes first.
    backend
      .moveToFailed(job as unknown as MinimalJob, error.message, KEPT_UNREADABLE, token, false)
      .catch(unlessGone)
      .catch(this.#onError)
    this.#onError(error)
    return error
  }
}
