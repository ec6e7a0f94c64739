import { PoolError } from '@pool/core'
import type { Message } from './messages.js'

/** A string, or else a number, in JSON. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.eE+-]*)/g
/** Integers of up to 15 digits are exact. This also matches inside a string, so it only says where to look. */
const MAY_HAVE_LONG_INTEGER = /[:,[]\s*-?\d{16,}\s*[,\]}]/

/**
 * A worker may write a large double in full, as its shortest digits and then zeros. Those digits read back the same,
 * so such a number is kept.
 */
function isRounded(number: string): boolean {
  if (!/^-?\d{16,}$/.test(number)) return false
  const [digits = ''] = Number(number).toExponential().replace('.', '').split('e')
  return digits.padEnd(number.length, '0') !== number
}

/** Parses a message, with the numbers that pass the test as strings. */
function parseQuoting(text: string, test: (number: string) => boolean): Message {
  return JSON.parse(text.replace(TOKEN, (token, number) => (number && test(number) ? `"${number}"` : token)))
}

/** The message's id as JSON. A response must repeat the id, and a number with over 15 digits does not survive parsing. */
export function idOf({ id }: Message, text: string): string {
  if (typeof id !== 'number' || Number.isSafeInteger(id)) return JSON.stringify(id)
  return parseQuoting(text, () => true).id as string
}

/** A response's `error`. Refusing it would hide the failure, so an integer that would be rounded becomes a string. */
export function exactError({ error }: Message, text: string): unknown {
  return MAY_HAVE_LONG_INTEGER.test(text) ? parseQuoting(text, isRounded).error : error
}

/** The error for a message in which parsing has rounded an integer; undefined if it has rounded none. */
export function roundingError(message: Message, text: string): PoolError | undefined {
  if (!MAY_HAVE_LONG_INTEGER.test(text)) return undefined
  let id = typeof message.id === 'number' ? idOf(message, text) : undefined
  for (const [, number] of text.matchAll(TOKEN)) {
    if (number === undefined || !isRounded(number)) continue
    // The id is repeated from its text, so it may be any number.
    if (number === id) id = undefined
    else {
      const what = `The worker sent the integer ${number.slice(0, 100)}, which JavaScript would read as ${Number(number)}.`
      return new PoolError('ERR_POOL_SERIALIZE', `${what} Send integers beyond 2^53 as strings.`)
    }
  }
  return undefined
}
