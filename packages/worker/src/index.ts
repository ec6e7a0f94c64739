import { inProcessKey, type Worker, type WorkerGlobals, workerKey } from './api.js'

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

/** Workers made with `inProcess` share this module, so the worker is looked up at each use. */
function current(): Worker {
  const globals = globalThis as WorkerGlobals
  return globals[inProcessKey]?.getStore() ?? globals[workerKey] ?? outsidePool
}

/** The worker that this code runs in. Outside a pool its hooks never run and its messages go nowhere. */
export const worker: Worker = {
  get id() {
    return current().id
  },
  get slot() {
    return current().slot
  },
  get config() {
    return current().config
  },
  onStart: (hook) => current().onStart(hook),
  onStop: (hook) => current().onStop(hook),
  send: (message) => current().send(message),
  onMessage: (listener) => current().onMessage(listener),
  request: (message, options) => current().request(message, options),
  onRequest: (handler) => current().onRequest(handler),
  fatal: (error) => current().fatal(error),
}
