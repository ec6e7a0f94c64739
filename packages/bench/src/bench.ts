import { parseArgs } from 'node:util'
import { discoverSuites, type NamedSuite, select } from './harness/discover.js'
import { publish } from './harness/page.js'
import { runRounds } from './harness/rounds.js'
import { conditions, figuresTable, settingsTable } from './harness/table.js'
import { bestSetting, tune } from './harness/tuning.js'
import { runCommand, wholeNumber } from './support/command.js'

const USAGE = `Usage: bench [suite or row filters] [options]

  --rounds n    How often to measure each row
  --only a,b    Only these contenders, by the start of a name or by role: ours, peer, reference
  --write       Put the tables in docs/benchmarks.md and redraw docs/benchmarks.svg
  --tune        Try each peer's settings on each row and save the best in best-settings.json
  --list        Show the suites, their contenders and their rows`

function describe({ name, contenders, rows }: NamedSuite): string {
  const lines = rows.map(({ id, title }) => `  ${id.padEnd(20)} ${title}`)
  return [`${name}: ${contenders.map((each) => each.name).join(', ')}`, ...lines].join('\n')
}

await runCommand(async (signal) => {
  const { values: options, positionals: filters } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: 'string' },
      only: { type: 'string', multiple: true, default: [] },
      write: { type: 'boolean' },
      tune: { type: 'boolean' },
      list: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  })
  if (options.help) return console.log(USAGE)
  const askedRounds = wholeNumber('--rounds', options.rounds)
  const all = await discoverSuites()
  const only = options.only.flatMap((names) => names.split(','))
  const suites = select(all, filters, only)
  if (options.list) return console.log(suites.map(describe).join('\n\n'))

  const isWhole = ({ name, rows }: NamedSuite): boolean =>
    all.find((suite) => suite.name === name)?.rows.length === rows.length
  if (options.write && (options.tune || only.length > 0 || !suites.every(isWhole))) {
    throw new Error('--write replaces whole tables, so it cannot go with a row filter, --only or --tune.')
  }

  for (const suite of suites) {
    try {
      await suite.setUp?.()
      if (options.tune) {
        await tune(suite, askedRounds ?? 1, signal)
        continue
      }
      const rounds = askedRounds ?? suite.rounds ?? 3
      const results = await runRounds(suite, rounds, (row, each) => bestSetting(suite, row, each), signal)
      const text = `${figuresTable(suite, results)}\n\n${conditions(suite, rounds)}`
      console.log(`\n## ${suite.title}\n\n${text}\n`)
      if (!options.write) continue
      if (suite.rows.some((row) => suite.contenders.some((each) => results(row, each)?.failed))) {
        console.error(`The table of ${suite.name} was not written, because a measurement failed.`)
      } else {
        publish(suite, `${text}\n\n${settingsTable(suite, results)}`, all)
      }
    } finally {
      await suite.tearDown?.()
    }
  }
})
