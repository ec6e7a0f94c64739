// Cleans a folder of WAV files with an external program, as many at once as a memory budget allows.
import { statSync } from 'node:fs'
import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { parseArgs } from 'node:util'
import { createPool, memoryLimit } from '@pool/core'
import { spawn } from '@pool/spawn'
import { progressBar } from '../support/progress-bar.js'
import { chooseProgram } from './programs.js'
import { writeSamples } from './samples.js'

const USAGE = 'Usage: main.js [folder] [--out folder] [--budget 500MB] [--program sox|ffmpeg|node]'

async function findRecordings(folder, out) {
  const names = await readdir(folder, { recursive: true })
  // macOS leaves a "._name.wav" of metadata beside each file on a memory card.
  const isRecording = (name) => /\.wav$/i.test(name) && !basename(name).startsWith('._')
  return names.filter((name) => isRecording(name) && !join(folder, name).startsWith(out + sep)).sort()
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      out: { type: 'string' },
      budget: { type: 'string', default: '500MB' },
      program: { type: 'string' },
    },
  })
  if (positionals.length > 1) throw new Error('Name one folder. The results go to --out.')
  const limits = [memoryLimit({ budget: values.budget })]
  const program = await chooseProgram(values.program)
  const fromHere = (path) => resolve(process.env.INIT_CWD ?? '.', path)
  const folder = positionals[0]
    ? fromHere(positionals[0])
    : await writeSamples(await mkdtemp(join(tmpdir(), 'audio-')))
  const out = values.out ? fromHere(values.out) : join(folder, 'cleaned')
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`There is no folder ${folder}.`)
  if (`${folder}${sep}`.startsWith(out + sep)) throw new Error('--out must not hold the recordings.')
  const names = await findRecordings(folder, out)
  if (names.length === 0) throw new Error(`There are no WAV files in ${folder}.`)

  const interrupt = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interrupt.abort())
  // A file gets its real name only when it is whole.
  await mkdir(out, { recursive: true })
  const drafts = await mkdtemp(join(out, '.drafts-'))
  const jobs = names.map((name, index) => ({ name, draft: join(drafts, `${index}.wav`) }))
  const pool = createPool(
    spawn(({ name, draft }) => program.command(join(folder, name), draft)),
    { limits },
  )

  console.log(`Cleaning ${names.length} files with ${program.name}, within ${values.budget}.`)
  const bar = progressBar('Cleaning')
  let cleaned = 0
  let largest = 0
  try {
    for await (const task of pool.settle(jobs, { signal: interrupt.signal, onSettled: bar.update })) {
      const { name, draft } = task.input
      if (!task.ok) {
        bar.log(`Failed: ${name}: ${task.error.stderr?.trim().split('\n').at(-1) || task.error.message}`)
        continue
      }
      await mkdir(dirname(join(out, name)), { recursive: true })
      await rename(draft, join(out, name))
      cleaned++
      largest = Math.max(largest, task.value.peakRss)
    }
  } catch (error) {
    if (!interrupt.signal.aborted) throw error
  } finally {
    bar.finish()
    await pool.close()
    await rm(drafts, { recursive: true })
  }
  console.log(
    `${interrupt.signal.aborted ? 'Interrupted. ' : ''}${cleaned} of ${names.length} files are in ${out}`,
  )
  if (largest > 0) console.log(`The largest job held ${Math.ceil(largest / 2 ** 20)} MB.`)
  // One of the samples is corrupt on purpose.
  if (interrupt.signal.aborted) process.exitCode = 130
  else if (cleaned < names.length && positionals[0]) process.exitCode = 1
}

await main().catch((error) => {
  console.error(`${error.message}\n${USAGE}`)
  process.exitCode = 2
})
