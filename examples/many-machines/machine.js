// What each machine runs: node machine.js REDIS_URL QUEUE
import { serve } from '@pool/bullmq'
import { createPool } from '@pool/core'
import { fork } from '@pool/fork'

const [connection, queue] = process.argv.slice(2)

// The pool's own limits decide how much this machine takes. On SIGTERM it finishes its tasks and leaves.
const pool = createPool(fork(new URL('./tasks.js', import.meta.url)), { size: 1, closeOnSignal: true })
const server = serve(pool, { queue, connection })
await Promise.all([pool.ready(), server.ready()])
console.log(`Machine ${process.pid} is serving.`)
