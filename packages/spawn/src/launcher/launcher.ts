import { type ChildProcess, spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { type MemoryUse, PoolError, systemClock, type Timer, type Traffic, type WorkerExit } from '@pool/core'
import type { Execution, Observer } from '../process/execute.js'
import { describe, type Env, type Program } from '../process/program.js'
import { bytesReadFrom, hasQueuedWrites } from '../process/traffic.js'
import { encodeFrame, frameReader, type Instruction, type Report } from './frames.js'

/**
 * Forking takes time in proportion to the memory that a process has touched, so these flags keep a launcher
 * small.
 */
const NODE_FLAGS = ['--max-semi-space-size=1', '--no-opt', '--single-threaded', '--v8-pool-size=1']
const KEEP_ALIVE = 500

interface RemoteObserver extends Observer {
  /** Called in place of `gone` if the launcher died, which also kills the command. */
  lost(error: Error): void
}

/** A command that a launcher runs. */
export interface RemoteExecution extends Execution {
  /** A command's input and output queue behind those of the launcher's other commands, so their bytes count too. */
  traffic(): Traffic
}

interface Remote extends RemoteExecution {
  pid: number | undefined
  use: MemoryUse
  readonly command: readonly string[]
  readonly observer: RemoteObserver
}

/** The parent's end of one launcher process. */
export class Launcher {
  state: 'starting' | 'ready' | 'stopping' = 'starting'
  /** Resolves when the launcher has exited: with false if it died while starting, otherwise with true. */
  readonly gone: Promise<boolean>
  readonly #child: ChildProcess
  readonly #commands = new Map<number, Remote>()
  #idleTimer = this.#startIdleTimer()
  #lastId = 0
  #env: Env | undefined

  constructor(program: string) {
    // The launcher exits by itself at end of file, so the parent's guard does not watch it. The guard's SIGKILL
    // could hit the launcher while a command is half started, and orphan that command.
    this.#child = spawn(process.execPath, [...NODE_FLAGS, program], {
      stdio: ['pipe', 'pipe', 'ignore'],
      detached: true,
      cwd: '/',
      env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
    })
    this.#child.on('error', () => {}).unref()
    for (const pipe of this.#pipes()) pipe.on('error', () => {}).unref()
    this.#child.stdout?.on(
      'data',
      frameReader<Report>((report, bytes) => this.#onReport(report, bytes)),
    )
    this.gone = new Promise((resolve) => {
      this.#child.once('close', () => {
        resolve(this.state !== 'starting')
        this.state = 'stopping'
        this.#idleTimer.close()
        for (const remote of this.#commands.values()) this.#failCommand(remote)
      })
    })
  }

  /** How many commands the launcher is running. */
  get load(): number {
    return this.#commands.size
  }

  /** Sets the base environment of the launcher's commands. */
  inherit(env: Env): void {
    if (env !== this.#env) this.#send({ kind: 'env', env })
    this.#env = env
  }

  run(program: Program, stdin: Uint8Array | undefined, observer: RemoteObserver): RemoteExecution {
    const id = ++this.#lastId
    const { command, cwd = process.cwd(), nice } = program
    const env = program.env && { ...this.#env, ...program.env }
    this.#send({ kind: 'run', id, command, cwd, env, nice, hasStdin: stdin !== undefined }, stdin)
    const readBefore = bytesReadFrom(this.#child)
    const remote: Remote = {
      pid: undefined,
      use: { rss: 0, peak: 0 },
      command,
      observer,
      memory: () => remote.use,
      traffic: () => ({
        bytesRead: bytesReadFrom(this.#child) - readBefore,
        hasUnsent: hasQueuedWrites(this.#child),
      }),
      signal: (signal) => {
        if (!this.#commands.has(id)) return
        this.#send({ kind: 'signal', id, signal })
        // If something sent the launcher SIGSTOP, the launcher must resume in order to pass the signal on.
        this.#child.kill('SIGCONT')
      },
    }
    this.#commands.set(id, remote)
    return remote
  }

  /** Makes the launcher exit once its last command has ended. */
  stop(): void {
    if (this.state === 'starting') this.#child.kill('SIGKILL')
    this.state = 'stopping'
    if (this.load > 0) return
    this.#child.stdin?.end()
    this.#child.kill('SIGCONT')
    this.#child.ref()
    for (const pipe of this.#pipes()) pipe.ref()
  }

  #startIdleTimer(): Timer {
    return systemClock.after(KEEP_ALIVE, () => this.load === 0 && this.stop())
  }

  #pipes(): Socket[] {
    return [this.#child.stdin, this.#child.stdout].filter(Boolean) as Socket[]
  }

  #send(instruction: Instruction, bytes?: Uint8Array): void {
    this.#child.stdin?.write(encodeFrame(instruction, bytes))
  }

  #onReport(report: Report, bytes: Buffer): void {
    if (report.kind === 'ready' && this.state === 'starting') this.state = 'ready'
    const remote = this.#commands.get(report.id)
    if (remote === undefined) return
    switch (report.kind) {
      case 'started':
        remote.pid = report.pid
        remote.observer.started(report.pid)
        break
      case 'data':
        remote.observer.data(report.stream, bytes)
        break
      case 'sampled':
        remote.use = report.use
        break
      case 'ended':
        remote.observer.ended(deserializeExit(report.ending))
        break
      case 'gone':
        this.#commands.delete(report.id)
        if (this.state === 'stopping') this.stop()
        else if (this.load === 0) {
          this.#idleTimer.close()
          this.#idleTimer = this.#startIdleTimer()
        }
        remote.use = { rss: 0, peak: remote.use.peak }
        remote.observer.gone(deserializeExit(report.exit))
    }
  }

  #failCommand({ pid, command, observer }: Remote): void {
    try {
      // The launcher's guard also kills the command, but possibly after a retry has started beside it.
      if (pid !== undefined) process.kill(-pid, 'SIGKILL')
    } catch {}
    const { signalCode: signal, exitCode } = this.#child
    const message = `${describe(command)} was ended because the process that launched it died (${signal ?? exitCode}).`
    observer.lost(new PoolError('ERR_POOL_WORKER_EXITED', message, { pid, command, signal }))
  }
}

function deserializeExit<Exit extends WorkerExit>(exit: Exit): Exit {
  return exit.error === undefined ? exit : { ...exit, error: Object.assign(new Error(), exit.error) }
}
