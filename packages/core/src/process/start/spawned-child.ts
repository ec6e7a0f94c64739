import { EventEmitter } from 'node:events'
import type { Socket } from 'node:net'
import type { Child } from '../child.js'

/** A child that `posix_spawn` started. It behaves as a `ChildProcess` does after `unref()`. */
export class SpawnedChild extends EventEmitter implements Child {
  readonly pid: number
  readonly stdio: readonly (Socket | null)[]
  readonly stdin: Socket | null
  readonly stdout: Socket | null
  readonly stderr: Socket | null
  exitCode: number | null = null
  signalCode: NodeJS.Signals | null = null

  constructor(pid: number, stdio: readonly (Socket | null)[]) {
    super()
    this.pid = pid
    this.stdio = stdio
    this.stdin = stdio[0] ?? null
    this.stdout = stdio[1] ?? null
    this.stderr = stdio[2] ?? null
  }

  exited(exitCode: number | null, signal: NodeJS.Signals | null): void {
    this.exitCode = exitCode
    this.signalCode = signal
    this.stdin?.destroy()
    this.emit('exit')
  }

  /** Does nothing: the child leads its session, so a signal to its group has reached it if any signal can. */
  kill(): void {}

  unref(): void {}
}
