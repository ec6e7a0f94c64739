import { openSync, writeSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'

const log = openSync(process.argv.at(-1), 'a')

export default async function run({ id, ms }, { attempt }) {
  writeSync(log, `${id.toString(16).padStart(7, '0')}\n`)
  if (ms > 0) await setTimeout(ms)
  return { id, attempt }
}
