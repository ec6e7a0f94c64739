import { setTimeout } from 'node:timers/promises'
import { FixedClusterPool } from 'poolifier'
import { workerPath } from './index.js'

export async function open({ workers, serialization, depth }) {
  const pool = new FixedClusterPool(workers, workerPath('poolifier.cjs'), {
    enableEvents: false,
    settings: { serialization },
    ...(Number.isFinite(depth) && { enableTasksQueue: true, tasksQueueOptions: { concurrency: depth } }),
  })
  // Tasks that are sent before this are lost.
  while (!pool.info.ready) await setTimeout(1)
  return { task: (name) => (input) => pool.execute(input, name), close: () => pool.destroy() }
}
