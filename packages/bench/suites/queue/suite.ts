import { type Row, runScript, type Suite } from '../../src/suite.js'

const script = new URL('./measure.js', import.meta.url)

function row(work: string, title: string, machines: number, chart = false): Row {
  return {
    id: `${work}-${machines}`,
    title: `${title}, ${machines} serving process${machines === 1 ? '' : 'es'}`,
    unit: 'tasks/s',
    better: 'higher',
    chart,
    measure: (contender, setting) => runScript(script, [work, machines, contender, setting ?? '']),
  }
}

export default {
  title: 'Many machines',
  contenders: [
    { name: '@pool/bullmq', role: 'ours' },
    {
      name: 'BullMQ sandboxed',
      role: 'peer',
      packages: ['bullmq', 'ioredis'],
      // BullMQ forks a child for each unit of concurrency, and more children than cores can hide its round trips.
      settings: ['2 children', '4 children', '8 children', '16 children'],
    },
  ],
  rows: [
    row('tiny', 'Tiny tasks via Redis', 1),
    row('tiny', 'Tiny tasks via Redis', 2, true),
    row('tiny', 'Tiny tasks via Redis', 4),
    row('tiny', 'Tiny tasks via Redis', 16),
    row('serial', 'One at a time via Redis', 1),
    row('rows', '1 000-row objects via Redis', 1),
    row('rows', '1 000-row objects via Redis', 2, true),
    row('bytes', '1 MB Buffers via Redis', 1),
    row('bytes', '1 MB Buffers via Redis', 2),
    row('cpu', '10 ms of CPU via Redis', 2),
  ],
} satisfies Suite
