import fs from 'node:fs'
import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { systemClock } from '@pool/core'
import { blockingMeter } from './blocking-meter.js'
import { inheritanceSince } from './inheritance.js'
import { Launcher } from './launcher.js'

const MAX_LAUNCHERS = 4
const MAX_STDIN_BYTES = 2 ** 16
/** Milliseconds until the next try, after a launcher has failed to start or found no room in a memory budget. */
const RETRY_AFTER = 1_000

// Launchers relieve the event loop, which all spawn pools of a process share. So the pools share the launchers
// too.
const launchers = new Set<Launcher>()
let program: string | false | undefined
let identity = ''
let retryAt = 0
let failures = 0

/**
 * Returns the launcher program's path, or false where launchers are not used. Only Linux copies the parent to
 * start a child, so other systems gain nothing. A bundle does not include the program.
 */
function findProgram(): string | false {
  if (process.platform !== 'linux' || process.versions.electron || !import.meta.url) return false
  const path = fileURLToPath(new URL('./pool-launcher.cjs', import.meta.url))
  return fs.existsSync(path) && path
}

function addLauncher(path: string): void {
  const launcher = new Launcher(path)
  launchers.add(launcher)
  void launcher.gone.then((hasStarted) => {
    launchers.delete(launcher)
    if (!hasStarted) backOff()
  })
}

function backOff(): void {
  retryAt = systemClock.now() + RETRY_AFTER * 2 ** failures++
}

function choose(path: string): Launcher | undefined {
  let best: Launcher | undefined
  let isOneStarting = false
  for (const launcher of launchers) {
    isOneStarting ||= launcher.state === 'starting'
    if (launcher.state === 'ready' && (best === undefined || launcher.load < best.load)) best = launcher
  }
  const needsAnother =
    best?.load !== 0 && !isOneStarting && launchers.size < Math.min(availableParallelism(), MAX_LAUNCHERS)
  if (needsAnother && blockingMeter.shouldAddLauncher && systemClock.now() >= retryAt) addLauncher(path)
  return best
}

/** The launcher that should start the next command, if any should. */
export function launcherFor(stdin: Uint8Array | undefined, calledAt: number): Launcher | undefined {
  if ((stdin?.length ?? 0) > MAX_STDIN_BYTES) return undefined
  if (!(launchers.size > 0 ? blockingMeter.shouldUseLaunchers : blockingMeter.shouldAddLauncher))
    return undefined
  try {
    program ??= findProgram()
    if (program === false) return undefined
    const current = inheritanceSince(calledAt)
    if (current.identity !== identity) for (const launcher of launchers) launcher.stop()
    identity = current.identity
    const launcher = choose(program)
    launcher?.inherit(current.env)
    return launcher
  } catch {
    // Launchers only save time, so after any error the parent starts the command itself.
    backOff()
    return undefined
  }
}

/** Stops the launchers that run no command, and resolves when they have exited. */
export async function stopIdleLaunchers(): Promise<void> {
  const idle = [...launchers].filter((launcher) => launcher.load === 0)
  for (const launcher of idle) launcher.stop()
  await Promise.all(idle.map((launcher) => launcher.gone))
}
