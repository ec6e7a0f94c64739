import { type Row, runScript, type Suite } from '../../src/suite.js'

const script = new URL('./measure.js', import.meta.url)
const OURS = '@pool/spawn'
const BARE = 'child_process'
const IN_NODE = [OURS, 'execa', 'tinyexec', BARE]

function row(id: string, title: string, unit: string, rest: Partial<Row> = {}): Row {
  return { id, title, unit, better: 'higher', measure: (name) => runScript(script, [id, name]), ...rest }
}

const ofCommands: Partial<Row> = {
  contenders: IN_NODE,
  extras: { busy: { title: 'event loop busy, per command', unit: 'µs' } },
  chart: true,
}

export default {
  title: 'Commands',
  contenders: [
    { name: OURS, role: 'ours' },
    { name: 'execa', role: 'peer', packages: ['execa', 'p-limit'] },
    { name: 'tinyexec', role: 'peer', packages: ['tinyexec', 'p-limit'] },
    { name: BARE, role: 'reference' },
    { name: 'xargs', role: 'reference' },
  ],
  rows: [
    row('short', 'Short commands', 'commands/s', { ...ofCommands, contenders: [...IN_NODE, 'xargs'] }),
    row('cold', 'The first 200 short commands, loading included', 'commands/s', {
      ...ofCommands,
      chart: false,
    }),
    row('large-parent', 'Short commands from a parent holding 1 GB', 'commands/s', ofCommands),
    row('output', 'Commands that print 4 MB', 'commands/s', { ...ofCommands, chart: false }),
    row('lines', 'Streaming the lines of a command', 'lines/s', { contenders: IN_NODE, chart: true }),
    row('rpc', 'Burst of JSON-RPC calls', 'calls/s', { contenders: [OURS, BARE] }),
    row('rpc-pipelined', 'The same, 64 at a time in each worker', 'calls/s', { contenders: [OURS, BARE] }),
  ],
} satisfies Suite
