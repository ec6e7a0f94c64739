export { runTaskWorker } from './task-worker.js'
