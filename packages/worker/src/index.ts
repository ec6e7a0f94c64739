import { type Worker, workerKey } from './api.js'

export type { TaskContext, Worker } from './api.js'

function ignore(): void {}

const outsidePool: Worker = {
  id: 0,
  slot: 0,
  config: undefined,
  onStart: ignore,
  onStop: ignore,
  send: ignore,
  onMessage: () => ignore,
  request: () =>
    Promise.reject(new Error('worker.request has no parent to ask: this process is not in a pool.')),
  onRequest: ignore,
  fatal(error) {
    throw error
  },
}

/** The worker that this code runs in. Outside a pool its hooks never run and its messages go nowhere. */
export const worker: Worker = (globalThis as { [workerKey]?: Worker })[workerKey] ?? outsidePool
