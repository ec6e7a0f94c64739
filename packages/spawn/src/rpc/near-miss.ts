import { PoolError, systemClock, type Timer, type WorkerEvents } from '@pool/core'
import { describe } from '../process/program.js'

const PATIENCE = 1_000
const LONGEST = 2 ** 16

const hasKey = (text: string, key: string): boolean => text.includes(`"${key}"`) || text.includes(`'${key}'`)

function resemblesResponse(text: string): boolean {
  if (text.length > LONGEST || hasKey(text, 'method')) return false
  return hasKey(text, 'jsonrpc') || (hasKey(text, 'id') && hasKey(text, 'result'))
}

/**
 * Explains the wait of a task whose answer was malformed: indented, without its id or line end, or a Python
 * dict. The same text may be a log line of a task that is still at work, so the task is left to run.
 */
export class NearMiss {
  readonly #command: readonly string[]
  readonly #events: WorkerEvents
  #timer: Timer | undefined
  #hasReported = false

  constructor(command: readonly string[], events: WorkerEvents) {
    this.#command = command
    this.#events = events
  }

  /** Takes text that was no message, written while a task was open. */
  consider(text: string): void {
    if (this.#hasReported || this.#timer !== undefined || !resemblesResponse(text)) return
    // The immediate lets the pipe be read first, in case the parent was blocked while the answer came.
    const timer = systemClock.after(PATIENCE, () =>
      systemClock.nextTurn(() => this.#timer === timer && this.#report(text)),
    )
    this.#timer = timer
  }

  /** A message has come, or the worker has ended. */
  clear(): void {
    this.#timer?.close()
    this.#timer = undefined
  }

  #report(text: string): void {
    this.#hasReported = true
    const command = this.#command
    const message =
      `${describe(command)} wrote what looks like an answer but is not one, and its task is still waiting. ` +
      'An answer is JSON on one line that ends in a newline, with "jsonrpc":"2.0" and the "id" of the request. ' +
      `It wrote: ${text.trim().slice(0, 200)}`
    this.#events.error(new PoolError('ERR_POOL_SERIALIZE', message, { command }))
  }
}
