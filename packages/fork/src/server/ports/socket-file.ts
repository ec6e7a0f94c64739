import { linkSync, unlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Query } from '../../node-internals/bind.js'

/**
 * The file of a Unix socket. Apps remove this file before they listen and when they shut down, which would cut off
 * every other worker. A second hard link is therefore kept, from which the file is restored.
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
    // If an earlier primary was killed, its backup link is still there.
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
    // Either the link is already as wanted, or the file system has no hard links. The socket works in both cases.
  }
}
