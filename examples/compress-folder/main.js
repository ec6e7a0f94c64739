// Compresses and hashes every file in a folder on all cores, and shows the speed-up over one process.
import { relative, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { getSystemErrorMap } from 'node:util'
import { createPool } from '@pool/core'
import { fork } from '@pool/fork'
import { progressBar } from '../support/progress-bar.js'
import compress from './compress.js'
import { listFiles } from './list-files.js'

const [named, ...extra] = process.argv.slice(2)
if (extra.length > 0) quit('Name one folder. Put quotes around a name that has spaces.')
// npm runs scripts in the project's root, and leaves the place where it was called in INIT_CWD.
const folder = named
  ? resolve(process.env.INIT_CWD ?? '.', named)
  : fileURLToPath(new URL('../../node_modules/typescript/lib', import.meta.url))

const bar = progressBar('Pool       ')
let unreadable = 0
let files
try {
  files = listFiles(folder, reportUnreadable)
} catch (error) {
  quit(`Cannot open the folder ${folder}: ${reasonOf(error)}.`)
}
if (files.length === 0) quit(`There are no files to compress in ${folder}.`)
console.log(`Compressing ${count(files.length, 'file')} in ${folder} (nothing is written)\n`)

let began = performance.now()
const pool = createPool(fork(new URL('./compress.js', import.meta.url)))
const results = new Map()
for await (const { input, ok, value, error } of pool.settle(files, { onSettled: bar.update })) {
  if (ok) results.set(input, value)
  else reportUnreadable(input, error)
}
const poolTime = performance.now() - began
const workers = pool.stats().spawned
await pool.close()
bar.finish()
if (results.size === 0) quit('None of the files could be read.')

// The same work again without the pool, to compare the time and the results.
const soloBar = progressBar('One process')
let done = 0
let identical = 0
began = performance.now()
for (const [path, { sha256 }] of results) {
  const again = await compress(path).catch(() => undefined)
  if (again?.sha256 === sha256) identical++
  else soloBar.log(`${relative(folder, path)} changed between the two runs.`)
  soloBar.update({ done: ++done, total: results.size })
}
const soloTime = performance.now() - began
soloBar.finish()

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

function reportUnreadable(path, error) {
  bar.log(`Cannot read ${relative(folder, path)}: ${reasonOf(error)}.`)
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
