import { StringDecoder } from 'node:string_decoder'

const CARRIAGE_RETURN = 13

/** Some Windows programs start their output with a byte order mark. */
export function withoutBom(text: string): string {
  return text.startsWith('\uFEFF') ? text.slice(1) : text
}

function withoutReturn(line: string): string {
  return line.charCodeAt(line.length - 1) === CARRIAGE_RETURN ? line.slice(0, -1) : line
}

/** Turns bytes, cut anywhere, into lines without their LF or CRLF. */
export class LineDecoder {
  /** Set once a line has passed the limit. No further lines are returned. */
  hasOverflowed = false
  readonly #decoder: StringDecoder
  readonly #maxLength: number
  #partial = ''
  #isAtStart = true

  /** `maxLength` is in characters. */
  constructor(encoding: BufferEncoding, maxLength: number) {
    this.#decoder = new StringDecoder(encoding)
    this.#maxLength = maxLength
  }

  /** The text since the last line end. */
  get unfinished(): string {
    return this.#partial
  }

  /** The lines that this chunk completes. */
  write(chunk: Buffer): string[] {
    return this.#split(this.#decoder.write(chunk))
  }

  /** The last line, if it had no line end. */
  end(): string[] {
    const lines = this.#split(this.#decoder.end())
    if (this.#partial !== '') lines.push(withoutReturn(this.#partial))
    this.#partial = ''
    return lines
  }

  // Only the new text is searched, so a huge line costs time in proportion to its length.
  #split(text: string): string[] {
    if (text === '' || this.hasOverflowed) return []
    const lines = (this.#isAtStart ? withoutBom(text) : text).split('\n')
    this.#isAtStart = false
    const mayOverflow = this.#partial.length + text.length > this.#maxLength
    const lengthAt = (line: string, index: number): number =>
      line.length + (index === 0 ? this.#partial.length : 0)
    const tooLong = mayOverflow
      ? lines.findIndex((line, index) => lengthAt(line, index) > this.#maxLength)
      : -1
    if (tooLong !== 0) lines[0] = this.#partial + lines[0]
    this.hasOverflowed = tooLong !== -1
    if (this.hasOverflowed) lines.splice(tooLong, lines.length, '')
    this.#partial = lines.pop() as string
    if (text.includes('\r')) return lines.map(withoutReturn)
    if (lines.length > 0) lines[0] = withoutReturn(lines[0] as string)
    return lines
  }
}
