import { PoolError, systemClock, type TaskPool, type Timer } from '@pool/core'
import { VERSION } from '../format/job.js'
import { Kind, type Message, unpack } from '../format/messages.js'
import type { Settings } from '../options.js'
import { HEARTBEATS, Link } from '../redis/link.js'
import { Messenger } from '../redis/messenger.js'
import { repeat, sleep } from '../timers.js'
import { ServerHealth } from './health.js'
import { type Fetched, Jobs } from './jobs.js'
import { PassedJobs } from './passed-jobs.js'
import { Prefetcher, REQUEUE_AFTER } from './prefetcher.js'
import { ReplyWriter } from './reply-writer.js'
import { ServedTask, shutdownError, type TaskOwner } from './served-task.js'

/** A pool has no event for gaining room, closing or keeping a task waiting, so the server polls it. */
const POLL_INTERVAL = REQUEUE_AFTER / 2
/** A server that holds no job polls only to notice that its pool has closed. */
const IDLE_POLL_INTERVAL = 500

const keyOf = (from: string, task: number): string => `${from}:${task}`

/** Feeds one queue to one local pool. */
export class Server implements TaskOwner {
  readonly pool: TaskPool
  readonly link: Link
  readonly #onError: (error: PoolError) => void
  readonly #messenger: Messenger
  readonly #jobs: Jobs
  readonly #replies: ReplyWriter
  readonly #prefetcher: Prefetcher
  readonly #health: ServerHealth
  readonly #passed: PassedJobs
  /** The task names that the pool has lacked since the last heartbeat. Their inputs are not fetched again. */
  readonly #unknownNames = new Set<string>()
  /** The tasks that have been fetched and have not ended, by submitter and number. */
  readonly #held = new Map<string, ServedTask>()
  /** The fetch that is under way. */
  #fetching = Promise.resolve(0)
  /** The jobs that waited at the last fetch. Asking for a job costs a script call, so no more are asked for. */
  #backlog = 1
  #backoffUntil = 0
  #wake: (() => void) | undefined
  /** The next fast poll. Set while the server holds a job or has no room for one. */
  #pollTimer: Timer | undefined
  /** The slow poll, which also holds the process open. */
  readonly #idlePollTimer = repeat(IDLE_POLL_INTERVAL, () => this.#poll(), { ref: true })
  #closed: Promise<void> | undefined

  constructor(pool: TaskPool, settings: Settings, onError: (error: PoolError) => void) {
    const refused = (error: unknown): void => this.#refused(error)
    this.pool = pool
    this.#onError = onError
    this.link = new Link(settings, { heartbeat: () => this.#heartbeat(), unreachable: onError })
    this.#messenger = new Messenger(this.link, {
      message: (from, message) => this.#receive(from, message),
      readFailed: refused,
      sendFailed: refused,
    })
    this.#jobs = new Jobs(this.link, this.#messenger, refused)
    this.#replies = new ReplyWriter(this.#messenger, this.#jobs, refused)
    this.#prefetcher = new Prefetcher(pool)
    this.#health = new ServerHealth(this.link, refused)
    this.#passed = new PassedJobs(this.link)
    void this.#takeJobs()
  }

  send(task: ServedTask, message: Message): void {
    this.#replies.send(task, message)
  }

  started(task: ServedTask): void {
    this.#prefetcher.started(task)
    this.#health.started()
    this.#replies.reportStart(task)
  }

  shouldRequeue(task: ServedTask, error: PoolError): Promise<boolean> {
    return this.#health.shouldRequeue(task.job.id, error)
  }

