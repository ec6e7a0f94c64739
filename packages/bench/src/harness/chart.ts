/** The bars of one suite. */
export interface ChartGroup {
  title: string
  bars: { label: string; ratio: number }[]
}

const WIDTH = 840
const MARGIN = 24
const BARS_LEFT = 400
const BARS_WIDTH = 360
const TOP = 84
const LINE = 26
/** A longer bar is cut short, or it would flatten all the others. */
const LONGEST = 8

// The chart has a background of its own, because a page's theme need not be the one that the system reports.
const STYLE = `
  text { font: 13px -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif; fill: #1f2328 }
  .card { fill: #fff; stroke: #d1d9e0 } .grid { stroke: #e6eaef } .par { stroke: #1f2328; stroke-dasharray: 3 3 }
  .ahead { fill: #2f81f7 } .behind { fill: #d4822a } .quiet { fill: #59636e; font-size: 12px }
  .strong { font-weight: 600 } .title { font-size: 17px } .cut { stroke: #fff; stroke-width: 4 }
  @media (prefers-color-scheme: dark) {
    text { fill: #e6edf3 } .quiet { fill: #9198a1 } .card { fill: #0d1117; stroke: #3d444d }
    .grid { stroke: #262c36 } .par { stroke: #e6edf3 } .cut { stroke: #0d1117 }
  }`

function text(x: number, y: number, content: string, classes = '', anchor = 'start'): string {
  const escaped = content.replaceAll('`', '').replaceAll('&', '&amp;').replaceAll('<', '&lt;')
  return `<text x="${x}" y="${y}" class="${classes}" text-anchor="${anchor}">${escaped}</text>`
}

/** Draws each ratio as a bar, against a line where the fastest peer stands. */
export function drawChart(groups: ChartGroup[]): string {
  const ratios = groups.flatMap(({ bars }) => bars.map(({ ratio }) => ratio))
  const scale = Math.min(Math.ceil(Math.max(2, ...ratios)), LONGEST)
  const xOf = (ratio: number): number => Math.round(BARS_LEFT + (Math.min(ratio, scale) / scale) * BARS_WIDTH)

  const bars: string[] = []
  const values: string[] = []
  let y = TOP
  for (const group of groups) {
    bars.push(text(MARGIN, y + 17, group.title, 'strong'))
    y += LINE
    for (const { label, ratio } of group.bars) {
      const end = xOf(ratio)
      const shape = `x="${BARS_LEFT}" y="${y + 4}" width="${end - BARS_LEFT}" height="17" rx="2"`
      bars.push(
        text(MARGIN + 12, y + 17, label),
        `<rect ${shape} class="${ratio < 1 ? 'behind' : 'ahead'}"/>`,
      )
      if (ratio > scale) bars.push(`<path d="M${end - 20} ${y + 23}l8 -21" class="cut"/>`)
      values.push(text(Math.max(end, xOf(1)) + 6, y + 17, `${ratio.toFixed(ratio < 2 ? 2 : 1)}×`, 'strong'))
      y += LINE
    }
  }

  const rule = (ratio: number, kind: string): string =>
    `<path d="M${xOf(ratio)} ${TOP + 8}V${y + 4}" class="${kind}"/>`
  const ticks = Array.from({ length: scale + 1 }, (_, tick) => tick)
  const height = y + MARGIN
  return `${[
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">`,
    '<title>@pool against the fastest process peer</title>',
    `<style>${STYLE}\n</style>`,
    `<rect x="0.5" y="0.5" width="${WIDTH - 1}" height="${height - 1}" rx="8" class="card"/>`,
    text(MARGIN, 36, '@pool against the fastest process peer', 'strong title'),
    text(MARGIN, 56, 'Longer is better. The dashed line is the best peer in each row.', 'quiet'),
    ...ticks.flatMap((tick) => [rule(tick, 'grid'), text(xOf(tick), TOP, `${tick}×`, 'quiet', 'middle')]),
    ...bars,
    rule(1, 'par'),
    ...values,
    '</svg>',
  ].join('\n')}\n`
}
