import { readFileSync, writeFileSync } from 'node:fs'
import type { Contender, Row } from '../suite.js'
import { contendersOf, type NamedSuite } from './discover.js'
import { figureOf } from './figures.js'
import { type Cell, measuredRow, sample } from './rounds.js'

/** The best setting found, by `suite/row` and then by contender. */
type BestSettings = Record<string, Record<string, string>>

const file = new URL('../../best-settings.json', import.meta.url)
const best: BestSettings = JSON.parse(readFileSync(file, 'utf8'))

/** The setting that a contender runs a row with. */
export function bestSetting(suite: NamedSuite, row: Row, { name, settings }: Contender): string | undefined {
  const tuned = best[`${suite.name}/${row.id}`]?.[name]
  return settings?.find((setting) => setting === tuned) ?? settings?.[0]
}

/** Tries every setting of every contender on every row, and saves the best of those that give right results. */
export async function tune(suite: NamedSuite, rounds: number, signal: AbortSignal): Promise<void> {
  for (const shown of suite.rows) {
    for (const contender of contendersOf(suite, shown)) {
      const row = measuredRow(shown, contender)
      const { name, settings = [] } = contender
      if (settings.length < 2 || (row !== shown && suite.rows.includes(row))) continue
      let cells: Cell[] = settings.map((setting) => ({ setting, samples: [] }))
      for (let round = 0; round < rounds; round++) {
        for (const cell of cells) {
          signal.throwIfAborted()
          await sample(row, contender, cell)
        }
        cells = cells.filter((cell) => figureOf(cell) !== undefined)
      }
      const score = (cell: Cell): number => (figureOf(cell) ?? 0) * (row.better === 'higher' ? 1 : -1)
      const winner = cells.sort((a, b) => score(b) - score(a))[0]?.setting
      if (winner === undefined) continue
      const key = `${suite.name}/${row.id}`
      best[key] = { ...best[key], [name]: winner }
      writeFileSync(file, `${JSON.stringify(best, null, 2)}\n`)
    }
  }
}
