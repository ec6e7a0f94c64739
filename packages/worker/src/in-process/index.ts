export { startInProcessWorker } from './in-process-worker.js'
