import { closeSync, ftruncateSync } from 'node:fs'
import { type Libc, loadLibc } from './start/libc.js'

const MFD_CLOEXEC = 1
const MFD_ALLOW_SEALING = 2
const F_ADD_SEALS = 1033
const F_SEAL_SHRINK = 2
const PROT_READ_WRITE = 3
const MAP_SHARED = 1
const MAP_FAILED = -1

/** The name of the file that is being opened. It is kept here, so that it is not collected during the call. */
let nameBuffer: Buffer | undefined

/**
 * A file of a fixed size that is kept in memory and has no path (Linux's `memfd_create`). It is mapped into this
 * process, which makes a large copy twice as fast as a system call does. Only pages that are used take memory.
 */
export class MemoryFile {
  readonly descriptor: number
  readonly #libc: Libc
  readonly #address: number
  #size: number

  /** `name` shows in /proc. Undefined where `posix_spawn` cannot be reached either, or if the system refuses. */
  static open(name: string, size: number): MemoryFile | undefined {
    const libc = loadLibc()
    let descriptor = -1
    try {
      if (libc === undefined) return undefined
      nameBuffer = Buffer.alloc(256).fill(name, 0, name.length)
      descriptor = libc.call('memfd_create', libc.addressOf(nameBuffer), MFD_CLOEXEC | MFD_ALLOW_SEALING)
      ftruncateSync(descriptor, size)
      // If another process could shrink the file, a copy would end this one with SIGBUS.
      const isSealed = libc.call('fcntl', descriptor, F_ADD_SEALS, F_SEAL_SHRINK) === 0
      const address = isSealed
        ? libc.pointer('mmap', 0, size, PROT_READ_WRITE, MAP_SHARED, descriptor, 0)
        : MAP_FAILED
      if (address !== MAP_FAILED) return new MemoryFile(libc, descriptor, address, size)
    } catch {
      // The C library is too old, or the process has no descriptor to spare.
    }
    if (descriptor >= 0) closeSync(descriptor)
    return undefined
  }

  private constructor(libc: Libc, descriptor: number, address: number, size: number) {
    this.descriptor = descriptor
    this.#libc = libc
    this.#address = address
    this.#size = size
  }

  /** Fills `target` from this position. */
  read(target: Uint8Array, position: number): void {
    this.#libc.copy(target, this.#addressOf(position, target.length), target.length)
  }

  write(source: Uint8Array, position: number): void {
    this.#libc.copy(this.#addressOf(position, source.length), source, source.length)
  }

  close(): void {
    if (this.#size === 0) return
    this.#libc.call('munmap', this.#address, this.#size)
    this.#size = 0
    closeSync(this.descriptor)
  }

  #addressOf(position: number, length: number): number {
    if (position >= 0 && position + length <= this.#size) return this.#address + position
    throw new RangeError('These bytes are outside the memory file.')
  }
}
