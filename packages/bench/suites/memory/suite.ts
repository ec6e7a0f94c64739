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
    { name: 'memoryLimit, max 8', role: 'ours' },
    // The highest fixed concurrency that keeps two large jobs within the budget.
    { name: 'execa, 2 at once', role: 'peer', packages: ['execa', 'p-limit'] },
    { name: 'execa, 8 at once', role: 'reference', packages: ['execa', 'p-limit'] },
  ],
  rows: [
    row('large', 'Ten jobs of 190 MB'),
    row('mixed', 'Jobs of 50 MB, every fourth 190 MB, a large one first'),
    row('small-first', 'Twelve jobs of 50 MB, then six of 190 MB'),
  ],
} satisfies Suite
