import type { Size } from '../pool/options.js'

const UNITS = 'bkmgt'

/** The bytes in a size such as `'512MB'`; NaN if it is not a size. */
export function toBytes(size: Size): number {
  if (typeof size === 'number') return size
  const match = /^\s*(\d+(?:\.\d+)?)\s*(?:([kmgt])i?)?b?\s*$/i.exec(size)
  if (match === null) return Number.NaN
  return Math.floor(Number(match[1]) * 1024 ** UNITS.indexOf(match[2]?.toLowerCase() ?? 'b'))
}

export function inMegabytes(bytes: number): string {
  return `${Math.round(bytes / 2 ** 20)} MB`
}
