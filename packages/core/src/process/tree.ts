import { spawnSync } from 'node:child_process'
import { descendantsOf } from './proc-table.js'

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

/** The process groups that programs such as `timeout` have made inside the session of `pid`. */
export function otherGroups(pid: number): number[] {
  if (process.platform !== 'linux') return []
  const rows = descendantsOf(pid, true).filter((row) => row.session === pid && row.group !== pid)
  return [...new Set(rows.map((row) => row.group))]
}

/** Whether the group of a process that has exited still has a live member. */
export function isGroupAlive(pid: number): boolean {
  if (!signalTree(pid, 0)) return false
  // A container may have no init that reaps orphans, and a signal also finds zombies, so /proc has to confirm. A scan
  // can miss a member that forks and exits meanwhile, so an empty scan is repeated.
  return hasDescendants(pid) || hasDescendants(pid)
}

/** Whether the group of `pid` has other members. Only Linux can tell cheaply, so elsewhere the answer is true. */
export function hasDescendants(pid: number): boolean {
  return process.platform !== 'linux' || descendantsOf(pid, true).some((row) => row.group === pid)
}

/** The groups of the descendants that have left the group of `pid`, such as a browser that was started detached. */
export function descendantGroups(pid: number): number[] {
  if (process.platform !== 'linux') return []
  return [...new Set(descendantsOf(pid).map((row) => row.group))].filter((group) => group !== pid)
}
