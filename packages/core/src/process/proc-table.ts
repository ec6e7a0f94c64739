import { systemClock } from '../support/timers.js'
import { type Kin, treeOf } from './family.js'
import { readSystemFile, readSystemFolder } from './system-files.js'

interface ProcessRow extends Kin {
  readonly group: number
  readonly isZombie: boolean
  /** It is a copy of its parent that has not started a program of its own. */
  readonly isCopy: boolean
  readonly firstSeen: number
}

const FORKED_WITHOUT_EXEC = 0x40
/** A scan waits this many times as long as the last listing took, so a crowded host costs no more CPU. */
const REST_FACTOR = 100
const SHORTEST_REST = 20
const LONGEST_REST = 250
/** After this long, a known id may have come round to another process. */
const IDS_WRAP = 10_000

// Not every kernel lists a process's children, so /proc is scanned; but a stranger is read only once.
let rows = new Map<string, ProcessRow>()
let scannedAt = Number.NEGATIVE_INFINITY
let rest = SHORTEST_REST
const trees = new Map<number, ProcessRow[]>()

function readRow(pid: number, firstSeen: number): ProcessRow | undefined {
  const stat = readSystemFile(`/proc/${pid}/stat`)
  // The program's name comes in brackets and may hold anything, so the fields start after the last one.
  const [state, parent, group, session, , , flags] = stat.slice(stat.lastIndexOf(')') + 2).split(' ', 7)
  if (flags === undefined) return undefined
  return {
    pid,
    parent: Number(parent),
    group: Number(group),
    session: Number(session),
    isZombie: state === 'Z' || state === 'X',
    isCopy: (Number(flags) & FORKED_WITHOUT_EXEC) !== 0,
    firstSeen,
  }
}

function scan(): void {
  const time = systemClock.now()
  const known = time - scannedAt < IDS_WRAP ? rows : undefined
  const names = readSystemFolder('/proc')
  rest = Math.min(Math.max((systemClock.now() - time) * REST_FACTOR, SHORTEST_REST), LONGEST_REST)
  rows = new Map()
  for (const name of names) {
    const row = known?.get(name) ?? (/^\d/.test(name) ? readRow(Number(name), time) : undefined)
    if (row !== undefined) rows.set(name, row)
  }
  scannedAt = time
  trees.clear()
}

/** The live descendants of a Linux process, as of a recent scan or, with `fresh`, of this moment. */
export function descendantsOf(root: number, fresh = false): readonly ProcessRow[] {
  if (fresh || systemClock.now() - scannedAt > rest) scan()
  let tree = trees.get(root)
  if (tree === undefined) {
    // Members are read again, as they may have died or left.
    const members = treeOf(root, [...rows.values()]).flatMap(
      ({ pid, firstSeen }) => readRow(pid, firstSeen) ?? [],
    )
    for (const row of members) rows.set(String(row.pid), row)
    tree = treeOf(root, members).filter((row) => !row.isZombie)
    trees.set(root, tree)
  }
  return tree
}
