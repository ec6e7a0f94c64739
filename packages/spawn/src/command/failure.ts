import { PoolError } from '@pool/core'
import { describe } from '../process/program.js'
import type { Settings, StreamName } from './types.js'

/** The fields of a failed command's error. */
export interface CommandFacts {
  readonly command: readonly string[]
  readonly pid: number | undefined
  readonly exitCode: number | null
  readonly signal: string | null
  readonly stdout: string | Buffer
  readonly stderr: string | Buffer
  readonly duration: number
  readonly peakRss: number
}

const QUOTED_LINES = 12
const QUOTED_LENGTH = 2_000

function failureReason({ exitCode, signal, stderr }: CommandFacts, settings: Settings): string | undefined {
  if (signal === 'SIGKILL') return 'was killed by SIGKILL, which the system also sends when memory runs out'
  if (exitCode === null) return `was killed by ${signal}`
  if (!settings.okExitCodes.includes(exitCode)) return `exited with code ${exitCode}`
  return settings.failOnStderr && stderr.length > 0 ? 'wrote to stderr, and failOnStderr is set' : undefined
}

function lastLines(output: string | Buffer): string {
  return String(output.slice(-QUOTED_LENGTH)).trim().split(/\r?\n/).slice(-QUOTED_LINES).join('\n')
}

function isText(output: string | Buffer): boolean {
  return typeof output === 'string' && !/[\0\uFFFD]/.test(output.slice(-QUOTED_LENGTH))
}

/** The error for a command that has ended, unless it succeeded. */
export function commandFailure(facts: CommandFacts, settings: Settings): PoolError | undefined {
  const what = failureReason(facts, settings)
  if (what === undefined) return undefined
  const { stdout, stderr, signal } = facts
  // Compilers, linters and test runners give their reasons on stdout.
  const tail = lastLines(stderr) || (signal === null && isText(stdout) ? lastLines(stdout) : '')
  const message = `${describe(facts.command)} ${what}${tail === '' ? '.' : `:\n${tail}`}`
  return new PoolError('ERR_POOL_COMMAND_FAILED', message, facts)
}

export function outputError(facts: CommandFacts, what: string): PoolError {
  return new PoolError('ERR_POOL_COMMAND_FAILED', `${describe(facts.command)} ${what}.`, facts)
}

export function survivorsError(command: readonly string[], pid: number | undefined, what: string): PoolError {
  const message =
    `${describe(command)} ${what}. They held its output open and were killed, so the result lacks whatever they had ` +
    'yet to write. Have the command wait for them or redirect their output, or raise stopTimeout.'
  return new PoolError('ERR_POOL_TIMEOUT', message, { command, pid })
}

export function maxBufferError(
  facts: CommandFacts,
  stream: StreamName,
  asLines: boolean,
  limit: number,
): PoolError {
  const what = asLines
    ? `a line longer than maxBuffer (${limit}). Raise maxBuffer, or stream bytes with encoding: 'buffer'`
    : `more than maxBuffer (${limit} bytes) to ${stream}. Raise maxBuffer, or read it with pool.stream`
  return new PoolError('ERR_POOL_TOO_LARGE', `${describe(facts.command)} wrote ${what}.`, facts)
}
