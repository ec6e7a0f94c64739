import { createPool } from '@pool/core'
import { fork } from '@pool/fork'
import { workerPath } from './index.js'

export function open({ workers }) {
  // The global limit would hold eight workers to the number of cores.
  const pool = createPool(fork(workerPath('work.cjs')), { size: workers, globalLimit: workers <= 2 })
  return { pool, task: (name) => pool.task(name).run, close: () => pool.close() }
}
