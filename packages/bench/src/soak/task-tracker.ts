import { createReadStream } from 'node:fs'
import type { Findings } from './findings.js'

/** Seven hex digits and a newline. A record never crosses a page, so SIGKILL cannot leave half of one. */
const RECORD = 8

/** The most tasks whose ids fit a record. */
export const MOST_TASKS = 16 ** (RECORD - 1)

const OPEN = 0xff

/**
 * The parent's account of every task, to be set against the log in which workers record each start.
 * It takes a byte a task, all of it allocated at first, so that it cannot pass for a leak.
 */
export class TaskTracker {
  /** `OPEN`, or the least runs that the outcome allows in the high four bits and the most in the low four. */
  readonly #allowed: Uint8Array
  readonly #findings: Findings
  issued = 0
  settled = 0
  /** Tasks that are known to have run, as those of a cancelled batch are not. */
  ran = 0

  constructor(capacity: number, findings: Findings) {
    this.#allowed = new Uint8Array(capacity).fill(OPEN)
    this.#findings = findings
  }

  get room(): number {
    return this.#allowed.length - this.issued
  }

  issue(): number {
    return this.issued++
  }

  isOpen(id: number): boolean {
    return this.#allowed[id] === OPEN
  }

  /** Records that a task has ended in a way which means that it started from `least` to `most` times. */
  settle(id: number, least: number, most: number): void {
    if (this.isOpen(id)) this.settled++
    else this.#findings.fault(`Task ${id} settled twice.`)
    if (least > 0) this.ran++
    this.#allowed[id] = (least << 4) | most
  }

  /** Reads the workers' log, and reports each task that never settled or started too often or too seldom. */
  async audit(log: string): Promise<void> {
    const runs = new Uint8ClampedArray(this.issued)
    for await (const records of createReadStream(log, {
      encoding: 'latin1',
      highWaterMark: RECORD * 2 ** 16,
    })) {
      for (let at = 0; at < records.length; at += RECORD) {
        const record: string = records.slice(at, at + RECORD - 1)
        const id = Number(`0x${record}`)
        if (id < this.issued) runs[id] = (runs[id] ?? 0) + 1
        else this.#findings.fault(`A worker started task "${record}", which was never submitted.`)
      }
    }
    runs.forEach((count, id) => {
      const allowed = this.#allowed[id] ?? OPEN
      const [least, most] = [allowed >> 4, allowed & 0xf]
      if (allowed === OPEN) this.#findings.fault(`Task ${id} never settled. Starts: ${count}.`)
      else if (count < least || count > most) {
        this.#findings.fault(`Task ${id} has ${count} starts, where its outcome allows ${least} to ${most}.`)
      }
    })
  }
}
