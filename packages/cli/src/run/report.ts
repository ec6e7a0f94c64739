import type { Writable } from 'node:stream'
import { StringDecoder } from 'node:string_decoder'
import type { PoolError, Settled } from '@pool/core'
import type { CommandResult } from '@pool/spawn'
import type { Job } from './job.js'
import type { Progress } from './progress.js'
import { Spool } from './spool.js'
import { quote } from './template.js'

export type Outcome = Settled<Job, CommandResult>

const LINE_FEED = 10

/** Each write is awaited, so nothing piles up for a slow reader, and after `2>&1` the two streams do not mix. */
export async function print(target: Writable, chunks: Iterable<Buffer | string>): Promise<void> {
  for (const chunk of chunks)
    await new Promise<void>((resolve, reject) =>
      target.write(chunk, (error) => (error ? reject(error) : resolve())),
    )
}

/** The progress bar would be drawn over a last line that has no end. */
function* withLineEnd(chunks: Iterable<Buffer>): Generator<Buffer | string> {
  let last: number | undefined = LINE_FEED
  for (const chunk of chunks) {
    last = chunk.at(-1)
    yield chunk
  }
  if (last !== LINE_FEED) yield '\n'
}

/** The outputs may be too long for a string, so the line is made in pieces. */
function* asJson({ input: job, ok, value, error, attempts, duration }: Outcome): Generator<string> {
  const { code, message, exitCode = null, signal = null } = (value ?? error) as Partial<PoolError>
  const skipped = value?.skipped ?? false
  const facts = { input: job.input, number: job.number, ok, skipped, exitCode, signal, attempts, duration }
  let text = JSON.stringify(ok ? facts : { ...facts, error: { code, message } }).slice(0, -1)
  for (const name of ['stdout', 'stderr'] as const) {
    const decoder = new StringDecoder()
    text += `,"${name}":"`
    for (const chunk of job.output[name].take()) {
      yield text
      text = JSON.stringify(decoder.write(chunk)).slice(1, -1)
    }
    text += `${decoder.end()}"`
  }
  yield `${text}}\n`
}

/** Prints each command's output in one piece, and the failures at the end. */
export class Report {
  readonly #isJson: boolean
  readonly #progress: Progress | undefined
  readonly #failures = new Spool()
  #failed = 0
  #count = 0

  constructor(isJson: boolean, progress: Progress | undefined) {
    this.#isJson = isJson
    this.#progress = progress
  }

  get hasFailures(): boolean {
    return this.#failed > 0
  }

  async add(outcome: Outcome): Promise<void> {
    const { input, output } = outcome.input
    this.#count++
    if (!outcome.ok) {
      this.#failed++
      const cause = String((outcome.error as Error).message).replaceAll('\n', '\n    ')
      this.#failures.add(Buffer.from(`  ${quote(input)}: ${cause}\n`))
    }
    if (this.#isJson) await this.#print(process.stdout, asJson(outcome))
    for (const name of ['stdout', 'stderr'] as const) {
      if (output[name].isEmpty) continue
      const chunks = output[name].take()
      await this.#print(process[name], this.#progress && process[name].isTTY ? withLineEnd(chunks) : chunks)
    }
  }

  async listFailures(): Promise<void> {
    if (!this.hasFailures) return
    await print(process.stderr, [`pool: ${this.#failed} of ${this.#count} failed:\n`])
    await print(process.stderr, this.#failures.take())
  }

  #print(target: NodeJS.WriteStream, chunks: Iterable<Buffer | string>): Promise<void> {
    const write = (): Promise<void> => print(target, chunks)
    return target.isTTY && this.#progress ? this.#progress.whileHidden(write) : write()
  }
}
