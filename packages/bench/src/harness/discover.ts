import { existsSync, readdirSync } from 'node:fs'
import type { Contender, Row, Suite } from '../suite.js'

/** A suite with the name of its file or folder. */
export interface NamedSuite extends Suite {
  name: string
}

const folder = new URL('../../suites/', import.meta.url)

/** Loads every `suites/NAME.ts` and `suites/NAME/suite.ts`. */
export async function discoverSuites(): Promise<NamedSuite[]> {
  const suites: NamedSuite[] = []
  for (const entry of readdirSync(folder)) {
    const file = new URL(entry.endsWith('.ts') ? entry : `${entry}/suite.ts`, folder)
    if (!existsSync(file)) continue
    const { default: suite }: { default: Suite } = await import(file.href)
    suites.push({ ...suite, name: entry.replace(/\.ts$/, '') })
  }
  return suites
}

/** The contenders that take part in a row. */
export function contendersOf(suite: Suite, row: Row): Contender[] {
  return suite.contenders.filter(({ name }) => row.contenders?.includes(name) ?? true)
}

/** A filter is the start of a row's id, or `suite/start`. */
function matchesRow(filter: string, suite: NamedSuite, row: Row): boolean {
  if (filter.includes('/')) return `${suite.name}/${row.id}`.startsWith(filter)
  return row.id.startsWith(filter)
}

function matchesContender(filter: string, { name, role }: Contender): boolean {
  return filter === role || name.startsWith(filter)
}

/** Narrows suites to the rows and contenders asked for. Throws on a filter that matches nothing. */
export function select(suites: NamedSuite[], asked: string[], only: string[]): NamedSuite[] {
  const filters = asked.map((filter) => (suites.some(({ name }) => name === filter) ? `${filter}/` : filter))
  for (const filter of filters) {
    if (!suites.some((suite) => suite.rows.some((row) => matchesRow(filter, suite, row)))) {
      throw new Error(`No suite or row matches "${filter}". --list shows them.`)
    }
  }
  for (const filter of only) {
    if (!suites.some((suite) => suite.contenders.some((each) => matchesContender(filter, each)))) {
      throw new Error(`No contender matches "${filter}". --list shows them.`)
    }
  }
  const selected = suites.flatMap((whole) => {
    const contenders = whole.contenders.filter(
      (each) => only.length === 0 || only.some((filter) => matchesContender(filter, each)),
    )
    const suite = { ...whole, contenders }
    const rows = suite.rows
      .filter((row) => filters.length === 0 || filters.some((filter) => matchesRow(filter, suite, row)))
      .filter((row) => contendersOf(suite, row).length > 0)
    return rows.length > 0 ? [{ ...suite, rows }] : []
  })
  if (selected.length === 0) throw new Error('None of those contenders takes part in those rows.')
  return selected
}
