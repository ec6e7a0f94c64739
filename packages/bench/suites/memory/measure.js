import assert from 'node:assert/strict'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { Worker } from 'node:worker_threads'

const [row, name] = process.argv.slice(2)
const job = fileURLToPath(new URL('./job.cjs', import.meta.url))

const sizes = {
  large: Array(10).fill(190),
  mixed: Array.from({ length: 16 }, (_, index) => (index % 4 === 0 ? 190 : 50)),
  'small-first': [...Array(12).fill(50), ...Array(6).fill(190)],
}[row].map(String)

async function ours() {
  const [{ createPool, memoryLimit }, { spawn }] = await Promise.all([
    import('@pool/core'),
    import('@pool/spawn'),
  ])
  const limits = [memoryLimit({ budget: '500MB' })]
  return createPool(
    spawn((size) => [process.execPath, job, size]),
    { max: 8, globalLimit: false, limits },
  ).map
}

async function fixed(concurrency) {
  const [{ execa }, { default: pLimit }] = await Promise.all([import('execa'), import('p-limit')])
  return (inputs) => pLimit(concurrency).map(inputs, (size) => execa(process.execPath, [job, size]))
}

if (process.platform !== 'linux') console.log(JSON.stringify({ unable: 'needs /proc' }))
else {
  const map = await (name.startsWith('execa') ? fixed(Number(/\d/.exec(name)[0])) : ours())
  const gauge = new Worker(new URL('./gauge.js', import.meta.url))
  await once(gauge, 'online')
  const startedAt = performance.now()
  const results = await map(sizes)
  const value = (performance.now() - startedAt) / 1000
  assert.deepEqual(
    results.map(({ stdout }) => stdout.trim()),
    sizes,
  )
  gauge.postMessage('stop')
  const [extras] = await once(gauge, 'message')
  console.log(JSON.stringify({ value, extras }))
}
