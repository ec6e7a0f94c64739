import { spawnSync } from 'node:child_process'
import { systemClock } from '../support/timers.js'
import { descendantsOf, readRow, uptime } from './proc-table.js'

/**
 * The `detached` option that makes a child lead a process group. False on Windows, where a detached child outlives
 * its parent.
 */
export const ownGroup: boolean = process.platform !== 'win32'

/**
 * Signals a process and its descendants. On Windows every signal is a hard kill. Returns whether any process was
 * found.
 */
export function signalTree(pid: number, signal: NodeJS.Signals | 0): boolean {
  if (!ownGroup) {
    if (signal === 0) return false
    return (
      spawnSync('taskkill', ['/pid', String(pid), '/T', '/F'], { stdio: 'ignore', windowsHide: true })
        .status === 0
    )
  }
  // After an exit, `kill` usually finds no group and throws. The stack trace is most of that cost, so none is taken.
  const { stackTraceLimit } = Error
  Reflect.set(Error, 'stackTraceLimit', 0)
  try {
    return process.kill(-pid, signal)
  } catch {
    return false
  } finally {
    Reflect.set(Error, 'stackTraceLimit', stackTraceLimit)
  }
}

/** The groups that the descendants of `pid` have made. Only Linux can tell cheaply, so elsewhere there are none. */
export function groupsBelow(pid: number, mustList: boolean): { group: number; isInSession: boolean }[] {
  if (process.platform !== 'linux') return []
  const rows = descendantsOf(pid, mustList).filter((row) => row.group !== pid)
  // If the child could not be detached, its descendants are in the session of this process.
  const ownSession = rows.length > 0 ? readRow(process.pid)?.session : undefined
  const sessions = new Map(
    rows.filter((row) => row.session !== ownSession).map((row) => [row.group, row.session]),
  )
  return Array.from(sessions, ([group, session]) => ({ group, isInSession: session === pid }))
}

/** Whether a process group has a live member. */
export function isGroupAlive(group: number): boolean {
  if (!signalTree(group, 0)) return false
  if (process.platform !== 'linux' || readRow(group)?.isZombie === false) return true
  // A container may have no init that reaps orphans, and a signal also finds zombies, so /proc has to confirm. A scan
  // can miss a member that forks and exits meanwhile, so an empty scan is repeated.
  const hasMember = (): boolean => descendantsOf(group, true).some((row) => row.group === group)
  return hasMember() || hasMember()
}

/** A descendant that does not belong to another: a child of the root, or an orphan in the root's session. */
export interface Branch {
  readonly pid: number
  readonly isOrphan: boolean
}

/** The branches that started at or after a `systemClock` time, or up to 20 ms before it, since /proc is no finer. */
export function branchesOf(root: number, since: number): Branch[] {
  if (process.platform !== 'linux') return []
  const rows = descendantsOf(root, true)
  const members = new Set(rows.map(({ pid }) => pid))
  const sinceBoot = uptime() - (systemClock.now() - since)
  return rows
    .filter((row) => !members.has(row.parent) && row.startedBy >= sinceBoot)
    .map(({ pid, parent }) => ({ pid, isOrphan: parent !== root }))
}
