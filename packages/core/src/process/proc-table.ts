import { existsSync } from 'node:fs'
import { systemClock } from '../support/timers.js'
import { findDescendants, type ProcessIds } from './descendants.js'
import { readSystemFile, readSystemFolder } from './system-files.js'

interface ProcessRow extends ProcessIds {
  readonly group: number
  readonly isZombie: boolean
  /** The process has been forked and has not called exec, so it is still a copy of its parent. */
  readonly isBeforeExec: boolean
  /** Milliseconds of CPU, with those of the children that it has waited for. */
  readonly cpuTime: number
  /** The latest that it can have started, in milliseconds since the system's boot. */
  readonly startedBy: number
  readonly firstSeen: number
}

/** The kernel's PF_FORKNOEXEC, in the flags field of /proc/PID/stat. */
const FORKED_WITHOUT_EXEC = 0x40
/** /proc counts CPU time in hundredths of a second on every architecture that Node runs on. */
const TICK = 10
/** If the last listing is this old, the kernel may have reused process ids since, so the cached rows are dropped. */
const MAX_CACHE_AGE = 10_000

// Not every kernel lists a process's children, so the table holds every process. The kernel hands out ids in
// order and publishes the last one, so keeping the table current takes one read for each new process.
let rows = new Map<number, ProcessRow>()
let listedAt = Number.NEGATIVE_INFINITY
let listedUpTo = 0
let readUpTo = 0
/** An id is published a moment before its folder appears, so a missing id is tried once more. */
let missing: number[] = []
const trees = new Map<number, ProcessRow[]>()

/** Undefined if the id is a thread's, or nobody's. */
export function readRow(pid: number, firstSeen = 0): ProcessRow | undefined {
  const stat = readSystemFile(`/proc/${pid}/stat`)
  // The program's name comes in parentheses and may contain any character, so the fields start after the last ')'.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ', 36)
  const [state, parent, group, session, , , flags] = fields
  const exitSignal = fields[35]
  if (flags === undefined || exitSignal === '-1') return undefined
  return {
    pid,
    parent: Number(parent),
    group: Number(group),
    session: Number(session),
    isZombie: state === 'Z' || state === 'X',
    isBeforeExec: (Number(flags) & FORKED_WITHOUT_EXEC) !== 0,
    cpuTime: fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * TICK, 0),
    startedBy: (Number(fields[19]) + 1) * TICK,
    firstSeen,
  }
}

/** The milliseconds since the system's boot, rounded down to a tick. */
export function uptime(): number {
  return Number.parseFloat(readSystemFile('/proc/uptime')) * 1000
}

function add(pid: number, time: number): boolean {
  if (!existsSync(`/proc/${pid}`)) return false
  const row = readRow(pid, time)
  if (row !== undefined) rows.set(pid, row)
  trees.clear()
  return true
}

function list(time: number, lastId: number): void {
  const known = time - listedAt < MAX_CACHE_AGE && lastId >= readUpTo ? rows : undefined
  rows = new Map()
  for (const pid of readSystemFolder('/proc').map(Number).filter(Boolean)) {
    const row = (pid > readUpTo && pid <= lastId ? undefined : known?.get(pid)) ?? readRow(pid, time)
    if (row !== undefined) rows.set(pid, row)
  }
  listedAt = time
  listedUpTo = lastId
  missing = lastId > readUpTo && !rows.has(lastId) ? [lastId] : []
  trees.clear()
}

function update(mustList: boolean): void {
  const time = systemClock.now()
  // Sandboxes such as gVisor give 0 here.
  const lastId = Number(readSystemFile('/proc/loadavg').split(' ')[4] ?? 0)
  const isCheaperToList = lastId - listedUpTo > rows.size
  if (mustList || isCheaperToList || lastId === 0 || lastId < readUpTo || time - listedAt >= MAX_CACHE_AGE)
    list(time, lastId)
  else {
    for (const pid of missing.splice(0)) add(pid, time)
    for (let pid = readUpTo + 1; pid <= lastId; pid++) if (!add(pid, time)) missing.push(pid)
  }
  readUpTo = lastId
}

/** The live descendants of a Linux process. With `mustList`, they are found by listing all of /proc. */
export function descendantsOf(root: number, mustList = false): readonly ProcessRow[] {
  update(mustList)
  const members: ProcessRow[] = []
  // A known descendant may have exited or left the tree, so its row is read again.
  for (const { pid, firstSeen } of trees.get(root) ?? findDescendants(root, [...rows.values()])) {
    const row = readRow(pid, firstSeen)
    if (row === undefined) rows.delete(pid)
    else {
      rows.set(pid, row)
      members.push(row)
    }
  }
  const tree = findDescendants(root, members)
  trees.set(root, tree)
  return tree.filter((row) => !row.isZombie)
}
