import { Piscina } from 'piscina'
import { workerPath } from './index.js'

export function open({ workers, depth }) {
  const pool = new Piscina({
    filename: workerPath('work.cjs'),
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker: depth,
    recordTiming: false,
  })
  return { task: (name) => (input) => pool.run(input, { name }), close: () => pool.destroy() }
}