  async passOn(task: ServedTask): Promise<boolean> {
    this.#unknownNames.add(task.job.name)
    if (!(await this.#passed.decline(task.job.id).catch(() => false))) return false
    this.#forget(task, undefined)
    this.#passed.add(task)
    this.#releasePassed(this.#backlog === 0)
    return true
  }

  ended(task: ServedTask, outcome?: Message): void {
    if (outcome?.[0] === Kind.Result) this.#passed.foundWork()
    this.#forget(task, outcome?.[2])
    if (outcome === undefined) {
      // Fetching pauses briefly, so that another machine gets the first chance at the requeued task.
      this.#backoffUntil = systemClock.now() + POLL_INTERVAL
      this.#replies.requeue(task)
    } else this.#replies.finish(task, outcome)
  }

  close(): Promise<void> {
    this.#closed ??= this.#shutDown()
    return this.#closed
  }

  get #isOpen(): boolean {
    return this.#closed === undefined && !this.pool.closing
  }

  async #takeJobs(): Promise<void> {
    const { link } = this
    await link.ready
    this.#heartbeat()
    while (this.#isOpen) {
      const isBackingOff = systemClock.now() < Math.max(this.#backoffUntil, this.#health.backoffUntil)
      const wanted = isBackingOff ? 0 : this.#prefetcher.wanted
      try {
        if (wanted === 0) {
          await this.#nextChange()
          continue
        }
        const backlog = this.#backlog
        const fetching = backlog > 0 ? this.#jobs.fetch(Math.min(wanted, backlog)) : this.#waitForJob()
        this.#fetching = fetching.then((fetched) => this.#take(fetched))
        this.#backlog = await this.#fetching
        this.#releasePassed(this.#backlog === 0)
      } catch (error) {
        this.#refused(error)
        await sleep(link.interval)
      }
    }
  }

  async #waitForJob(): Promise<Fetched[]> {
    const fetched = await this.#jobs.waitAndFetch()
    this.#prefetcher.queueWasEmpty()
    return fetched
  }

  /** Resolves with how many more jobs there are to take. */
  async #take(fetched: readonly Fetched[]): Promise<number> {
    if (fetched.length === 0) return 0
    const isDoubtful = ({ job, data }: Fetched): boolean =>
      data.v !== VERSION || this.#unknownNames.has(job.name) || this.#messenger.isBehind(data.from)
    const kept = fetched.some(isDoubtful) ? await this.#sift(fetched, isDoubtful) : fetched
    const tasks = kept.map(({ job, data, token }) => new ServedTask(this, job, data, token))
    // Tasks are registered before they are claimed, since a cancel can arrive ahead of the answer to the claim.
    for (const task of tasks) {
      const key = keyOf(task.data.from, task.data.task)
      if (!this.#held.has(key)) this.#held.set(key, task)
      this.#prefetcher.waiting.add(task)
    }
    const [inputs, backlog] = await Promise.all([this.#jobs.claim(tasks), this.#jobs.backlog()]).catch(
      (error) => {
        for (const task of tasks) this.ended(task)
        throw error
      },
    )
    for (const task of tasks) {
      const input = inputs.get(task)
      if (input === undefined) {
        this.#forget(task, undefined)
        task.failure = 'The task was cancelled, had been started before, or has lost its submitter.'
        this.#replies.finish(task)
      } else if (this.#isOpen) void task.run(input)
      else this.ended(task)
    }
    if (tasks.length > 0) this.#schedulePoll()
    return backlog
  }

  /** Sets aside the jobs that are for another machine or for later, and returns the rest. */
  async #sift(fetched: readonly Fetched[], isDoubtful: (job: Fetched) => boolean): Promise<Fetched[]> {
    await this.#messenger.measureBehind()
    const sifted = fetched.map(async (each): Promise<Fetched[]> => {
      const { job, data } = each
      if (!isDoubtful(each)) return [each]
      if (this.#messenger.isBehind(data.from) || (await this.#passed.decline(job.id))) this.#passed.add(each)
      // No other machine has the task. The pool may have been reloaded meanwhile, so it gets the last word.
      else if (data.v === VERSION) return [each]
      else this.#jobs.refuseVersion(each)
      return []
    })
    this.#schedulePoll()
    return (await Promise.all(sifted)).flat()
  }

  #releasePassed(hasSeenRest: boolean): void {
    if (!this.#passed.isDue(hasSeenRest || !this.#isOpen)) return
    const { jobs, pauseUntil } = this.#passed.release()
    this.#backoffUntil = pauseUntil
    for (const job of jobs) this.#replies.requeue(job)
  }

  #forget(task: ServedTask, duration: number | undefined): void {
    const key = keyOf(task.data.from, task.data.task)
    if (this.#held.get(key) === task) this.#held.delete(key)
    this.#prefetcher.ended(task, duration)
    // The fetch loop wakes after this turn's other results, so that one fetch replaces all the finished tasks.
    if (this.#wake !== undefined) systemClock.nextTurn(this.#wake)
    this.#wake = undefined
  }

  #nextChange(): Promise<void> {
    this.#schedulePoll()
    return new Promise((resolve) => {
      this.#wake = resolve
    })
  }

  #poll(): void {
    if (this.pool.closing) void this.close()
    this.#wake?.()
    this.#releasePassed(false)
    if (this.#held.size + this.#passed.held.length === 0) return
    for (const task of this.#prefetcher.overdue()) task.withdraw()
    this.#schedulePoll()
  }

  #schedulePoll(): void {
    this.#pollTimer ??= systemClock.after(POLL_INTERVAL, () => {
      this.#pollTimer = undefined
      this.#poll()
    })
  }

