import { promisify } from 'node:util'
import workerFarm from 'worker-farm'
import { workerPath } from './index.js'

export function open({ workers, serialization, depth }) {
  const options = {
    maxConcurrentWorkers: workers,
    maxConcurrentCallsPerWorker: depth,
    autoStart: true,
    workerOptions: { serialization },
  }
  const farm = workerFarm(options, workerPath('worker-farm.cjs'), ['double', 'echo', 'crunch', 'pid'])
  return { task: (name) => promisify(farm[name]), close: () => workerFarm.end(farm) }
}
