// A transport of your own: worker threads get the pool's scheduling, limits and timeouts.
import { createPool } from '@pool/core'
import { threads } from './threads.js'

const pool = createPool(threads(new URL('./tasks.js', import.meta.url)), { max: 2 })

const limits = [1_000, 10_000, 100_000]
const counts = await pool.map(limits)
for (const [index, limit] of limits.entries()) console.log(`${counts[index]} primes below ${limit}`)

// The transport knows nothing of timeouts: core cancels the task, and kills the thread when it does not end.
await pool.run(1e8, { timeout: 100 }).catch((error) => console.log(`${error.code}: ${error.message}`))
console.log(`${await pool.run(100)} primes below 100`)

await pool.close()
