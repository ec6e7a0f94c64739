import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** With --keep-order a thousand outputs may wait, so each keeps only this much in memory. */
const MOST_IN_MEMORY = 64 * 1024
const READ_SIZE = 2 ** 20

/** Holds bytes until they can be printed: in memory while they are few, and then in a temporary file. */
export class Spool {
  #chunks: Buffer[] = []
  #file: number | undefined
  #size = 0

  get isEmpty(): boolean {
    return this.#size === 0
  }

  add(chunk: Buffer): void {
    this.#size += chunk.length
    this.#chunks.push(chunk)
    if (this.#size <= MOST_IN_MEMORY) return
    this.#file ??= openNameless()
    for (const each of this.#chunks.splice(0)) writeFileSync(this.#file, each)
  }

  /** Yields the bytes, and then forgets them. */
  *take(): Generator<Buffer> {
    try {
      for (let at = 0; this.#file !== undefined;) {
        const chunk = Buffer.allocUnsafe(READ_SIZE)
        const count = readSync(this.#file, chunk, 0, READ_SIZE, at)
        if (count === 0) break
        at += count
        yield chunk.subarray(0, count)
      }
      yield* this.#chunks
    } finally {
      this.clear()
    }
  }

  clear(): void {
    if (this.#file !== undefined) closeSync(this.#file)
    this.#file = undefined
    this.#chunks = []
    this.#size = 0
  }
}

/** The file has no name once it is open, so even SIGKILL leaves nothing behind. */
function openNameless(): number {
  const path = join(tmpdir(), `pool-output-${crypto.randomUUID()}`)
  const file = openSync(path, 'wx+', 0o600)
  unlinkSync(path)
  return file
}
