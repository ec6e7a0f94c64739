import ms from 'ms'
import { inMegabytes } from '../values.js'
import { ask, type Status } from './control.js'
import type { ReleaseOptions } from './definition.js'

function countOf({ workers }: Status): string {
  return workers.length === 1 ? '1 worker' : `${workers.length} workers`
}

export async function reload(name: string | undefined, changes: ReleaseOptions): Promise<void> {
  console.log(`Reloaded ${countOf(await ask(name, { act: 'reload', changes }))}.`)
}

export async function scale(name: string | undefined, count: number): Promise<void> {
  console.log(`Running ${countOf(await ask(name, { act: 'scale', count }))}.`)
}

export async function stop(name: string | undefined): Promise<void> {
  await ask(name, { act: 'stop' })
  console.log('Stopped.')
}

export async function status(name: string | undefined, isJson: boolean): Promise<void> {
  const answer = await ask(name, { act: 'status' })
  if (isJson) return console.log(JSON.stringify(answer))
  const { default: Table } = await import('cli-table3')
  const head = ['slot', 'pid', 'state', 'memory', 'uptime']
  const table = new Table({ head, style: { head: [], border: [], compact: true } })
  for (const { slot, pid, state, rss, uptime } of answer.workers)
    table.push([slot, pid, state, inMegabytes(rss), ms(uptime)])
  console.log(`${answer.app} (pid ${answer.pid}): ${countOf(answer)}, ${answer.died} died\n${table}`)
}