  #receive(from: string, message: Message): void {
    const [kind, number, count] = message
    const task = this.#held.get(keyOf(from, number))
    if (kind === Kind.Pull) task?.grantCredit(count, unpack(message) as number | undefined)
    else task?.cancel(unpack(message))
  }

  #heartbeat(): void {
    const cancel = (unwanted: readonly ServedTask[]): void => {
      // If Redis has lost the task, the submitter is still waiting and may receive this error before its own
      // audit notices.
      const message =
        'The task was cancelled because Redis no longer has it: its submitter no longer waits, or Redis ' +
        'has lost its data, as in a restart without appendonly.'
      for (const task of unwanted) task.cancel(new PoolError('ERR_POOL_WORKER_EXITED', message))
    }
    void this.#health.renew(this.#isOpen)
    this.#unknownNames.clear()
    this.#jobs
      .renew([...this.#held.values()], [...this.#replies.unwritten, ...this.#passed.held])
      .then(cancel, (error) => this.#refused(error))
  }

  #refused(error: unknown): void {
    if (this.link.closed) return
    this.#onError(
      error instanceof PoolError
        ? error
        : this.link.error('ERR_POOL_WORKER_EXITED', 'refused a command', error),
    )
  }

  async #shutDown(): Promise<void> {
    const { link } = this
    const began = systemClock.now()
    const { waiting, running } = this.#prefetcher
    for (const task of waiting) task.withdraw()
    this.#jobs.interrupt().catch((error) => this.#refused(error))
    // If Redis is unreachable, the fetch is not awaited: its jobs are unclaimed, and are requeued when their
    // locks expire.
    if (link.redis.status === 'ready') await link.whileReachable(this.#fetching, HEARTBEATS)
    while (running.size > 0 || [...waiting].some(({ queuedAt }) => Number.isFinite(queuedAt))) {
      // A stream that nobody reads would block the shutdown for ever, so it is cancelled after `lostAfter`.
      const unreadSince = systemClock.now() - link.settings.lostAfter
      for (const task of running)
        if (Math.max(task.pausedAt, began) < unreadSince) task.cancel(shutdownError())
      await this.#nextChange()
    }
    this.#releasePassed(true)
    await link.whileReachable(this.#replies.sent(), HEARTBEATS)
    if (link.redis.status === 'ready')
      await link.whileReachable(Promise.all([this.#health.renew(false), this.#jobs.deleteKeys()]), 1)
    this.#idlePollTimer.close()
    link.close()
  }
}
