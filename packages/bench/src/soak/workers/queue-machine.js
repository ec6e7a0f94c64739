// A serving process. It closes when its parent disconnects.
import { serve } from '@pool/bullmq'
import { createPool } from '@pool/core'
import { fork } from '@pool/fork'

const [options, log] = process.argv.slice(2)
// The log's path on the command line is how a leaked process is found.
const pool = createPool(fork(new URL('./queue-tasks.js', import.meta.url), { args: [log] }), {
  size: 1,
  concurrency: 8,
})
const server = serve(pool, JSON.parse(options))
pool.on('error', (error) => process.connected && process.send({ error: error.stack }))
process.once('disconnect', () => {
  setTimeout(() => process.exit(1), 10_000).unref()
  pool.close()
})
await Promise.all([pool.ready(), server.ready()])
process.send({})
