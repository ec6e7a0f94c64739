import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { drawChart } from '../src/harness/chart.js'
import { discoverSuites, type NamedSuite, select } from '../src/harness/discover.js'
import { chartGroups, withSection } from '../src/harness/page.js'
import { runRounds } from '../src/harness/rounds.js'
import { figuresTable } from '../src/harness/table.js'
import type { Outcome, Row } from '../src/suite.js'

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}))
afterEach(() => {
  vi.restoreAllMocks()
  process.exitCode = undefined
})

/** A row that gives each contender its listed outcomes in turn, and notes who was measured. */
function scripted(id: string, script: Record<string, (number | Outcome)[]>, more: Partial<Row> = {}) {
  const calls: string[] = []
  async function measure(name: string) {
    calls.push(name)
    const next = script[name]?.shift()
    if (next === undefined) throw new Error('a wrong result')
    return typeof next === 'number' ? { value: next } : next
  }
  return {
    id,
    title: id,
    unit: 'u',
    better: 'higher' as const,
    contenders: Object.keys(script),
    measure,
    calls,
    ...more,
  }
}

const suiteOf = (...rows: Row[]): NamedSuite => ({
  name: 'demo',
  title: 'Demo',
  rows,
  contenders: [
    { name: 'us', role: 'ours' },
    { name: 'a', role: 'peer' },
    { name: 'b', role: 'peer' },
    { name: 'threads', role: 'reference' },
  ],
})

async function tableOf(suite: NamedSuite, rounds: number) {
  return figuresTable(suite, await runRounds(suite, rounds, () => undefined, new AbortController().signal))
}

const bodyOf = (table: string) => table.split('\n').slice(2)

test('rounds are interleaved, and medians are compared with the best peer, never the reference', async () => {
  const row = scripted('rate', { us: [60, 1, 90], a: [10, 10, 99], b: [20, 30, 5], threads: [500, 500, 500] })
  expect(bodyOf(await tableOf(suiteOf(row), 3))).toEqual(['| rate | u ↑ | 60 | 10 | 20 | 500 | **3.00×** |'])
  expect(row.calls.join(' ')).toBe('us a b threads a b threads us b threads us a')
})

test('lower can be better, and extra figures get lines of their own', async () => {
  const lossy = (value: number, lost: number) => ({ value, extras: { lost } })
  const row = scripted(
    'time',
    { us: [lossy(8, 0), lossy(8, 0)], a: [lossy(4, 2), lossy(4, 3)], b: [16, 16] },
    { better: 'lower', extras: { lost: { title: 'lost', unit: 'requests', combine: 'sum' } } },
  )
  expect(bodyOf(await tableOf(suiteOf(row), 2))).toEqual([
    '| time | u ↓ | 8 | 4 | 16 |  | **0.50×** |',
    '| ↳ lost | requests | 0 | 5 |  |  |  |',
  ])
})

test('a peer that is unable or fails in any round has no figure, and a failure fails the run', async () => {
  const row = scripted('maps', { us: [5, 5], a: [{ unable: 'loses data' }], b: [50] })
  expect(bodyOf(await tableOf(suiteOf(row), 2))).toEqual(['| maps | u ↑ | 5 | *loses data* | failed |  |  |'])
  expect(process.exitCode).toBe(1)
})

test('rows can share the measurements of their peers', async () => {
  const run = scripted('run', { us: [20], a: [10] })
  const map = scripted('map', { us: [40], a: [] }, { peersFrom: run })
  expect(bodyOf(await tableOf(suiteOf(run, map), 1))[1]).toBe('| map | u ↑ | 40 | 10 |  |  | **4.00×** |')
})

test('a section is added once, then replaced, and the chart follows the page', async () => {
  const suite = suiteOf(scripted('a < b', { us: [30, 5], a: [10, 10] }, { chart: true }))
  const first = withSection('# Page\n', suite, await tableOf(suite, 1))
  const second = withSection(`${first}\nCosts $& more.\n`, suite, await tableOf(suite, 1))
  expect(second).toMatch(
    /^# Page\n\n## Demo\n\n<!-- bench:demo -->\n[^×]+0\.50×[^×]+ -->\n\nCosts \$& more\.\n$/,
  )
  expect(drawChart(chartGroups(second, [suite]))).toMatch(/a &lt; b[\s\S]+class="behind"[\s\S]+>0\.50×</)
})

test('filters choose rows and contenders, and one that matches nothing is an error', async () => {
  const suites = await discoverSuites()
  const [tasks, ...others] = select(suites, ['tasks/burst-s'], ['ours', 'worker-f'])
  expect(others).toEqual([])
  expect(tasks?.rows.map(({ id }) => id)).toEqual(['burst-settle', 'burst-signal'])
  expect(tasks?.contenders.map(({ name }) => name)).toEqual(['@pool', 'worker-farm'])
  expect(() => select(suites, ['bursts'], [])).toThrow('No suite or row matches "bursts"')
  expect(() => select(suites, [], ['nobody'])).toThrow('No contender matches "nobody"')
})
