import { decode, encode } from '@pool/worker/wire'
import { VERSION } from '../format/job.js'
import type { Message } from '../format/messages.js'
import { nextTurn, sleep } from '../timers.js'
import type { Link } from './link.js'

/** Messages share a stream entry up to this many bytes. */
const ENTRY_BYTES = 4 * 2 ** 20
const ENTRIES_PER_READ = 32

type Entry = [id: Buffer, fields: Buffer[]]

interface Batch {
  readonly to: string
  readonly keep: number
  readonly messages: Message[]
  bytes: number
}

export interface MessageListener {
  message(from: string, message: Message): void
  readFailed(error: unknown): void
  sendFailed(error: unknown): void
}

/**
 * Carries messages between submitters and servers. Each of them has a Redis stream as its inbox and deletes an
 * entry only after handling it, so a reconnect or a restart can repeat a message but not lose one. BullMQ's own
 * event stream could lose messages, because it is shared and is trimmed whether or not it has been read.
 */
export class Messenger {
  readonly inbox: string
  readonly #link: Link
  readonly #listener: MessageListener
  #batches: Batch[] = []
  readonly #openBatches = new Map<string, Batch>()

  constructor(link: Link, listener: MessageListener) {
    this.inbox = link.key(link.id, 'inbox')
    this.#link = link
    this.#listener = listener
    void this.#listen()
  }

  /** Adds a message to what the next `send` writes. An inbox that nobody reads expires after `keep` ms. */
  add(to: string, keep: number, message: Message): void {
    const bytes = 16 + (message[3]?.length ?? 0)
    let batch = this.#openBatches.get(to)
    if (batch === undefined || batch.bytes + bytes > ENTRY_BYTES) {
      batch = { to, keep, messages: [], bytes: 0 }
      this.#openBatches.set(to, batch)
      this.#batches.push(batch)
    }
    batch.messages.push(message)
    batch.bytes += bytes
  }

  /**
   * Writes the added messages. The Redis commands are issued before this returns, so later commands follow them.
   */
  async send(): Promise<void> {
    const link = this.#link
    const batches = this.#batches
    this.#batches = []
    this.#openBatches.clear()
    const write = async ({ to, keep, messages }: Batch): Promise<unknown> => {
      const key = link.key(to, 'inbox')
      const fields = ['v', VERSION, 'from', link.id, 'messages', encode(messages)]
      return Promise.all([link.redis.xadd(key, '*', ...fields), link.redis.pexpire(key, keep)])
    }
    await Promise.all(batches.map(write)).catch((error) => this.#listener.sendFailed(error))
  }

  /** Handles every message that is in the inbox at the time of the call. */
  async readInbox(): Promise<void> {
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
          redis.xreadBuffer('COUNT', ENTRIES_PER_READ, 'BLOCK', link.interval, 'STREAMS', this.inbox, 0),
        ])
        const entries = (streams as [Buffer, Entry[]][] | null)?.[0]?.[1] ?? []
        // Each id is copied, since a view would keep the whole reply in memory.
        handled = entries.map(([id]) => Buffer.from(id))
        this.#handle(entries)
        // The work that these messages triggered, such as submitting the next tasks, goes ahead of the next
        // read.
        await nextTurn()
      } catch (error) {
        if (link.closed) return
        this.#listener.readFailed(error)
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
