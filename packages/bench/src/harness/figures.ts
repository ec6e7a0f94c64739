import type { Row } from '../suite.js'
import type { Cell } from './rounds.js'

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2
}

const combiners = {
  median,
  max: (values: number[]): number => Math.max(...values),
  sum: (values: number[]): number => values.reduce((sum, value) => sum + value, 0),
}

function samplesOf(cell: Cell | undefined): Cell['samples'] {
  return cell === undefined || cell.failed || cell.unable !== undefined ? [] : cell.samples
}

/** A cell's main figure: the median of its rounds, unless any of them went wrong. */
export function figureOf(cell: Cell | undefined): number | undefined {
  const values = samplesOf(cell).map(({ value }) => value)
  return values.length > 0 ? median(values) : undefined
}

/** One of a cell's extra figures. */
export function extraOf(cell: Cell | undefined, row: Row, key: string): number | undefined {
  const values = samplesOf(cell).flatMap(({ extras }) => extras?.[key] ?? [])
  return values.length > 0 ? combiners[row.extras?.[key]?.combine ?? 'median'](values) : undefined
}

/** How many times better a figure is than the best of the peers'. A figure of zero has no ratio. */
export function ratioOf(row: Row, ours: number, peers: number[]): number | undefined {
  const ratio = row.better === 'higher' ? ours / Math.max(...peers) : Math.min(...peers) / ours
  return peers.length > 0 && Number.isFinite(ratio) ? ratio : undefined
}

const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 })

/** Three significant digits, with thousands set apart by a space that does not break. */
export function formatFigure(value: number): string {
  return threeDigits.format(value).replaceAll(',', '\u00a0')
}
