import { readSystemFile, readSystemFolder } from '../system/read.js'

interface ProcessRow {
  readonly pid: number
  readonly parent: number
  readonly group: number
  readonly isZombie: boolean
}

function readRow(name: string): ProcessRow | undefined {
  const stat = readSystemFile(`/proc/${name}/stat`)
  // The program's name comes in brackets and may hold anything, so the fields start after the last one.
  const [state, parent, group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ', 3)
  if (group === undefined) return undefined
  return {
    pid: Number(name),
    parent: Number(parent),
    group: Number(group),
    isZombie: state === 'Z' || state === 'X',
  }
}

/** Linux's live processes. */
export function readProcessTable(): ProcessRow[] {
  return readSystemFolder('/proc')
    .filter((name) => /^\d/.test(name))
    .flatMap((name) => readRow(name) ?? [])
    .filter((row) => !row.isZombie)
}

export function groupMembers(group: number): number[] {
  return readProcessTable()
    .filter((row) => row.group === group)
    .map((row) => row.pid)
}
