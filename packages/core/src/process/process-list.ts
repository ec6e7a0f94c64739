import { execFile } from 'node:child_process'
import { systemClock } from '../support/timers.js'
import { findDescendants, type ProcessIds } from './descendants.js'

/** One process's resident bytes, and its peak resident bytes (0 if the system does not record a peak). */
export interface ProcessMemory {
  readonly pid: number
  readonly rss: number
  readonly highWater: number
}

interface ListedProcess extends ProcessIds, ProcessMemory {
  readonly createdAt: number
  readonly cpuTime: number
}

// Both commands print a line per process: id, parent, group and resident KB. `ps` adds the CPU time as minutes and
// seconds, and PowerShell adds peak KB and the creation time.
const PS = ['/bin/ps', '-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid=', '-o', 'rss=', '-o', 'time=']
const POWERSHELL = [
  'powershell.exe',
  '-NoProfile',
  '-NonInteractive',
  '-Command',
  'Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object { ' +
    "($_.ProcessId, $_.ParentProcessId, -1, [long]($_.WorkingSetSize / 1KB), $_.PeakWorkingSetSize, $_.CreationDate.ToFileTimeUtc()) -join ' ' }",
]
/** The pause after a listing is this many times the listing's duration, so listings run a fifth of the time. */
const PAUSE_FACTOR = 4
/** Each listing starts a process, so even quick listings run at most ten times a second. */
const MIN_PAUSE = 100

let listed: readonly ListedProcess[] = []
let listedAt = Number.NEGATIVE_INFINITY
let dueAt = Number.NEGATIVE_INFINITY

export function parseProcessList(text: string): ListedProcess[] {
  const rows = text.split('\n').flatMap((line) => {
    const [ids = '', time = ''] = line.split(/(?=\s\S+:\S+\s*$)/)
    const cpuTime = time.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0) * 1000 || 0
    const [pid = 0, parent = 0, session = 0, rss, highWater = 0, createdAt = 0] = ids
      .trim()
      .split(/\s+/)
      .map(Number)
    if (rss === undefined || Number.isNaN(pid + rss)) return []
    return { pid, parent, session, rss: rss * 1024, highWater: highWater * 1024, createdAt, cpuTime }
  })
  const created = new Map(rows.map((row) => [row.pid, row.createdAt]))
  // On Windows an orphan keeps its dead parent's id, and that id may be reused. A process that is younger than its
  // supposed child is therefore not the parent.
  return rows.map((row) => ((created.get(row.parent) ?? 0) > row.createdAt ? { ...row, parent: -1 } : row))
}

function refresh(): void {
  const [file, ...args] = process.platform === 'win32' ? POWERSHELL : PS
  const startedAt = systemClock.now()
  const done = (error: unknown, text: string): void => {
    if (!error) {
      listed = parseProcessList(text)
      listedAt = startedAt
    }
    dueAt = systemClock.now() + Math.max((systemClock.now() - startedAt) * PAUSE_FACTOR, MIN_PAUSE)
  }
  dueAt = Number.POSITIVE_INFINITY
  try {
    execFile(file as string, args, { windowsHide: true, timeout: 10_000, maxBuffer: 2 ** 24 }, done)
  } catch (error) {
    done(error, '')
  }
}

/**
 * The memory of each process in a tree, on a system without /proc. Listing is slow, so this returns the figures of
 * the last listing, and starts another in the background if one is due.
 */
export function listedTreeMemory(root: number, launchedAt = Number.NEGATIVE_INFINITY): ListedProcess[] {
  if (systemClock.now() >= dueAt) refresh()
  // In a listing that is older than the tree, the root's id may be a stranger's.
  if (listedAt < launchedAt) return []
  return [...listed.filter((row) => row.pid === root), ...findDescendants(root, listed)]
}
