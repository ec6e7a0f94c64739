// Parsers for the values of options. Commander adds the option's name to what they throw.
import { InvalidArgumentError } from 'commander'
import ms, { type StringValue } from 'ms'

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text)
    throw new InvalidArgumentError(`Give a whole number of at least ${least}.`)
  }
}

/** Returns milliseconds. A bare number is seconds, as in GNU parallel and `timeout`. */
export function duration(text: string): number {
  const milliseconds = text === '' ? 0 : ms((/^[\d.]+$/.test(text) ? `${text}s` : text) as StringValue)
  if (milliseconds > 0) return milliseconds
  throw new InvalidArgumentError('Give a time such as 500ms, 30s, 5m or 2h.')
}

/** A bare number would be bytes, which nobody means. */
export function size(text: string): string {
  if (/^\d+(\.\d+)?\s*[kmgt]i?b?$/i.test(text)) return text
  throw new InvalidArgumentError('Give a size with a unit, such as 500MB or 2GB.')
}

export function variable(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? []
  if (name === undefined) throw new InvalidArgumentError('Give NAME=VALUE.')
  return { ...earlier, [name]: value }
}

export function inMegabytes(bytes: number): string {
  return `${Math.round(bytes / 2 ** 20)} MB`
}
