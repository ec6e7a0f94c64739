import type { Size } from '@pool/core'
import type { OutputMode } from '@pool/core/process'
import type { Env } from '../process/program.js'

/** A program and its arguments. No shell reads them. */
export type Command = readonly (string | number)[]

/** What a command reads. A function is called for each attempt, so its stream can be retried. */
export type Stdin = string | Uint8Array | StdinStream | (() => StdinStream)

/** A Node or web stream, or any async iterable of text or bytes. */
export type StdinStream = AsyncIterable<string | Uint8Array>

/** A command with settings of its own. */
export interface CommandSpec {
  /** With `creates`, a function gets the path to write to, and an array's stdout becomes the file. */
  command: Command | ((draft: string) => Command)
  /** The file that the command makes. It appears whole or not at all, and if it exists the command is skipped. */
  creates?: string | URL | undefined
  /** Without it, the command reads end of file at once. */
  stdin?: Stdin | undefined
  /**
   * Called as each attempt starts. The function that it returns gets the output in place of the result, so `maxBuffer`
   * does not apply. The result keeps only the end of stderr.
   */
  receive?: (() => OutputReceiver) | undefined
  /** Takes the place of the transport's `cwd`. */
  cwd?: string | URL | undefined
  /** Added to the transport's `env`. */
  env?: Env | undefined
}

export type StreamName = 'stdout' | 'stderr'

/** Gets each chunk that a command writes. If it throws, the command is killed and its task fails with that error. */
export type OutputReceiver = (stream: StreamName, chunk: Buffer) => void

export type Encoding = BufferEncoding | 'buffer'

/** Options of `spawn`. */
export interface SpawnOptions<Output extends Encoding = Encoding> {
  /** How stdout and stderr are decoded; `'buffer'` keeps the bytes. Default `'utf8'`. */
  encoding?: Output | undefined
  /** The most that is kept of stdout and of stderr, and the longest line of a `stream`. Default 100 MB. */
  maxBuffer?: Size | undefined
  /** The exit codes that mean success. Default `[0]`. */
  okExitCodes?: readonly number[] | undefined
  /** Fail a command that writes to stderr, whatever its exit code. */
  failOnStderr?: boolean | undefined
  /** The working directory. A relative path to the program starts from it. */
  cwd?: string | URL | undefined
  /** Added to the parent's environment. `undefined` removes a variable. */
  env?: Env | undefined
  /** Scheduling priority, from -20 to 19. */
  nice?: number | undefined
  /** Where output also goes while the command runs. Default `'ignore'`: only into the result. */
  output?: OutputMode | undefined
}

/** The result of a command that succeeded. */
export interface CommandResult<Output extends string | Buffer = string> {
  stdout: Output
  stderr: Output
  exitCode: number
  /** Milliseconds from its start to its exit. */
  duration: number
  /** The most resident bytes that its process tree was seen to hold; 0 if it was never sampled. */
  peakRss: number
  /** Whether the command did not run, because what it `creates` was there already. */
  skipped: boolean
}

/** `SpawnOptions`, checked and with the defaults filled in. */
export interface Settings extends SpawnOptions {
  readonly encoding: Encoding
  readonly maxBuffer: number
  readonly okExitCodes: readonly number[]
  readonly cwd: string | undefined
  readonly output: OutputMode
}
