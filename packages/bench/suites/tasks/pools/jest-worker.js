import { Worker } from 'jest-worker'
import { workerPath } from './index.js'

export function open({ workers, serialization }) {
  const farm = new Worker(workerPath('work.cjs'), { numWorkers: workers, forkOptions: { serialization } })
  return { task: (name) => farm[name], close: () => farm.end() }
}
