// Cleans a folder of audio with sox, within a memory budget. Run it again to go on after Ctrl-C.
import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from 'node:fs'
import { join, relative, resolve, sep } from 'node:path'
import { createPool, memoryLimit } from '@pool/core'
import { spawn } from '@pool/spawn'
import { SingleBar } from 'cli-progress'

// Makes it mono, with no rumble, at full volume. The paths are absolute, so none looks like an option.
function sox(file, draft) {
  const [head, fd] = [Buffer.alloc(2 ** 16), openSync(file)]
  readSync(fd, head)
  closeSync(fd)
  // A recorder that was cut off leaves a length of 0 in the header, and sox would save no sound.
  const flags = /\.wav$/i.test(file) && head.includes('data\0\0\0\0') ? ['--ignore-length'] : []
  return ['sox', '-V1', '--no-glob', ...flags, file, draft, 'remix', '-', 'highpass', 80, 'norm', -1]
}

async function main([from, to, budget = '500MB', extra]) {
  if (!to || extra) throw new Error('Usage: main.js FOLDER OUTPUT_FOLDER [BUDGET, 500MB by default]')
  const [folder, out] = [from, to].map((path) => join(resolve(process.env.INIT_CWD ?? '.', path), sep))
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}`)
  if (folder.startsWith(out)) throw new Error('The output folder must not hold the input folder.')
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && /^(?!\._).*\.(wav|flac|mp3|ogg|aiff?)$/is.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => !file.startsWith(out))
  const outputOf = (file) => join(out, `${relative(folder, file)}.flac`) // a.wav and a.mp3 stay apart.
  const sizeOf = (file) => statSync(file, { throwIfNoEntry: false })?.size ?? 0
  const job = (file) => ({ creates: outputOf(file), command: (draft) => sox(file, draft) })
  const pool = createPool(spawn(job), { limits: [memoryLimit({ budget })], closeOnSignal: true })
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (process.exitCode = 130))
  // The bar counts the bytes still to do, so neither short nor skipped files skew the time left.
  const bar = new SingleBar({ format: '[{bar}] {percentage}%, {eta_formatted} left', etaBuffer: 1000 })
  const bytes = files.reduce((sum, file) => sum + (existsSync(outputOf(file)) ? 0 : sizeOf(file)), 0)
  bar.start(bytes, 0)
  const [count, failed] = [{ done: 0, skipped: 0 }, []]
  try {
    for await (const { input, ok, value, error } of pool.settle(files, { weight: sizeOf })) {
      if (['ERR_POOL_WORKER_START', 'ERR_POOL_CLOSED'].includes(error?.code)) throw error // Not a bad file.
      if (!ok) failed.push(`${relative(folder, input)}: ${error.stderr?.trim() || error.message}`)
      else count[value.skipped ? 'skipped' : 'done']++
      if (!value?.skipped) bar.increment(sizeOf(input))
    }
  } catch (error) {
    if (error.code !== 'ERR_POOL_CLOSED') throw error // That one means that a signal cut the batch short.
  } finally {
    bar.stop()
    await pool.close()
  }
  for (const line of failed) console.error(`Failed: ${line}`)
  console.log(`${count.done} cleaned, ${count.skipped} skipped, ${failed.length} failed of ${files.length}`)
  if (process.exitCode === 130) console.error('Stopped. Run the same command again to go on.')
  process.exitCode ??= failed.length > 0 ? 1 : 0
}

await main(process.argv.slice(2)).catch((error) => {
  console.error(error.message)
  process.exitCode = 2
})
