// Every task first records its start in the log that the last argument names.
import { openSync, writeSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'

const log = openSync(process.argv.at(-1), 'a')

function begin(id) {
  writeSync(log, `${id.toString(16).padStart(7, '0')}\n`)
}

function spin(milliseconds) {
  const end = performance.now() + milliseconds
  while (performance.now() < end);
}

export default function perform({ id, kind, padding = '', size = 0, bytes }) {
  begin(id)
  const answer = bytes ?? `${id}:${padding}`.padEnd(size, 'x')
  if (kind === 'wait') return setTimeout(id % 10, answer)
  if (kind === 'busy') spin(id % 30)
  if (kind === 'hang') spin(20_000)
  if (kind === 'crash') process.exit(70)
  if (kind === 'throw') throw new Error(`thrown by ${id}`)
  return answer
}

export function* items({ id, count, largeFrom = count, size }, context) {
  begin(id)
  for (let index = 0; index < count; index++) {
    if (index >= largeFrom) context.progress(index)
    yield `${id}:${index}`.padEnd(index >= largeFrom ? size : 0, 'x')
  }
}
