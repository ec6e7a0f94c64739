/** Marks the pool's messages on Node's own channel. Node keeps a `cmd` that starts with NODE_ from the app. */
export const POOL_COMMAND = 'NODE_POOL'

/** The part of `process` or of a `ChildProcess` that sends on Node's own channel. */
export type IpcSend = (message: object, handle?: unknown, options?: unknown, callback?: Sent) => unknown
type Sent = (error: Error | null) => void

/**
 * Sends the socket or server that belongs to a message. Node drops the first message if the receiver has no
 * descriptor to spare, so a second one says that the receiver need wait no longer.
 */
export function sendHandle(
  send: IpcSend,
  handle: unknown,
  options: unknown,
  callback: Sent = () => {},
): void {
  send({ cmd: POOL_COMMAND, act: 'handle' }, handle, options, callback)
  send({ cmd: POOL_COMMAND, act: 'handleSent' }, undefined, undefined, () => {})
}

/**
 * Messages cross on the pool's channel, which keeps their values exact, and handles cross on Node's. This pairs the
 * two, and delivers the messages in the order in which they were sent.
 */
export class HandleInbox {
  readonly #deliver: (message: unknown, handle: unknown) => void
  readonly #messages: { readonly message: unknown; readonly hasHandle: boolean }[] = []
  readonly #handles: unknown[] = []
  #arrived: unknown

  constructor(deliver: (message: unknown, handle: unknown) => void) {
    this.#deliver = deliver
  }

  addMessage(message: unknown, hasHandle: boolean): void {
    this.#messages.push({ message, hasHandle })
    this.#deliverReady()
  }

  /** Takes any message of Node's own channel. */
  addInternal({ cmd, act }: { cmd?: unknown; act?: unknown }, handle: unknown): void {
    if (cmd !== POOL_COMMAND) return
    if (act === 'handle') this.#arrived = handle
    if (act !== 'handleSent') return
    this.#handles.push(this.#arrived)
    this.#arrived = undefined
    this.#deliverReady()
  }

  #deliverReady(): void {
    for (let next = this.#messages[0]; next !== undefined; next = this.#messages[0]) {
      if (next.hasHandle && this.#handles.length === 0) return
      this.#messages.shift()
      this.#deliver(next.message, next.hasHandle ? this.#handles.shift() : undefined)
    }
  }
}

/** The optional arguments of `process.send` and `child.send`. */
export function sendArguments(rest: readonly unknown[]): {
  handle: unknown
  options: unknown
  callback?: Sent
} {
  const [handle, options] = rest.filter((each) => typeof each !== 'function')
  const callback = rest.find((each) => typeof each === 'function') as Sent | undefined
  return { handle: handle ?? undefined, options, ...(callback && { callback }) }
}
