import type { AddressInfo } from 'node:net'

/** What a `net.Server` asks of its listening socket. */
export interface ListenHandle {
  close(): void
  getsockname?(out: Partial<AddressInfo>): number
  fchmod?(mode: number): number
}

/**
 * Takes the place of a listening socket that is not open yet, or not any more, so that the app sees an ordinary
 * server. Its only own properties are those that `net` puts on a handle.
 */
export class PlaceholderHandle implements ListenHandle {
  readonly #address: AddressInfo | undefined
  readonly #onClose: (() => void) | undefined

  /** A Unix socket has no `address`. */
  constructor(address: AddressInfo | string | null, onClose?: () => void) {
    this.#address = typeof address === 'string' ? undefined : (address ?? undefined)
    this.#onClose = onClose
  }

  get getsockname(): ListenHandle['getsockname'] {
    const address = this.#address
    if (address === undefined) return undefined
    return (out) => {
      Object.assign(out, address)
      return 0
    }
  }

  /** Node calls this for `readableAll` and `writableAll`. The parent sets the file's mode when it binds. */
  fchmod(): number {
    return 0
  }

  listen(): number {
    return 0
  }

  close(): void {
    this.#onClose?.()
  }

  ref(): void {}

  unref(): void {}
}
