import { spawnSync } from 'node:child_process'
import { type Row, runScript, type Suite } from '../../src/suite.js'

const script = new URL('./measure.js', import.meta.url)

/** `kind` is how ours serves: with one of the two schedulings. */
function measurer(scenario: string, kind = 'round-robin', reloads = 0): Row['measure'] {
  return (contender) =>
    runScript(script, [scenario, contender, kind, reloads], { timeout: 30_000 + reloads * 6_000 })
}

const byDefault = ['@pool', 'node:cluster', 'pm2']
const rate = {
  unit: 'requests/s',
  better: 'higher',
  contenders: byDefault,
  extras: { busiest: { title: "the busier worker's share", unit: '%' } },
} satisfies Partial<Row>

export default {
  title: 'Servers',
  contenders: [
    { name: '@pool', role: 'ours' },
    { name: 'node:cluster', role: 'peer' },
    { name: 'pm2', role: 'peer', packages: ['pm2'] },
    { name: 'SCHED_NONE', role: 'reference' },
  ],
  rounds: 5,
  setUp(): void {
    if (spawnSync('wrk', ['--version']).error) throw new Error('The servers suite needs wrk on the PATH.')
  },
  rows: [
    {
      id: 'reloads',
      title: 'Failed in 20 reloads under POST load',
      unit: 'requests',
      better: 'lower',
      contenders: byDefault,
      extras: { sent: { title: 'sent', unit: 'requests' }, time: { title: 'one reload', unit: 'ms' } },
      maxRounds: 1,
      measure: measurer('reloads', 'round-robin', 20),
    },
    { ...rate, id: 'keep-alive', title: 'HTTP with keep-alive', measure: measurer('keepAlive') },
    { ...rate, id: 'connections', title: 'New HTTP connections', measure: measurer('newConnections') },
    {
      ...rate,
      id: 'shared',
      title: "New HTTP connections, scheduling 'shared'",
      contenders: [...byDefault, 'SCHED_NONE'],
      measure: measurer('newConnections', 'shared'),
    },
    {
      id: 'primary',
      title: "The primary's or daemon's memory",
      unit: 'MB',
      better: 'lower',
      contenders: byDefault,
      extras: { worker: { title: 'a worker', unit: 'MB' } },
      maxRounds: 3,
      measure: measurer('memory'),
    },
  ],
} satisfies Suite
