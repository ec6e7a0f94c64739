import { PoolError, systemClock, type Timer, type WorkerEvents } from '@pool/core'
import { describe } from '../process/program.js'

const REPORT_AFTER = 1_000
const MAX_TEXT_LENGTH = 2 ** 16

const hasKey = (text: string, key: string): boolean => text.includes(`"${key}"`) || text.includes(`'${key}'`)

function resemblesResponse(text: string): boolean {
  if (text.length > MAX_TEXT_LENGTH || hasKey(text, 'method')) return false
  return hasKey(text, 'jsonrpc') || (hasKey(text, 'id') && hasKey(text, 'result'))
}

/**
 * If a worker's response is malformed (indented, without its id or newline, or a Python dict), its task waits
 * for ever. This class reports such text as an 'error' event. The task is not failed, because the same text
 * could be a log line of a task that is still running.
 */
export class MalformedResponseDetector {
  readonly #command: readonly string[]
  readonly #events: WorkerEvents
  #timer: Timer | undefined
  #hasReported = false

  constructor(command: readonly string[], events: WorkerEvents) {
    this.#command = command
    this.#events = events
  }

  /** Takes text that was not a message and that the worker wrote while a task was open. */
  inspect(text: string): void {
    if (this.#hasReported || this.#timer !== undefined || !resemblesResponse(text)) return
    // If the parent was blocked, a valid response may be waiting in the pipe. So the pipe is read once more
    // first.
    const timer = systemClock.after(REPORT_AFTER, () =>
      systemClock.nextTurn(() => this.#timer === timer && this.#report(text)),
    )
    this.#timer = timer
  }

  /** Cancels the pending report, because a valid message has come or the worker has exited. */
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
