import { writeFileSync } from 'node:fs'
import { getPriority, setPriority } from 'node:os'
import { systemClock, type Timer } from '../support/timers.js'
import { readSystemFile } from './system-files.js'

/** Without privileges, Linux allows one change of a session's priority in this time, in the whole system. */
const AUTOGROUP_RETRY_DELAY = 100

/** The nice values that are still to be set on children's sessions, by process id, oldest first. */
const pending = new Map<number, number>()
let retry: Timer | undefined

// Linux may share the CPU out between sessions first ("autogroups"). A child leads a session of its own, so the
// child's nice value has no effect on other sessions unless the session gets that value too.
function setSessionPriorities(): void {
  retry = undefined
  for (const [pid, nice] of pending) {
    const file = `/proc/${pid}/autogroup`
    try {
      // A child that was not detached is in the user's session, whose priority must stay as it is.
      if (readSystemFile(file) !== readSystemFile('/proc/self/autogroup')) writeFileSync(file, String(nice))
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EAGAIN') {
        retry = systemClock.after(AUTOGROUP_RETRY_DELAY, setSessionPriorities)
        return
      }
    }
    pending.delete(pid)
  }
}

/** Sets a new child's nice value, by default to the parent's. Throws if the value needs privileges. */
export function prioritize(pid: number, nice: number | undefined): void {
  try {
    if (nice !== undefined) setPriority(pid, nice)
  } catch (cause) {
    if ((cause as { info?: { code?: string } }).info?.code === 'ESRCH') return
    throw new Error(`Option 'nice' (${nice}) needs privileges that this process lacks.`, { cause })
  }
  const sessionNice = process.platform === 'linux' ? (nice ?? getPriority()) : 0
  if (sessionNice === 0) return
  pending.set(pid, sessionNice)
  if (retry === undefined) setSessionPriorities()
}

/** Drops the pending change for a child that has exited, because an unrelated process may get the same id. */
export function forgetPriority(pid: number): void {
  pending.delete(pid)
}
