import { systemClock, type Timer } from '@pool/core'
import { Kind, type Message } from '../format/messages.js'
import type { Mail } from '../redis/mail.js'
import type { Jobs } from './jobs.js'
import type { ServedTask } from './served-task.js'

/** A task that ends within this many milliseconds sends no message for its start. Its machine keeps its timeout. */
const ANNOUNCE_AFTER = 50

/** Gathers what a server has to say in one turn of the event loop, and writes it in one go. */
export class Replies {
  readonly #mail: Mail
  readonly #jobs: Jobs
  readonly #fault: (error: unknown) => void
  readonly #announcements = new WeakMap<ServedTask, Timer>()
  readonly #finished: ServedTask[] = []
  readonly #givenBack: ServedTask[] = []
  readonly #writes = new Set<Promise<unknown>>()
  #isDue = false

  constructor(mail: Mail, jobs: Jobs, fault: (error: unknown) => void) {
    this.#mail = mail
    this.#jobs = jobs
    this.#fault = fault
  }

  announce(task: ServedTask): void {
    this.#announcements.get(task)?.close()
    const tell = (): void => {
      if (!task.isOnWorker || task.isAnnounced) return
      task.isAnnounced = true
      this.tell(task, [Kind.Started, task.data.task, 0])
    }
    this.#announcements.set(task, systemClock.after(ANNOUNCE_AFTER, tell))
  }

  tell({ data }: ServedTask, message: Message): void {
    this.#mail.add(data.from, data.keep, message)
    this.#writeSoon()
  }

  finish(task: ServedTask, outcome?: Message): void {
    this.#announcements.get(task)?.close()
    if (outcome !== undefined) this.tell(task, outcome)
    this.#finished.push(task)
    this.#writeSoon()
  }

  giveBack(task: ServedTask): void {
    this.#givenBack.push(task)
    this.#writeSoon()
  }

  /** Resolves when Redis has all that was said so far. */
  sent(): Promise<unknown> {
    this.#write()
    return Promise.all(this.#writes)
  }

  #writeSoon(): void {
    if (this.#isDue) return
    this.#isDue = true
    systemClock.nextTurn(() => this.#write())
  }

  #write(): void {
    if (!this.#isDue) return
    this.#isDue = false
    const finished = this.#finished.splice(0)
    const write: Promise<unknown> = Promise.all([
      // The outcomes go first: a submitter takes a job that has gone without one for lost.
      this.#mail.send().then(() => Promise.all(finished.map((task) => this.#jobs.finish(task)))),
      this.#givenBack.length > 0 && this.#jobs.giveBack(this.#givenBack.splice(0)),
    ])
      .catch(this.#fault)
      .then(() => this.#writes.delete(write))
    this.#writes.add(write)
  }
}
