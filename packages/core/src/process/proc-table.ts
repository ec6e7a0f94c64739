import { systemClock } from '../support/timers.js'
import { findDescendants, type ProcessIds } from './descendants.js'
import { readSystemFile, readSystemFolder } from './system-files.js'

interface ProcessRow extends ProcessIds {
  readonly group: number
  readonly isZombie: boolean
  /** The process has been forked and has not called exec, so it is still a copy of its parent. */
  readonly isBeforeExec: boolean
  readonly firstSeen: number
}

/** The kernel's PF_FORKNOEXEC, in the flags field of /proc/PID/stat. */
const FORKED_WITHOUT_EXEC = 0x40
/** Scans are this many times as far apart as listing /proc takes, so listing uses about 1% of a CPU. */
const SCAN_INTERVAL_FACTOR = 100
/** A steady tree's memory is sampled about this often, so more frequent scans would add little. */
const MIN_SCAN_INTERVAL = 20
/** A new child's memory is not counted until a scan finds the child, so even a slow host is scanned this often. */
const MAX_SCAN_INTERVAL = 250
/** If the last scan is this old, the kernel may have reused process ids since, so the cached rows are dropped. */
const MAX_CACHE_AGE = 10_000

// Not every kernel lists a process's children, so all of /proc is scanned. Rows are cached between scans, so a
// process outside the workers' trees is read only once.
let rows = new Map<string, ProcessRow>()
let scannedAt = Number.NEGATIVE_INFINITY
let scanInterval = MIN_SCAN_INTERVAL
const trees = new Map<number, ProcessRow[]>()

function readRow(pid: number, firstSeen: number): ProcessRow | undefined {
  const stat = readSystemFile(`/proc/${pid}/stat`)
  // The program's name comes in parentheses and may contain any character, so the fields start after the last ')'.
  const [state, parent, group, session, , , flags] = stat.slice(stat.lastIndexOf(')') + 2).split(' ', 7)
  if (flags === undefined) return undefined
  return {
    pid,
    parent: Number(parent),
    group: Number(group),
    session: Number(session),
    isZombie: state === 'Z' || state === 'X',
    isBeforeExec: (Number(flags) & FORKED_WITHOUT_EXEC) !== 0,
    firstSeen,
  }
}

function scan(): void {
  const time = systemClock.now()
  const known = time - scannedAt < MAX_CACHE_AGE ? rows : undefined
  const names = readSystemFolder('/proc')
  scanInterval = Math.min(
    Math.max((systemClock.now() - time) * SCAN_INTERVAL_FACTOR, MIN_SCAN_INTERVAL),
    MAX_SCAN_INTERVAL,
  )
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
  if (fresh || systemClock.now() - scannedAt > scanInterval) scan()
  let tree = trees.get(root)
  if (tree === undefined) {
    // A cached descendant may have exited or left the tree, so its row is read again.
    const members = findDescendants(root, [...rows.values()]).flatMap(
      ({ pid, firstSeen }) => readRow(pid, firstSeen) ?? [],
    )
    for (const row of members) rows.set(String(row.pid), row)
    tree = findDescendants(root, members).filter((row) => !row.isZombie)
    trees.set(root, tree)
  }
  return tree
}
