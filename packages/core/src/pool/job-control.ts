import { processWide } from '../support/process-wide.js'
import { systemClock } from '../support/timers.js'

/** Pauses a pool's workers, and returns the function that resumes them. */
export type Suspend = () => () => void

// Shared, so that the listener of another copy of core is not taken for the app's own.
const shared = processWide('jobControl@1', () => {
  const pools = new Set<Suspend>()

  function onSuspend(): void {
    const resumes = [...pools].map((suspend) => suspend())
    // An app that listens stops itself, in its listener. The next turn then comes only after `fg`.
    if (process.listenerCount('SIGTSTP') === 1) {
      process.off('SIGTSTP', onSuspend)
      process.kill(process.pid, 'SIGTSTP')
      process.prependListener('SIGTSTP', onSuspend)
      for (const resume of resumes) resume()
    } else systemClock.nextTurn(() => resumes.map((resume) => resume()))
  }

  return { pools, onSuspend }
})

/** Workers have process groups of their own, so Ctrl-Z reaches only the parent, which passes it on. */
export function followJobControl(suspend: Suspend, follows: boolean): void {
  const { pools, onSuspend } = shared
  if (process.platform === 'win32' || follows === pools.has(suspend)) return
  if (follows) pools.add(suspend)
  else pools.delete(suspend)
  if (pools.size === 0) process.off('SIGTSTP', onSuspend)
  else if (follows && pools.size === 1) process.prependListener('SIGTSTP', onSuspend)
}
