// Runs five child scripts with arguments, as many at once as the first argument says, and shows their output live.
import { fileURLToPath } from 'node:url'
import { createPool } from '@pool/core'
import { spawn } from '@pool/spawn'

const max = Number(process.argv[2] ?? 2)
if (!Number.isInteger(max) || max < 1) {
  console.error('Usage: main.js [how many at once]')
  process.exit(2)
}

const script = fileURLToPath(new URL('./countdown.js', import.meta.url))
const rockets = ['Ariane', 'Falcon', 'Long March', 'Saturn', 'Soyuz']

const pool = createPool(
  spawn((rocket) => [process.execPath, script, rocket, 3], { output: 'events' }),
  // The scripts mostly wait, so more of them may run than there are CPUs.
  { max, globalLimit: false },
)
pool.on('output', ({ text }, worker) =>
  process.stdout.write(text.replace(/^(?=.)/gm, `[slot ${worker.slot}] `)),
)

const results = await pool.map(rockets)
await pool.close()
console.log(`Exit codes: ${results.map(({ exitCode }) => exitCode).join(' ')}`)
