import { spawnSync } from 'node:child_process'
import { groupMembers } from './proc-table.js'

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

/** Whether anything is left of the group of a process that has exited. */
export function groupLives(pid: number): boolean {
  // In a container nobody may reap a dead orphan, and a signal then finds its zombie.
  return signalTree(pid, 0) && (process.platform !== 'linux' || groupMembers(pid).length > 0)
}

/** Whether a live process has others in its group. True where that cannot be told cheaply. */
export function hasDescendants(pid: number): boolean {
  return process.platform !== 'linux' || groupMembers(pid).some((member) => member !== pid)
}
