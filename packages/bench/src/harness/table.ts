import { readFileSync } from 'node:fs'
import { availableParallelism, cpus, machine, totalmem, type } from 'node:os'
import type { Row, Suite } from '../suite.js'
import { extraOf, figureOf, formatFigure, ratioOf } from './figures.js'
import type { Cell, Results } from './rounds.js'

function markdown([heading = [], ...body]: string[][], align: string): string {
  const rule = heading.map((_, column) => (column === 0 ? '---' : align))
  return [heading, rule, ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

function textOf(figure: number | undefined, cell?: Cell): string {
  if (figure !== undefined) return formatFigure(figure)
  if (cell?.failed) return 'failed'
  return cell?.unable === undefined ? '' : `*${cell.unable}*`
}

function linesOf(suite: Suite, row: Row, results: Results): string[][] {
  const figuresOf = (role: string): number[] =>
    suite.contenders.flatMap((each) => (each.role === role ? (figureOf(results(row, each)) ?? []) : []))
  const ratios = figuresOf('ours').flatMap((ours) => ratioOf(row, ours, figuresOf('peer')) ?? [])
  const cells = suite.contenders.map((contender) => results(row, contender))
  return [
    [
      row.title,
      `${row.unit} ${row.better === 'higher' ? '↑' : '↓'}`,
      ...cells.map((cell) => textOf(figureOf(cell), cell)),
      ratios.map((ratio) => `**${ratio.toFixed(2)}×**`).join(', '),
    ],
    ...Object.entries(row.extras ?? {}).map(([key, { title, unit }]) => [
      `↳ ${title}`,
      unit,
      ...cells.map((cell) => textOf(extraOf(cell, row, key))),
      '',
    ]),
  ]
}

/** A suite's figures as a Markdown table. */
export function figuresTable(suite: Suite, results: Results): string {
  const heading = ['Work', 'Unit', ...suite.contenders.map(({ name }) => name), 'Ratio']
  return markdown([heading, ...suite.rows.flatMap((row) => linesOf(suite, row, results))], '---:')
}

/** The ratios that a table of `figuresTable` gives for a row: one for each of our contenders in it. */
export function ratiosInTable(table: string, row: Row): number[] {
  const line = table.split('\n').find((each) => each.startsWith(`| ${row.title} |`)) ?? ''
  return [...line.matchAll(/\*\*([\d.]+)×\*\*/g)].map(([, ratio]) => Number(ratio))
}

/** The setting that each contender ran each row with, folded away; nothing if none has a choice. */
export function settingsTable(suite: Suite, results: Results): string {
  const tuned = suite.contenders.filter(({ settings = [] }) => settings.length > 1)
  const lines = suite.rows
    .filter((row) => tuned.some((each) => results(row, each) !== undefined))
    .map((row) => [row.title, ...tuned.map((each) => results(row, each)?.setting ?? '')])
  if (lines.length === 0) return ''
  const table = markdown([['Work', ...tuned.map(({ name }) => name)], ...lines], '---')
  return `<details><summary>The setting used in each row</summary>\n\n${table}\n\n</details>`
}

function versionOf(name: string): string {
  const manifest = new URL(`../../node_modules/${name}/package.json`, import.meta.url)
  return `${name} ${JSON.parse(readFileSync(manifest, 'utf8')).version}`
}

/** The rounds, the machine and the peers' versions, as sentences. */
export function conditions(suite: Suite, rounds: number): string {
  const model = cpus()[0]?.model ?? 'unknown'
  const cores = `${availableParallelism()} cores${model === 'unknown' ? '' : ` (${model})`}`
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`
  const versions = [...new Set(suite.contenders.flatMap(({ packages = [] }) => packages))].map(versionOf)
  return [
    rounds === 1 ? 'One round.' : `Medians of ${rounds} rounds.`,
    `Node ${process.versions.node} on ${type()} ${machine()}, ${cores}, ${memory}.`,
    ...(versions.length > 0 ? [`Beside ${versions.join(', ')}.`] : []),
  ].join(' ')
}
