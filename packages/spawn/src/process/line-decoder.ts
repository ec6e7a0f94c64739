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
    const pieces = (this.#isAtStart ? withoutBom(text) : text).split('\n')
    this.#isAtStart = false
    const lines: string[] = []
    for (let index = 0; index < pieces.length; index++) {
      const piece = pieces[index] as string
      if (this.#partial.length + piece.length > this.#maxLength) {
        this.hasOverflowed = true
        this.#partial = ''
        break
      }
      this.#partial += piece
      if (index === pieces.length - 1) break
      lines.push(withoutReturn(this.#partial))
      this.#partial = ''
    }
    return lines
  }
}
