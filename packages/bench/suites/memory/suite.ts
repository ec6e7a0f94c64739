import { type Row, runScript, type Suite } from '../../src/suite.js'

const script = new URL('./measure.js', import.meta.url)

function row(id: string, title: string): Row {
  return {
    id,
    title,
    unit: 's',
    better: 'lower',
    extras: {
      peak: { title: 'peak memory', unit: 'MB', combine: 'max' },
      atOnce: { title: 'most at once', unit: 'jobs', combine: 'max' },
    },
    measure: (name) => runScript(script, [id, name]),
  }
}

export default {
  title: 'A memory budget of 500 MB',
  contenders: [
    { name: 'memoryLimit', role: 'ours' },
    { name: 'memoryLimit with weight', role: 'reference' },
    { name: 'memoryLimit with perTask', role: 'reference' },
    { name: 'execa, fixed', role: 'peer', packages: ['execa', 'p-limit'] },
    { name: 'GNU parallel, fixed', role: 'peer' },
  ],
  rows: [
    row('small-first', 'Twelve jobs of 40 MB, then six of 180 MB'),
    row('rising', 'Jobs rising from 10 MB to 220 MB'),
    row('few-large', 'Forty jobs of 10 to 30 MB, three of them 220 MB'),
    row('all-190', 'Ten jobs of 190 MB'),
    row('all-110', '24 jobs of 110 MB'),
    row('all-20', '120 jobs of 20 MB'),
  ],
} satisfies Suite
