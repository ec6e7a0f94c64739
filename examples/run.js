// Runs an example by name, with its arguments. Without a name, lists them all.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const mainOf = (name) => new URL(`./${name}/main.js`, import.meta.url)
const summaryOf = (name) => readFileSync(mainOf(name), 'utf8').match(/^\/\/ (.*)/)?.[1] ?? ''

const names = readdirSync(new URL('.', import.meta.url)).filter((name) => existsSync(mainOf(name)))
const width = Math.max(...names.map((name) => name.length))
const list = names.map((name) => `  ${name.padEnd(width)}  ${summaryOf(name)}`).join('\n')

// A shell's completion of a folder gives `examples/NAME/`.
const wanted = process.argv[2]?.replace(/^(\.[\\/])?examples[\\/]|[\\/]$/g, '')

if (wanted === undefined || wanted === '--help' || wanted === '-h') {
  console.log(`Usage: node examples/run.js NAME [arguments]\n\n${list}`)
} else if (names.includes(wanted)) {
  // The example runs in this process, so signals and the exit code need no forwarding.
  process.argv.splice(1, 2, fileURLToPath(mainOf(wanted)))
  await import(mainOf(wanted))
} else {
  console.error(`There is no example named "${wanted}". There are:\n\n${list}`)
  process.exitCode = 1
}
