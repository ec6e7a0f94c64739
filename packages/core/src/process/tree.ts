import { spawnSync } from 'node:child_process'
import { descendantsOf } from './proc-table.js'

/** The `detached` option that makes a child lead a process group. On Windows it would outlive its parent. */
export const ownGroup: boolean = process.platform !== 'win32'

/** Signals a process and its descendants. On Windows every signal is a hard kill. Returns whether any was there. */
export function signalTree(pid: number, signal: NodeJS.Signals | 0): boolean {
  if (!ownGroup) {
    if (signal === 0) return false
    return (
      spawnSync('taskkill', ['/pid', String(pid), '/T', '/F'], { stdio: 'ignore', windowsHide: true })
        .status === 0
    )
  }
  // Finding no group is the usual answer after an exit, and a stack trace is most of its cost.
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

/** The groups that programs such as `timeout` have made inside the session of `pid`. */
export function otherGroups(pid: number): number[] {
  if (process.platform !== 'linux') return []
  const rows = descendantsOf(pid, true).filter((row) => row.session === pid && row.group !== pid)
  return [...new Set(rows.map((row) => row.group))]
}

/** Whether anything is left of the group of a process that has exited. */
export function groupLives(pid: number): boolean {
  if (!signalTree(pid, 0)) return false
  // In a container nobody may reap a dead orphan, and a signal then finds its zombie. One scan can miss a
  // member that forks and exits during it.
  return hasDescendants(pid) || hasDescendants(pid)
}

/** Whether a process has others in its group. True where that cannot be told cheaply. */
export function hasDescendants(pid: number): boolean {
  return process.platform !== 'linux' || descendantsOf(pid, true).some((row) => row.group === pid)
}
