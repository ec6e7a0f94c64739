import { writeFileSync } from 'node:fs'
import { getPriority, setPriority } from 'node:os'
import { systemClock, type Timer } from '../support/timers.js'
import { readSystemFile } from './system-files.js'

/** Without privileges, Linux allows one change of a session's priority in this time, in the whole system. */
const BETWEEN_CHANGES = 100

/** Processes whose sessions are still to get their priority, oldest first. */
const waiting = new Map<number, number>()
let retry: Timer | undefined

// Linux may share the CPU out between sessions first ("autogroups"). A child leads a session of its own, so its
// priority would then rank it against nothing, unless the session has it too.
function rankSessions(): void {
  retry = undefined
  for (const [pid, nice] of waiting) {
    const file = `/proc/${pid}/autogroup`
    try {
      // A child that was not detached is in the user's session, which is not ours to change.
      if (readSystemFile(file) !== readSystemFile('/proc/self/autogroup')) writeFileSync(file, String(nice))
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EAGAIN') {
        retry = systemClock.after(BETWEEN_CHANGES, rankSessions)
        return
      }
    }
    waiting.delete(pid)
  }
}

/** Gives a new child its priority, which is by default this process's. Throws if that needs privileges. */
export function prioritize(pid: number, nice: number | undefined): void {
  try {
    if (nice !== undefined) setPriority(pid, nice)
  } catch (cause) {
    if ((cause as { info?: { code?: string } }).info?.code === 'ESRCH') return
    throw new Error(`Option 'nice' (${nice}) needs privileges that this process lacks.`, { cause })
  }
  const rank = process.platform === 'linux' ? (nice ?? getPriority()) : 0
  if (rank === 0) return
  waiting.set(pid, rank)
  if (retry === undefined) rankSessions()
}

/** The child has exited, and its id may be given to a stranger. */
export function forgetPriority(pid: number): void {
  waiting.delete(pid)
}
