import { existsSync, statSync } from 'node:fs'
import type { CommandSpec } from '@pool/spawn'
import { Spool } from './spool.js'
import type { Template } from './template.js'

/** One input, and what its command has printed. Only `input` is public, so an input that is given twice equals itself. */
export class Job {
  readonly input: string
  readonly #number: number
  readonly #output = { stdout: new Spool(), stderr: new Spool() }

  constructor(input: string, number: number) {
    this.input = input
    this.#number = number
  }

  get number(): number {
    return this.#number
  }

  get output(): { readonly stdout: Spool; readonly stderr: Spool } {
    return this.#output
  }

  /** The size of the file that the input names, if it names one. */
  weight(): number | undefined {
    try {
      const stats = statSync(this.input)
      return stats.isFile() ? stats.size : undefined
    } catch {
      return undefined
    }
  }

  spec(template: Template): CommandSpec {
    const { input, number, output } = this
    if (input.includes('\uFFFD') && !existsSync(input))
      throw new Error('The input is not UTF-8, and Node can pass only UTF-8 to a command.')
    return {
      command: template.hasOut
        ? (draft) => template.command(input, number, draft)
        : template.command(input, number),
      creates: template.creates(input, number),
      receive() {
        // Only the last attempt's output is printed.
        output.stdout.clear()
        output.stderr.clear()
        return (stream, chunk) => output[stream].add(chunk)
      },
    }
  }
}
