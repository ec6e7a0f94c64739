import workerpool from 'workerpool'
import { workerPath } from './index.js'

export function open({ workers, serialization }) {
  const pool = workerpool.pool(workerPath('workerpool.cjs'), {
    workerType: 'process',
    minWorkers: workers,
    maxWorkers: workers,
    forkOpts: { serialization },
  })
  return { pool, task: (name) => (input) => pool.exec(name, [input]), close: () => pool.terminate() }
}
