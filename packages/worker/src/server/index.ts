export { emptyBacklog } from './backlog.js'
export { runServerWorker } from './server-worker.js'
export type { ServerSetup } from './setup.js'
