import { dirname } from 'node:path'
import { UsageError } from '../exit.js'

const OF_INPUT = /\{(?:|\.|\/|\/\/|\/\.|#)\}/
const ANY = new RegExp(`${OF_INPUT.source}|\\{out\\}`, 'g')
const FOLDER = process.platform === 'win32' ? /^.*[\\/]/s : /^.*\//s

const withoutFolder = (path: string): string => path.replace(FOLDER, '')
const withoutExtension = (path: string): string => path.replace(/\.[^\\/.]*$/, '')

/** One pass with a function, so that `{}` or `$&` in an input stays text. */
function fill(template: string, input: string, number: number, out: string): string {
  return template.replace(ANY, (name) => {
    if (name === '{.}') return withoutExtension(input)
    if (name === '{/}') return withoutFolder(input)
    if (name === '{//}') return dirname(input)
    if (name === '{/.}') return withoutExtension(withoutFolder(input))
    if (name === '{#}') return String(number)
    return name === '{out}' ? out : input
  })
}

/** A command and the file that it creates, with placeholders for an input. */
export class Template {
  /** Whether the command names its output file. If not, its stdout is the file. */
  readonly hasOut: boolean
  readonly #words: readonly string[]
  readonly #creates: string | undefined

  constructor(words: readonly string[], creates: string | undefined) {
    this.hasOut = words.some((word) => word.includes('{out}'))
    if (words.length === 0) throw new UsageError('Give a command before :::')
    if (this.hasOut && creates === undefined)
      throw new UsageError('{out} needs --creates, which names the file.')
    if (creates?.includes('{out}'))
      throw new UsageError('{out} belongs in the command, and not in --creates.')
    this.#words = words.some((word) => OF_INPUT.test(word)) ? words : [...words, '{}']
    this.#creates = creates
  }

  command(input: string, number: number, out = ''): string[] {
    return this.#words.map((word) => fill(word, input, number, out))
  }

  creates(input: string, number: number): string | undefined {
    return this.#creates === undefined ? undefined : fill(this.#creates, input, number, '')
  }
}

/** A word as a POSIX shell needs it. */
export function quote(word: string): string {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`
}
