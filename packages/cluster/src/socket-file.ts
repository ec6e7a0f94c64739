import { linkSync, unlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Query } from './bind.js'

/**
 * The file of a Unix socket. Apps remove it before they listen and when they shut down, which would cut off every
 * other worker, so a second link to it is kept from which it can be put back.
 */
export class SocketFile {
  readonly #path: string
  readonly #backupLink: string

  /** Call it once the socket is bound. Undefined if the socket has no file. */
  static of({ port, address }: Query): SocketFile | undefined {
    if (port !== -1 || address === null || address.startsWith('\0') || process.platform === 'win32') return
    return new SocketFile(address)
  }

  private constructor(path: string) {
    this.#path = path
    this.#backupLink = join(dirname(path), `.${basename(path)}.pool`)
    // A primary that was killed has left its own.
    this.release()
    attempt(() => linkSync(path, this.#backupLink))
  }

  /** Does nothing if the file is there. */
  restore(): void {
    attempt(() => linkSync(this.#backupLink, this.#path))
  }

  release(): void {
    attempt(() => unlinkSync(this.#backupLink))
  }
}

function attempt(action: () => void): void {
  try {
    action()
  } catch {
    // It is so already, or the file system has no hard links. The socket works all the same.
  }
}
