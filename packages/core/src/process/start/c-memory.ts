import type { Libc } from './libc.js'

const POINTER = 8
/** UTF-8 takes at most this many bytes for one of a string's code units. */
const WIDEST_UNIT = 3

/** Memory that the C library reads and writes. Space is handed out from the start, and taken back all at once. */
export class CMemory {
  readonly #buffer: Buffer
  readonly #address: number
  #used = 0

  constructor(libc: Libc, size: number) {
    this.#buffer = Buffer.allocUnsafeSlow(size)
    this.#address = libc.addressOf(this.#buffer)
  }

  /** The most bytes that `strings` takes for these texts. */
  static sizeOf(texts: readonly string[]): number {
    return texts.reduce((size, text) => size + text.length * WIDEST_UNIT + 2 * POINTER, POINTER)
  }

  reset(): void {
    this.#used = 0
  }

  /** Returns the address of this many bytes. */
  take(size: number): number {
    const address = this.#address + this.#used
    this.#used += Math.ceil(size / POINTER) * POINTER
    if (this.#used > this.#buffer.length)
      throw new RangeError('The memory for a call to the C library is full.')
    return address
  }

  /** Returns the address of a copy of the text that ends in NUL. */
  string(text: string): number {
    const end = this.#used + this.#buffer.write(text, this.#used)
    this.#buffer[end] = 0
    return this.take(end + 1 - this.#used)
  }

  /** Returns the address of an array of strings that ends in a null pointer, such as `argv`. */
  strings(texts: readonly string[]): number {
    const array = this.take((texts.length + 1) * POINTER)
    for (let index = 0; index <= texts.length; index++) {
      const text = texts[index]
      const address = text === undefined ? 0 : this.string(text)
      this.#buffer.writeBigUInt64LE(BigInt(address), array - this.#address + index * POINTER)
    }
    return array
  }

  intAt(address: number): number {
    return this.#buffer.readInt32LE(address - this.#address)
  }

  pointerAt(address: number): number {
    return Number(this.#buffer.readBigUInt64LE(address - this.#address))
  }
}
