import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import type { Outcome, Row, Suite } from '../../src/suite.js'

const pool = fileURLToPath(new URL('../../../cli/dist/pool.js', import.meta.url))

/** Each runs a command for each line of stdin, two at a time. */
const PROGRAMS: Record<string, string> = {
  'pool run': '"$0" "$1" run -j 2',
  'GNU parallel': 'parallel --will-cite -j 2',
  xargs: 'xargs -P 2 -n 1',
}

function row(id: string, title: string, count: number, command: string, bytes: number): Row {
  async function measure(contender: string): Promise<Outcome> {
    const script = `yes 1000000 | head -n ${count} | ${PROGRAMS[contender]} ${command} | wc -c`
    const began = performance.now()
    const { stdout, stderr } = await promisify(execFile)('sh', ['-c', script, process.execPath, pool])
    const seconds = (performance.now() - began) / 1000
    if (stderr.includes('not found')) return { unable: 'not installed' }
    if (Number(stdout) !== count * bytes) throw new Error(`${contender} printed ${stdout} bytes. ${stderr}`)
    return { value: count / seconds }
  }
  return { id, title, unit: 'commands/s', better: 'higher', measure }
}

export default {
  title: 'The command line',
  contenders: [
    { name: 'pool run', role: 'ours' },
    { name: 'GNU parallel', role: 'peer' },
    { name: 'xargs', role: 'reference' },
  ],
  rows: [
    { ...row('short', '3 000 short commands from a shell', 3_000, '/bin/echo', 8), chart: true },
    row('few', '20 short commands from a shell', 20, '/bin/echo', 8),
    row('output', '200 commands that print 1 MB', 200, 'head /dev/zero -c', 1_000_000),
  ],
} satisfies Suite
