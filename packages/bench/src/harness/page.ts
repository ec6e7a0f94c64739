import { readFileSync, writeFileSync } from 'node:fs'
import { type ChartGroup, drawChart } from './chart.js'
import type { NamedSuite } from './discover.js'
import { ratiosInTable } from './table.js'

const pageFile = new URL('../../../../docs/benchmarks.md', import.meta.url)
const chartFile = new URL('benchmarks.svg', pageFile)

function sectionOf(page: string, name: string): string | undefined {
  return page.match(new RegExp(`<!-- bench:${name} -->[^]*?<!-- /bench:${name} -->`))?.[0]
}

/** Replaces what stands between a suite's markers, or adds a section at the end if it has none. */
export function withSection(page: string, suite: Pick<NamedSuite, 'name' | 'title'>, text: string): string {
  const section = `<!-- bench:${suite.name} -->\n${text.trim()}\n<!-- /bench:${suite.name} -->`
  const old = sectionOf(page, suite.name)
  if (old === undefined) return `${page.trimEnd()}\n\n## ${suite.title}\n\n${section}\n`
  return page.replace(old, () => section)
}

/** The chart is read from the page, so the two agree even when suites were measured at different times. */
export function chartGroups(page: string, suites: NamedSuite[]): ChartGroup[] {
  return suites
    .map((suite) => ({
      at: page.indexOf(`<!-- bench:${suite.name} -->`),
      title: suite.title,
      bars: suite.rows.flatMap((row) => {
        const ratios = row.chart ? ratiosInTable(sectionOf(page, suite.name) ?? '', row) : []
        return ratios.length > 0 ? [{ label: row.title, ratio: Math.max(...ratios) }] : []
      }),
    }))
    .filter(({ bars }) => bars.length > 0)
    .sort((a, b) => a.at - b.at)
}

/** Writes one suite's section of docs/benchmarks.md and redraws the chart of all of them. */
export function publish(suite: NamedSuite, text: string, suites: NamedSuite[]): void {
  const page = withSection(readFileSync(pageFile, 'utf8'), suite, text)
  writeFileSync(pageFile, page)
  writeFileSync(chartFile, drawChart(chartGroups(page, suites)))
}
