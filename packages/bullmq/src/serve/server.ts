import { PoolError, systemClock, type TaskPool, type Timer } from '@pool/core'
import { Kind, type Message, unpack } from '../format/messages.js'
import type { Settings } from '../options.js'
import { BEATS, Link } from '../redis/link.js'
import { Mail } from '../redis/mail.js'
import { repeat, sleep } from '../timers.js'
import { Appetite, PATIENCE } from './appetite.js'
import { Fitness } from './fitness.js'
import { type Fetched, Jobs } from './jobs.js'
import { Replies } from './replies.js'
import { ServedTask, shutDown, type TaskOwner } from './served-task.js'

/** A pool does not say when it gets room, is closed or keeps a task waiting, so the server looks. */
const LOOK_EVERY = PATIENCE / 2
const LOOK_WHEN_IDLE = 500

const keyOf = (from: string, task: number): string => `${from}:${task}`

/** Feeds one queue to one local pool. */
export class Server implements TaskOwner {
  readonly pool: TaskPool
  readonly link: Link
  readonly #fault: (error: PoolError) => void
  readonly #mail: Mail
  readonly #jobs: Jobs
  readonly #replies: Replies
  readonly #appetite: Appetite
  readonly #fitness: Fitness
  /** The tasks that have been fetched and have not ended, by submitter and number. */
  readonly #held = new Map<string, ServedTask>()
  /** The fetch that is under way. */
  #taking = Promise.resolve(0)
  #restUntil = 0
  #wake: (() => void) | undefined
  /** Set while the server holds a job or has no room for one. */
  #nextLook: Timer | undefined
  /** Also holds the process open. */
  readonly #watch = repeat(LOOK_WHEN_IDLE, () => this.#look(), { ref: true })
  #closed: Promise<void> | undefined

  constructor(pool: TaskPool, settings: Settings, fault: (error: PoolError) => void) {
    const refused = (error: unknown): void => this.#refused(error)
    this.pool = pool
    this.#fault = fault
    this.link = new Link(settings, { beat: () => this.#beat(), unreachable: fault })
    this.#mail = new Mail(this.link, {
      message: (from, message) => this.#receive(from, message),
      unreadable: refused,
      unsent: refused,
    })
    this.#jobs = new Jobs(this.link, this.#mail, refused)
    this.#replies = new Replies(this.#mail, this.#jobs, refused)
    this.#appetite = new Appetite(pool)
    this.#fitness = new Fitness(this.link, refused)
    void this.#takeJobs()
  }

  tell(task: ServedTask, message: Message): void {
    this.#replies.tell(task, message)
  }

  started(task: ServedTask): void {
    this.#appetite.started(task)
    this.#fitness.started()
    this.#replies.announce(task)
  }

  passesOn(task: ServedTask, error: PoolError): Promise<boolean> {
    return this.#fitness.passesOn(task.job.id, error)
  }

