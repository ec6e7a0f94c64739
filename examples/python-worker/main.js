// Keeps Python processes as workers, and calls them over JSON-RPC with progress, streaming, errors and cancelling.
import { fileURLToPath } from 'node:url'
import { createPool } from '@pool/core'
import { spawnWorker } from '@pool/spawn'

const python = process.platform === 'win32' ? 'python' : 'python3'
const worker = fileURLToPath(new URL('./worker.py', import.meta.url))
const pool = createPool(spawnWorker([python, worker], { waitForReady: true }))

const counts = await pool.map([10, 1_000, 100_000])
console.log(`Primes below 10, 1 000 and 100 000: ${counts.join(', ')}`)

const onProgress = (share) => console.log(`Progress: ${share * 100}%`)
console.log(`Primes below 200 000: ${await pool.run(200_000, { onProgress })}`)

for await (const factor of pool.task('factors').stream(2_027 * 91)) console.log(`Factor: ${factor}`)

await pool.run('ten').catch((error) => console.log(`Failed with ${error.data.type}: ${error.message}`))
await pool.run(10 ** 12, { timeout: 200 }).catch((error) => console.log(`Gave up: ${error.code}`))

await pool.close()
