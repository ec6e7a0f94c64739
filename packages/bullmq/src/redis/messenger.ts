import { decode, encode } from '@pool/worker/wire'
import { VERSION } from '../format/job.js'
import type { Message } from '../format/messages.js'
import { nextTurn, sleep } from '../timers.js'
import type { Link } from './link.js'

/** Messages share a stream entry up to this many bytes. */
const ENTRY_BYTES = 4 * 2 ** 20
const ENTRIES_A_READ = 32

type Entry = [id: Buffer, fields: Buffer[]]

interface Letter {
  readonly to: string
  readonly keep: number
  readonly messages: Message[]
  bytes: number
}

export interface MailListener {
  message(from: string, message: Message): void
  unreadable(error: unknown): void
  unsent(error: unknown): void
}

/**
 * Messages between submitters and servers. Each has a Redis stream for an inbox and deletes an entry only after
 * handling it, so a reconnect or a restart can repeat a message but not lose one. BullMQ's own event stream
 * would: it is shared by everyone and trimmed whether read or not.
 */
export class Mail {
  readonly inbox: string
  readonly #link: Link
  readonly #listener: MailListener
  #letters: Letter[] = []
  readonly #open = new Map<string, Letter>()

  constructor(link: Link, listener: MailListener) {
    this.inbox = link.key(link.id, 'inbox')
    this.#link = link
    this.#listener = listener
    void this.#listen()
  }

  /** Adds a message to what the next `send` writes. An inbox that nobody reads expires after `keep` ms. */
  add(to: string, keep: number, message: Message): void {
    const bytes = 16 + (message[3]?.length ?? 0)
    let letter = this.#open.get(to)
    if (letter === undefined || letter.bytes + bytes > ENTRY_BYTES) {
      letter = { to, keep, messages: [], bytes: 0 }
      this.#open.set(to, letter)
      this.#letters.push(letter)
    }
    letter.messages.push(message)
    letter.bytes += bytes
  }

  /** The commands are given before this returns. */
  async send(): Promise<void> {
    const link = this.#link
    const letters = this.#letters
    this.#letters = []
    this.#open.clear()
    const write = async ({ to, keep, messages }: Letter): Promise<unknown> => {
      const key = link.key(to, 'inbox')
      const fields = ['v', VERSION, 'from', link.id, 'messages', encode(messages)]
      return Promise.all([link.redis.xadd(key, '*', ...fields), link.redis.pexpire(key, keep)])
    }
    await Promise.all(letters.map(write)).catch((error) => this.#listener.unsent(error))
  }

  /** Handles all that was in the inbox at the time of the call. */
  async catchUp(): Promise<void> {
    this.#handle(await this.#link.redis.xrangeBuffer(this.inbox, '-', '+'))
  }

  async #listen(): Promise<void> {
    const link = this.#link
    const redis = link.connect()
    let handled: Buffer[] = []
    await link.ready
    while (!link.closed) {
      try {
        const [, streams] = await Promise.all([
          handled.length > 0 && redis.xdel(this.inbox, ...handled),
          redis.xreadBuffer('COUNT', ENTRIES_A_READ, 'BLOCK', link.interval, 'STREAMS', this.inbox, 0),
        ])
        const entries = (streams as [Buffer, Entry[]][] | null)?.[0]?.[1] ?? []
        // A copy, as a view would keep the whole reply in memory.
        handled = entries.map(([id]) => Buffer.from(id))
        this.#handle(entries)
        // What the messages set off is more urgent than the next read.
        await nextTurn()
      } catch (error) {
        if (link.closed) return
        this.#listener.unreadable(error)
        await sleep(link.interval)
      }
    }
  }

  #handle(entries: readonly Entry[]): void {
    for (const [, [, , , from, , messages]] of entries) {
      const sender = String(from)
      for (const message of decode(messages as Buffer) as Message[]) {
        if (!this.#link.closed) this.#listener.message(sender, message)
      }
    }
  }
}
