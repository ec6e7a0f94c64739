export type { QueueOptions } from './options.js'
export { type QueueServer, serve } from './serve/serve.js'
export { bullmq } from './submit/bullmq.js'
