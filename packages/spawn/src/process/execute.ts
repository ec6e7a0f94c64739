import type { Clock, MemoryUse, WorkerExit } from '@pool/core'
import type { OwnedProcess } from '@pool/core/process'
import { defer } from './defer.js'
import type { Program } from './program.js'
import { start } from './start.js'

export type StreamName = 'stdout' | 'stderr'

/** How a command's own process ended. `stderr` is only the tail. */
export interface CommandExit extends WorkerExit {
  readonly duration: number
  readonly peakRss: number
}

/** Receives a command's events, whether the command runs under this process or under a launcher. */
export interface Observer {
  started(pid: number): void
  data(stream: StreamName, chunk: Buffer): void
  sampled?(use: MemoryUse): void
  /** The command has exited and its output has been read. Its descendants may still run. */
  ended(ending: CommandExit): void
  /** Called last, when the whole process tree is gone. `exit.error` is set if the command could not be started. */
  gone(exit: WorkerExit): void
}

/** A running command. */
export type Execution = Pick<OwnedProcess, 'pid' | 'signal' | 'memory'>

/**
 * Runs a command as a child of this process. With `'pipe'`, the caller writes and ends the command's stdin.
 * The clock is a parameter because importing `systemClock` would put all of core into the launcher program.
 */
export function execute(
  program: Program,
  stdin: Uint8Array | 'pipe' | undefined,
  observer: Observer,
  clock: Pick<Clock, 'now'>,
): OwnedProcess {
  const startedAt = clock.now()
  let endedAt = startedAt
  let hasEnded = false
  const owned: OwnedProcess = start(program, stdin === undefined ? 'ignore' : 'pipe', {
    spareSurvivors: true,
    onSample: (use) => observer.sampled?.(use),
    onEnd(exit) {
      hasEnded = true
      observer.ended({ ...exit, duration: endedAt - startedAt, peakRss: owned.peakRss })
    },
    onGone: (exit) => observer.gone(exit),
  })
  const { child, pid } = owned
  if (child === undefined || pid === undefined) return owned
  child.prependListener('exit', () => {
    endedAt = clock.now()
  })
  for (const name of ['stdout', 'stderr'] as const) {
    // Output of descendants after the command's end is read and dropped, so that their writes do not block.
    child[name]?.on('data', (chunk) => hasEnded || observer.data(name, chunk))
  }
  if (stdin instanceof Uint8Array) child.stdin?.end(stdin)
  defer(() => observer.started(pid))
  return owned
}
