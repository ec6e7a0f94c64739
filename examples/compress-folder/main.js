// Compresses and hashes every file in a folder on all cores, and shows the speed-up over one process.
import { relative, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { getSystemErrorMap } from 'node:util'
import { createPool } from '@pool/core'
import { fork } from '@pool/fork'
import { SingleBar } from 'cli-progress'
import compress from './compress.js'
import { listFiles } from './list-files.js'

const [named, ...extra] = process.argv.slice(2)
if (extra.length > 0) quit('Name one folder. Put quotes around a name that has spaces.')
// npm runs scripts in the project's root, and leaves the place where it was called in INIT_CWD.
const folder = named
  ? resolve(process.env.INIT_CWD ?? '.', named)
  : fileURLToPath(new URL('../../node_modules/webpack/lib', import.meta.url))

// They are printed between the bars, which would overwrite them.
const notes = []
let unreadable = 0
let files
try {
  files = listFiles(folder, reportUnreadable)
} catch (error) {
  quit(`Cannot open the folder ${folder}: ${reasonOf(error)}.`)
}
printNotes()
if (files.length === 0) quit(`There are no files to compress in ${folder}.`)
console.log(`Compressing ${count(files.length, 'file')} in ${folder} (nothing is written)\n`)

const bar = startBar('Pool       ', files.length)
let began = performance.now()
const pool = createPool(fork(new URL('./compress.js', import.meta.url)))
const results = new Map()
for await (const { input, ok, value, error } of pool.settle(files)) {
  bar.increment()
  if (ok) results.set(input, value)
  else reportUnreadable(input, error)
}
const poolTime = performance.now() - began
const workers = pool.stats().spawned
await pool.close()
bar.stop()
printNotes()
if (results.size === 0) quit('None of the files could be read.')

// The same work again without the pool, to compare the time and the results.
const soloBar = startBar('One process', results.size)
let identical = 0
began = performance.now()
for (const [path, { sha256 }] of results) {
  const again = await compress(path).catch(() => undefined)
  if (again?.sha256 === sha256) identical++
  else notes.push(`${relative(folder, path)} changed between the two runs.`)
  soloBar.increment()
}
const soloTime = performance.now() - began
soloBar.stop()
printNotes()

const total = (field) => formatSize([...results.values()].reduce((sum, result) => sum + result[field], 0))
const seconds = (time) => `${(time / 1000).toFixed(2)} s`
console.log(`
Compressed:  ${count(results.size, 'file')}, ${total('size')} to ${total('compressed')}${unreadable > 0 ? `; ${unreadable} could not be read` : ''}
Checked:     ${identical} of ${results.size} hashes are the same in both runs
One process: ${seconds(soloTime)}
Pool:        ${seconds(poolTime)} with ${count(workers, 'worker')}, their start included
Speed-up:    ${(soloTime / poolTime).toFixed(2)}x`)
if (soloTime < 1000 && soloTime < poolTime)
  console.log('\nThat is too little work to pay for starting workers. Try a larger folder.')

function startBar(label, total) {
  const format = `${label} [{bar}] {value}/{total}`
  const bar = new SingleBar({ format, stream: process.stdout, noTTYOutput: true })
  bar.start(total, 0)
  return bar
}

function printNotes() {
  for (const note of notes.splice(0)) console.log(note)
}

function reportUnreadable(path, error) {
  notes.push(`Cannot read ${relative(folder, path)}: ${reasonOf(error)}.`)
  unreadable++
  process.exitCode = 1
}

function reasonOf(error) {
  return getSystemErrorMap().get(error.errno)?.[1] ?? error.message
}

function count(number, noun) {
  return `${number} ${noun}${number === 1 ? '' : 's'}`
}

function formatSize(bytes) {
  if (bytes < 1024) return count(bytes, 'byte')
  return bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(1)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`
}

function quit(message) {
  console.error(message)
  process.exit(1)
}
