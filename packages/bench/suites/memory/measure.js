import assert from 'node:assert/strict'
import { execFile, execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { Worker } from 'node:worker_threads'

const [row, name] = process.argv.slice(2)
const BUDGET = 500
const MOST = 8
const job = fileURLToPath(new URL('./job.py', import.meta.url))
const list = (length, sizeAt) => Array.from({ length }, (_, index) => sizeAt(index))

const sizes = {
  'small-first': list(18, (index) => (index < 12 ? 40 : 180)),
  rising: list(22, (index) => 10 * (index + 1)),
  'few-large': list(40, (index) => (index % 13 === 5 ? 220 : 10 + ((index * 7) % 21))),
  'all-190': list(10, () => 190),
  'all-110': list(24, () => 110),
  'all-20': list(120, () => 20),
}[row]
// The highest fixed concurrency at which the largest jobs fit the budget together.
const safe = Math.min(Math.floor(BUDGET / Math.max(...sizes)), MOST)

async function ours(command) {
  const [{ createPool, memoryLimit }, { spawn }] = await Promise.all([
    import('@pool/core'),
    import('@pool/spawn'),
  ])
  const perTask = name.endsWith('perTask') ? `${Math.max(...sizes) + 1}MB` : undefined
  const limits = [memoryLimit({ budget: `${BUDGET}MB`, perTask })]
  const pool = createPool(
    spawn((size) => [...command, size]),
    { max: MOST, globalLimit: false, limits },
  )
  const options = name.endsWith('weight') ? { weight: (size) => size } : {}
  return async () => (await pool.map(sizes, options)).map(({ stdout }) => stdout)
}

async function fixed([program, ...args]) {
  const [{ execa }, { default: pLimit }] = await Promise.all([import('execa'), import('p-limit')])
  return () => pLimit(safe).map(sizes, async (size) => (await execa(program, [...args, size])).stdout)
}

function parallel(command) {
  const args = ['--will-cite', '--keep-order', '--quote', '-j', safe, ...command, ':::', ...sizes]
  return async () => (await promisify(execFile)('parallel', args)).stdout.trim().split('\n')
}

if (process.platform !== 'linux') console.log(JSON.stringify({ unable: 'needs /proc' }))
else {
  const python = String(execFileSync('python3', ['-c', 'import sys; print(sys.executable)'])).trim()
  const contender = name.startsWith('memoryLimit') ? ours : name.startsWith('execa') ? fixed : parallel
  const run = await contender([python, '-S', job])
  const gauge = new Worker(new URL('./gauge.js', import.meta.url), { workerData: job })
  await once(gauge, 'message')
  const startedAt = performance.now()
  const outputs = await run()
  const value = (performance.now() - startedAt) / 1000
  assert.deepEqual(outputs.map(Number), sizes)
  gauge.postMessage('stop')
  const [extras] = await once(gauge, 'message')
  console.log(JSON.stringify({ value, extras }))
}
