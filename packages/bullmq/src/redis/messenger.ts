import { decode, encode } from '@pool/worker/wire'
import { VERSION } from '../format/job.js'
import type { Message } from '../format/messages.js'
import { nextTurn, sleep } from '../timers.js'
import type { Link } from './link.js'
import { PIECE, upload } from './upload.js'

/** No more of a submitter's tasks start while about this much waits in its inbox. */
const MOST_UNREAD_BYTES = 32 * 2 ** 20
/** A submitter has about a thousand tasks in Redis, so smaller entries cannot add up to much more than that. */
const LARGE_ENTRY = 32 * 1024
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
  /** For each recipient that is behind with its reading, the size of the last entry that was written to it. */
  readonly #behind = new Map<string, number>()
  /** The callers of `readInbox`, by the marker that each has put in the inbox. */
  readonly #markers = new Map<string, () => void>()
  #lastMarker = 0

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
    if (batch === undefined || batch.bytes + bytes > PIECE) {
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
      const value = encode(messages)
      const args = ['*', 'v', VERSION, 'from', link.id, 'messages']
      return Promise.all([
        upload(link.redis, { command: 'XADD', key, args, value, draft: link.key(link.id, 'draft'), keep }),
        link.redis.pexpire(key, keep),
        value.length >= LARGE_ENTRY && this.#measure(to, value.length),
      ])
    }
    await Promise.all(batches.map(write)).catch((error) => this.#listener.sendFailed(error))
  }

  /** Whether much waits unread for a recipient, as behind a slow link or a blocked event loop. */
  isBehind(recipient: string): boolean {
    return this.#behind.has(recipient)
  }

  /** Looks again at the recipients that are behind. */
  measureBehind(): Promise<unknown> {
    return Promise.all(Array.from(this.#behind, ([to, entryBytes]) => this.#measure(to, entryBytes)))
  }

  /**
   * Resolves once every message that is in the inbox now has been handled. Reading those here would fetch their bytes
   * a second time, so an empty entry marks the place.
   */
  async readInbox(keep: number): Promise<void> {
    const { redis } = this.#link
    const marker = `marker-${++this.#lastMarker}`
    await Promise.all([
      new Promise<void>((resolve) => this.#markers.set(marker, resolve)),
      redis.xadd(this.inbox, '*', 'v', VERSION, 'from', marker, 'messages', encode([])),
      redis.pexpire(this.inbox, keep),
    ]).finally(() => this.#markers.delete(marker))
  }

  /** Redis does not keep a stream's size in bytes, so the entries that wait are taken to be like the last. */
  async #measure(to: string, entryBytes: number): Promise<void> {
    const entries = await this.#link.redis.xlen(this.#link.key(to, 'inbox'))
    if (entries > 1 && entries * entryBytes > MOST_UNREAD_BYTES) this.#behind.set(to, entryBytes)
    else this.#behind.delete(to)
  }

  async #listen(): Promise<void> {
    const link = this.#link
    const redis = link.connect()
    let handled: Buffer[] = []
    await link.ready
    while (!link.closed) {
      const waiting = [...this.#markers.values()]
      try {
        const [, streams] = await Promise.all([
          handled.length > 0 && redis.xdel(this.inbox, ...handled),
          redis.xreadBuffer('COUNT', ENTRIES_PER_READ, 'BLOCK', link.interval, 'STREAMS', this.inbox, 0),
        ])
        // If Redis has lost a marker, the inbox is empty, which is all that the marker was to show.
        if (streams === null) for (const resolve of waiting) resolve()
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
      this.#markers.get(sender)?.()
      for (const message of decode(messages as Buffer) as Message[]) {
        if (!this.#link.closed) this.#listener.message(sender, message)
      }
    }
  }
}
