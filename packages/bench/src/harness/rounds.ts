import type { Contender, Outcome, Row } from '../suite.js'
import { contendersOf, type NamedSuite } from './discover.js'

/** What one contender did in one row, over all rounds. */
export interface Cell {
  setting: string | undefined
  samples: Extract<Outcome, { value: number }>[]
  unable?: string
  failed?: boolean
}

/** Finds a cell of a finished run; there is none for a contender that takes no part in the row. */
export type Results = (row: Row, contender: Contender) => Cell | undefined

/** The row whose measurement stands for a contender in this one. */
export function measuredRow(row: Row, contender: Contender): Row {
  return contender.role === 'ours' ? row : (row.peersFrom ?? row)
}

/** Adds one measurement to a cell. A failure is printed and marked, so that the rest of the run goes on. */
export async function sample(row: Row, contender: Contender, cell: Cell): Promise<void> {
  const label = [row.id, contender.name, cell.setting].filter(Boolean).join(', ')
  try {
    const outcome = await row.measure(contender.name, cell.setting)
    if ('unable' in outcome) {
      if (contender.role === 'ours') throw new Error(outcome.unable)
      cell.unable = outcome.unable
    } else {
      if (!Number.isFinite(outcome.value)) throw new Error(`It gave ${JSON.stringify(outcome)}.`)
      cell.samples.push(outcome)
    }
    console.error(
      `  ${label}: ${'unable' in outcome ? outcome.unable : `${outcome.value.toFixed(2)} ${row.unit}`}`,
    )
  } catch (error) {
    cell.failed = true
    process.exitCode = 1
    console.error(`  ${label} FAILED: ${error instanceof Error ? error.message : error}`)
  }
}

/** Each round measures every row, and starts each with another contender, so that drift favours nobody. */
export async function runRounds(
  suite: NamedSuite,
  rounds: number,
  settingOf: (row: Row, contender: Contender) => string | undefined,
  signal: AbortSignal,
): Promise<Results> {
  const cells = new Map<string, Cell>()
  const keyOf = (row: Row, contender: Contender): string =>
    `${measuredRow(row, contender).id}/${contender.name}`

  for (let round = 0; round < rounds; round++) {
    console.error(`${suite.name}: round ${round + 1} of ${rounds}`)
    for (const shown of suite.rows.filter(({ maxRounds = rounds }) => round < maxRounds)) {
      const contenders = contendersOf(suite, shown)
      const first = round % contenders.length
      for (const contender of [...contenders.slice(first), ...contenders.slice(0, first)]) {
        signal.throwIfAborted()
        const row = measuredRow(shown, contender)
        const cell = cells.get(keyOf(row, contender)) ?? { setting: settingOf(row, contender), samples: [] }
        cells.set(keyOf(row, contender), cell)
        const isDue = cell.samples.length <= round && cell.unable === undefined && !cell.failed
        if (isDue) await sample(row, contender, cell)
      }
    }
  }
  return (row, contender) =>
    contendersOf(suite, row).includes(contender) ? cells.get(keyOf(row, contender)) : undefined
}
