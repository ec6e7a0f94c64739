// Counts primes on two serving processes through Redis, one of which leaves half-way (starts redis-server unless given a URL).
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { bullmq } from '@pool/bullmq'
import { createPool } from '@pool/core'
import { hasRedisServer, startRedis } from '../support/redis-server.js'

const STEP = 100_000
const ranges = Array.from({ length: 50 }, (_, index) => ({ from: index * STEP, to: (index + 1) * STEP }))
const queue = 'pool-example-primes'

const [url] = process.argv.slice(2)
if (url === undefined && !hasRedisServer()) {
  console.error(
    'This example needs Redis. Install redis-server, or pass a URL such as redis://127.0.0.1:6379.',
  )
  process.exit(1)
}
const redis = url === undefined ? await startRedis() : undefined
const connection = url ?? redis.url
const machines = []

async function startMachine() {
  const script = fileURLToPath(new URL('./machine.js', import.meta.url))
  const child = spawn(process.execPath, [script, connection, queue], { stdio: ['ignore', 'pipe', 'inherit'] })
  const exited = once(child, 'exit')
  machines.push({ child, exited })
  child.stdout.pipe(process.stdout)
  await Promise.race([once(child.stdout, 'data'), exited])
}

async function countPrimes() {
  // With fork(…) in place of bullmq(…), the same calls would run on this machine alone.
  const pool = createPool(bullmq({ queue, connection }), { min: 1 })
  await pool.ready()
  await Promise.all([startMachine(), startMachine()])
  const counts = await pool.map(ranges, {
    onSettled({ done, total }) {
      if (done !== total / 2) return
      console.log(`Half done. Machine ${machines[0].child.pid} is leaving.`)
      machines[0].child.kill('SIGTERM')
    },
  })
  await pool.close()

  for (const { child } of machines) {
    console.log(
      `Machine ${child.pid} ran ${counts.filter(({ machine }) => machine === child.pid).length} tasks.`,
    )
  }
  const primes = counts.reduce((sum, count) => sum + count.primes, 0)
  console.log(`There are ${primes} primes below ${ranges.at(-1).to}.`)
}

// However this process ends, the machines and Redis go with it.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1))
process.once('exit', () => {
  for (const { child } of machines) child.kill('SIGKILL')
})
try {
  await countPrimes()
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
}
for (const { child } of machines) if (!child.killed) child.kill('SIGTERM')
await Promise.all(machines.map(({ exited }) => exited))
await redis?.stop()
