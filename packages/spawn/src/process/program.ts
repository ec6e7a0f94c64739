import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { is, type Size, toBytes } from '@pool/core'

/** Variables to add to the parent's environment. `undefined` removes one. */
export type Env = Readonly<Record<string, string | undefined>>

/** What to start, and how. */
export interface Program {
  readonly command: readonly string[]
  readonly cwd: string | undefined
  readonly env: Env | undefined
  readonly nice: number | undefined
}

/** A little under the longest string that V8 can make. */
const MAX_STRING_LENGTH = 2 ** 29 - 2 ** 10

export const commandRule = is.rule(
  "an array of a program and its arguments, such as ['ls', '-l'], holding strings or numbers and no NUL",
  (value) =>
    Array.isArray(value) &&
    value.length > 0 &&
    value[0] !== '' &&
    Array.from(value).every((part) =>
      typeof part === 'string' ? !part.includes('\0') : Number.isFinite(part),
    ),
)

export const maxBufferRule = is.rule(
  `${is.size.expected}, and at most 512MB`,
  (value) => is.size.test(value) && toBytes(value as Size) <= 2 ** 29,
)

/** Hex and base64 take up to two characters for a byte. */
export function bufferLimit(maxBuffer: Size, encoding = 'utf8'): number {
  return Math.min(
    toBytes(maxBuffer),
    /^(hex|base64)/i.test(encoding) ? MAX_STRING_LENGTH / 2 : MAX_STRING_LENGTH,
  )
}

/** Makes a working directory absolute now, so that a later `process.chdir` does not change its meaning. */
export function absolute(cwd: string | URL | undefined): string | undefined {
  if (cwd === undefined) return undefined
  return cwd instanceof URL ? fileURLToPath(cwd) : resolve(cwd)
}

/** Formats a command for an error message: shortened, with quotes around arguments that have special characters. */
export function describe(command: readonly string[]): string {
  const text = command.map((part) => (/^[\w@%+=:,./-]+$/.test(part) ? part : JSON.stringify(part))).join(' ')
  return `\`${text.length > 200 ? `${text.slice(0, 200)}…` : text}\``
}
