import Tinypool from 'tinypool'
import { workerPath } from './index.js'

export function open({ workers, serialization, depth }) {
  const pool = new Tinypool({
    filename: workerPath('work.cjs'),
    runtime: 'child_process',
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker: depth,
    serialization,
  })
  return { task: (name) => (input) => pool.run(input, { name }), close: () => pool.destroy() }
}
