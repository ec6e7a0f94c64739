import { PoolError } from '@pool/core'
import type { JobJson, MinimalJob } from 'bullmq'
import { envelopeOf, type JobData, VERSION } from '../format/job.js'
import { thrownMessage } from '../format/messages.js'
import type { Link } from '../redis/link.js'
import type { Mail } from '../redis/mail.js'
import { rank } from '../redis/priority.js'
import { Tickets, tokenOf } from '../redis/tickets.js'
import type { ServedTask } from './served-task.js'

/** Jobs that could not be read stay in BullMQ's failed set for inspection, up to this many. */
const KEPT_UNREADABLE = 1_000

/** BullMQ's codes for a job or lock that has gone. The submitter's audit deals with what follows from that. */
const GONE: readonly unknown[] = [-1, -2, -3, -6]

function unlessGone(error: unknown): void {
  if (!GONE.includes((error as { code?: unknown }).code)) throw error
}

function bySubmitter(tasks: Iterable<ServedTask>): Map<string, ServedTask[]> {
  const groups = new Map<string, ServedTask[]>()
  for (const task of tasks) {
    const group = groups.get(task.data.from)
    if (group === undefined) groups.set(task.data.from, [task])
    else group.push(task)
  }
  return groups
}

const numbersOf = (tasks: readonly ServedTask[]): number[] => tasks.map(({ data }) => data.task)

/** What a server does to BullMQ's jobs and to their tickets. */
export class Jobs {
  readonly #link: Link
  readonly #mail: Mail
  readonly #fault: (error: unknown) => void
  #fetches = 0

  constructor(link: Link, mail: Mail, fault: (error: unknown) => void) {
    this.#link = link
    this.#mail = mail
    this.#fault = fault
  }

  /** Locks up to `count` jobs. Those that cannot be read are failed, and have no `data`. */
  async fetch(count: number): Promise<{ job: JobJson; token: string; data: JobData | undefined }[]> {
    const { backend, id } = this.#link
    const token = tokenOf(id, ++this.#fetches)
    const replies = await Promise.allSettled(Array.from({ length: count }, () => backend.moveToActive(token)))
    const jobs = replies.flatMap((reply): JobJson[] => {
      const [job, id] = reply.status === 'fulfilled' ? reply.value : []
      // BullMQ's scripts count on this default, which its `Job` class supplies.
      return job ? [{ ...job, id, opts: { attempts: 0, ...job.opts } }] : []
    })
    const failure = replies.find((reply) => reply.status === 'rejected')
    if (failure !== undefined && jobs.length === 0) throw failure.reason
    return jobs.map((job) => ({ job, token, data: this.#read(job, token) }))
  }

  /** The inputs of those tasks of one fetch that are still wanted and that no server has claimed before. */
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

  /** Removes the job. Its outcome, if it has one, must have been sent. */
  finish({ job, token, failure }: ServedTask): Promise<unknown> {
    const { backend } = this.#link
    const finished =
      failure === undefined
        ? backend.moveToCompleted(job as unknown as MinimalJob, null, true, token, false)
        : backend.moveToFailed(job as unknown as MinimalJob, failure.slice(0, 200), true, token, false)
    return finished.catch(unlessGone)
  }

  /** Puts jobs that have not run back at the front of their rank. */
  async giveBack(tasks: readonly ServedTask[]): Promise<void> {
    const link = this.#link
    await Promise.all([
      ...tasks.map(({ data, token }) => new Tickets(link, data.from).release(token, data.task)),
      ...tasks.map(({ job, token }) => link.backend.moveJobFromActiveToWait(job.id, token).catch(unlessGone)),
    ])
    const jobs = tasks.map(({ job, data }) => ({ jobId: job.id, priority: data.priority }))
    await Promise.all([rank(link, jobs), this.wakeAnother()])
  }

  /** Idle servers block on BullMQ's marker, which it does not set when a job with a priority comes back. */
  wakeAnother(): Promise<unknown> {
    const { redis, backend } = this.#link
    return redis.zadd(backend.toKey('marker'), 0, '0')
  }

  /** Extends the locks, requeues the jobs of servers that have lost theirs, and returns the tasks nobody waits for. */
  async renew(held: readonly ServedTask[]): Promise<ServedTask[]> {
    const { backend, settings } = this.#link
    const inPool = held.filter(({ queuedAt }) => Number.isFinite(queuedAt))
    const unwanted = [...bySubmitter(inPool)].map(async ([from, tasks]) => {
      const tokens = await new Tickets(this.#link, from).claims(numbersOf(tasks))
      return tasks.filter((task, index) => tokens[index] !== task.token)
    })
    const ids = held.map(({ job }) => job.id)
    const tokens = held.map(({ token }) => token)
    const [groups] = await Promise.all([
      Promise.all(unwanted),
      held.length > 0 && backend.extendLocks(ids, tokens, settings.lostAfter),
      backend.moveStalledJobsToWait(),
    ])
    return groups.flat()
  }

  #read(job: JobJson, token: string): JobData | undefined {
    const envelope = envelopeOf(job.data)
    if (envelope?.v === VERSION) return envelope as JobData
    const { backend, settings } = this.#link
    const what = `Job ${job.id} of queue '${settings.queue}'`
    const message =
      envelope === undefined
        ? `${what} was not submitted through @pool/bullmq. Give the pool a queue of its own.`
        : `${what} has format version ${envelope.v}, and the machine that took it reads only version ${VERSION}. Upgrade @pool/bullmq there.`
    const error = new PoolError('ERR_POOL_SERIALIZE', message)
    if (envelope !== undefined)
      this.#mail.add(envelope.from, envelope.keep, thrownMessage(envelope.task, 0, error))
    void this.#mail.send()
    backend
      .moveToFailed(job as unknown as MinimalJob, message, KEPT_UNREADABLE, token, false)
      .catch(unlessGone)
      .catch(this.#fault)
    this.#fault(error)
    return undefined
  }
}