  ended(task: ServedTask, outcome?: Message): void {
    this.#forget(task, outcome?.[2])
    if (outcome === undefined) {
      // Another machine gets the first chance at it.
      this.#restUntil = systemClock.now() + LOOK_EVERY
      this.#replies.giveBack(task)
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
    // Each job that is asked for costs a call, whether there is one or not.
    let backlog = 1
    await link.ready
    this.#beat()
    while (this.#isOpen) {
      const isResting = systemClock.now() < Math.max(this.#restUntil, this.#fitness.restUntil)
      const wanted = isResting ? 0 : this.#appetite.wanted
      try {
        if (wanted === 0) {
          await this.#change()
          continue
        }
        const fetching = backlog > 0 ? this.#jobs.fetch(Math.min(wanted, backlog)) : this.#waitForJob()
        this.#taking = fetching.then((fetched) => this.#take(fetched))
        backlog = await this.#taking
      } catch (error) {
        this.#refused(error)
        await sleep(link.interval)
      }
    }
  }

  async #waitForJob(): Promise<Fetched[]> {
    const fetched = await this.#jobs.waitAndFetch()
    this.#appetite.queueWasEmpty()
    return fetched
  }

  /** Resolves with how many more jobs there are to take. */
  async #take(fetched: readonly Fetched[]): Promise<number> {
    if (fetched.length === 0) return 0
    const tasks = fetched.flatMap(({ job, data, token }) =>
      data ? [new ServedTask(this, job, data, token)] : [],
    )
    // They are held before they are claimed, as a cancellation can overtake the answer to the claim.
    for (const task of tasks) {
      const key = keyOf(task.data.from, task.data.task)
      if (!this.#held.has(key)) this.#held.set(key, task)
      this.#appetite.waiting.add(task)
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
    if (tasks.length > 0) this.#lookSoon()
    return backlog
  }

  #forget(task: ServedTask, duration: number | undefined): void {
    const key = keyOf(task.data.from, task.data.task)
    if (this.#held.get(key) === task) this.#held.delete(key)
    this.#appetite.ended(task, duration)
    // After the rest of this turn's results, so that one fetch replaces them all.
    if (this.#wake !== undefined) systemClock.nextTurn(this.#wake)
    this.#wake = undefined
  }

  #change(): Promise<void> {
    this.#lookSoon()
    return new Promise((resolve) => {
      this.#wake = resolve
    })
  }

  #look(): void {
    if (this.pool.closing) void this.close()
    this.#wake?.()
    if (this.#held.size === 0) return
    for (const task of this.#appetite.overdue()) task.withdraw()
    this.#lookSoon()
  }

  #lookSoon(): void {
    this.#nextLook ??= systemClock.after(LOOK_EVERY, () => {
      this.#nextLook = undefined
      this.#look()
    })
  }

  #receive(from: string, message: Message): void {
    const [kind, number, count] = message
    const task = this.#held.get(keyOf(from, number))
    if (kind === Kind.Pull) task?.allow(count, unpack(message) as number | undefined)
    else task?.cancel(unpack(message))
  }

  #beat(): void {
    const cancel = (unwanted: readonly ServedTask[]): void => {
      // If Redis has lost the task, its submitter still waits, and this may reach it before it finds that out.
      const message =
        'The task was cancelled because Redis no longer has it: its submitter no longer waits, or Redis ' +
        'has lost its data, as in a restart without appendonly.'
      for (const task of unwanted) task.cancel(new PoolError('ERR_POOL_WORKER_EXITED', message))
    }
    void this.#fitness.renew(this.#isOpen)
    this.#jobs.renew([...this.#held.values()]).then(cancel, (error) => this.#refused(error))
  }

  #refused(error: unknown): void {
    if (this.link.closed) return
    this.#fault(
      error instanceof PoolError
        ? error
        : this.link.error('ERR_POOL_WORKER_EXITED', 'refused a command', error),
    )
  }

  async #shutDown(): Promise<void> {
    const { link } = this
    const began = systemClock.now()
    const { waiting, running } = this.#appetite
    for (const task of waiting) task.withdraw()
    this.#jobs.interrupt().catch((error) => this.#refused(error))
    // Without Redis, a job that is on its way here has not been claimed, and goes back when its lock ends.
    if (link.redis.status === 'ready') await link.finish(this.#taking, BEATS)
    while (running.size > 0 || [...waiting].some(({ queuedAt }) => Number.isFinite(queuedAt))) {
      // A stream that nobody reads would keep the machine for ever.
      const unreadSince = systemClock.now() - link.settings.lostAfter
      for (const task of running) if (Math.max(task.pausedAt, began) < unreadSince) task.cancel(shutDown())
      await this.#change()
    }
    await link.finish(this.#replies.sent(), BEATS)
    if (link.redis.status === 'ready')
      await link.finish(Promise.all([this.#fitness.renew(false), this.#jobs.leave()]), 1)
    this.#watch.close()
    link.close()
  }
}
