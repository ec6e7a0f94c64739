import fs from 'node:fs'
import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { systemClock } from '@pool/core'
import { reserveForHelper } from '@pool/core/process'
import { inheritanceSince } from './inheritance.js'
import { Launcher } from './launcher.js'
import { pressure } from './pressure.js'

const MOST_LAUNCHERS = 4
/** What one is charged to a memory limit. */
const LAUNCHER_BYTES = 56 * 2 ** 20
const MOST_STDIN = 2 ** 16
/** After a launcher has failed to start, or found no room in a memory budget. */
const RETRY_AFTER = 1_000

// All the spawn pools of a process share its launchers, as they share the event loop that those relieve.
const launchers = new Set<Launcher>()
let program: string | false | undefined
let identity = ''
let retryAt = 0
let failures = 0

/** Only Linux copies the parent to start a child. A bundle leaves the program behind, and does without. */
function findProgram(): string | false {
  if (process.platform !== 'linux' || process.versions.electron || !import.meta.url) return false
  const path = fileURLToPath(new URL('./pool-launcher.cjs', import.meta.url))
  return fs.existsSync(path) && path
}

function addLauncher(path: string): void {
  const release = reserveForHelper(LAUNCHER_BYTES)
  if (release === undefined) {
    retryAt = systemClock.now() + RETRY_AFTER
    return
  }
  try {
    const launcher = new Launcher(path)
    launchers.add(launcher)
    void launcher.gone.then((cameUp) => {
      launchers.delete(launcher)
      release()
      if (!cameUp) backOff()
    })
  } catch (error) {
    release()
    throw error
  }
}

function backOff(): void {
  retryAt = systemClock.now() + RETRY_AFTER * 2 ** failures++
}

function choose(path: string): Launcher | undefined {
  let best: Launcher | undefined
  let isOneComing = false
  for (const launcher of launchers) {
    isOneComing ||= launcher.state === 'starting'
    if (launcher.state === 'ready' && (best === undefined || launcher.load < best.load)) best = launcher
  }
  const isShort =
    best?.load !== 0 && !isOneComing && launchers.size < Math.min(availableParallelism(), MOST_LAUNCHERS)
  if (isShort && pressure.wantsAnother && systemClock.now() >= retryAt) addLauncher(path)
  return best
}

/** The launcher that should start the next command, if any should. */
export function launcherFor(stdin: Uint8Array | undefined, calledAt: number): Launcher | undefined {
  if ((stdin?.length ?? 0) > MOST_STDIN) return undefined
  if (!(launchers.size > 0 ? pressure.wantsLaunchers : pressure.wantsAnother)) return undefined
  try {
    program ??= findProgram()
    if (program === false) return undefined
    const current = inheritanceSince(calledAt)
    if (current.identity !== identity) for (const launcher of launchers) launcher.dismiss()
    identity = current.identity
    const launcher = choose(program)
    launcher?.inherit(current.env)
    return launcher
  } catch {
    // Launchers only save time: the command can still be started from here.
    backOff()
    return undefined
  }
}

/** Resolves when the launchers that no other pool is using are gone. */
export async function dismissLaunchers(): Promise<void> {
  const idle = [...launchers].filter((launcher) => launcher.load === 0)
  for (const launcher of idle) launcher.dismiss()
  await Promise.all(idle.map((launcher) => launcher.gone))
}
