import { execFile } from 'node:child_process'
import { systemClock } from '../support/timers.js'
import { type Kin, treeOf } from './family.js'

/** One process's resident bytes, and the most it has held where the system keeps that. */
export interface Weight {
  readonly pid: number
  readonly rss: number
  readonly highWater: number
}

interface ListedProcess extends Kin, Weight {
  readonly createdAt: number
}

// Each prints a line a process: id, parent, group, resident KB and, on Windows, peak KB and time of creation.
const PS = ['/bin/ps', '-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid=', '-o', 'rss=']
const POWERSHELL = [
  'powershell.exe',
  '-NoProfile',
  '-NonInteractive',
  '-Command',
  'Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object { ' +
    "($_.ProcessId, $_.ParentProcessId, -1, [long]($_.WorkingSetSize / 1KB), $_.PeakWorkingSetSize, $_.CreationDate.ToFileTimeUtc()) -join ' ' }",
]
/** The next listing waits this many times as long as the last one took. */
const REST_FACTOR = 4
const SHORTEST_REST = 100

let listed: readonly ListedProcess[] = []
let dueAt = Number.NEGATIVE_INFINITY

export function parseProcessList(text: string): ListedProcess[] {
  const rows = text.split('\n').flatMap((line) => {
    const [pid = 0, parent = 0, session = 0, rss, highWater = 0, createdAt = 0] = line
      .trim()
      .split(/\s+/)
      .map(Number)
    if (rss === undefined || Number.isNaN(pid + rss)) return []
    return { pid, parent, session, rss: rss * 1024, highWater: highWater * 1024, createdAt }
  })
  const created = new Map(rows.map((row) => [row.pid, row.createdAt]))
  // On Windows an orphan keeps the id of its dead parent, which a younger process may have been given.
  return rows.map((row) => ((created.get(row.parent) ?? 0) > row.createdAt ? { ...row, parent: -1 } : row))
}

function refresh(): void {
  const [file, ...args] = process.platform === 'win32' ? POWERSHELL : PS
  const startedAt = systemClock.now()
  const done = (error: unknown, text: string): void => {
    if (!error) listed = parseProcessList(text)
    dueAt = systemClock.now() + Math.max((systemClock.now() - startedAt) * REST_FACTOR, SHORTEST_REST)
  }
  dueAt = Number.POSITIVE_INFINITY
  try {
    execFile(file as string, args, { windowsHide: true, timeout: 10_000, maxBuffer: 2 ** 24 }, done)
  } catch (error) {
    done(error, '')
  }
}

/** A tree's weights on a system without /proc. They come from the last listing; the next runs meanwhile. */
export function listedWeights(root: number): Weight[] {
  if (systemClock.now() >= dueAt) refresh()
  return [...listed.filter((row) => row.pid === root), ...treeOf(root, listed)]
}
