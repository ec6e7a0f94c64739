// Streams results from a task, shows another's progress, and cancels tasks in three ways.
import { createPool } from '@pool/core'
import { fork } from '@pool/fork'
import { SingleBar } from 'cli-progress'

const pool = createPool(fork(new URL('./primes.js', import.meta.url)), { size: 1 })
const countPrimes = pool.task('countPrimes')

// The generator has no end. Leaving the loop cancels it.
console.log('Twin primes above a million:')
let found = 0
for await (const pair of pool.task('twinPrimes').stream(1_000_000)) {
  console.log(`  ${pair.join(' and ')}`)
  if (++found === 3) break
}

const format = 'Counting [{bar}] {value}/{total}'
const bar = new SingleBar({ format, stream: process.stdout, noTTYOutput: true })
bar.start(2_000_000, 0)
const count = await countPrimes.run(2_000_000, { onProgress: ({ done }) => bar.update(done) })
bar.stop()
console.log(`There are ${count} primes below two million.`)

const controller = new AbortController()
const onProgress = ({ done }) => {
  if (done >= 200_000) controller.abort(new Error('the caller has seen enough'))
}
await countPrimes
  .run(1e9, { signal: controller.signal, onProgress })
  .catch((error) => console.log(`Aborted: ${error.message}`))

await countPrimes.run(1e9, { timeout: 100 }).catch((error) => console.log(`Timed out: ${error.code}`))

console.log(`The pool still works: there are ${await countPrimes.run(100)} primes below 100.`)
await pool.close()
