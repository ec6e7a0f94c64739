import { PoolError, systemClock, type Timer, type Traffic, type WorkerEvents } from '@pool/core'
import {
  type Child,
  type OutputMode,
  type OwnedProcess,
  type RoutedOutput,
  routeOutput,
} from '@pool/core/process'
import { defer } from '../process/defer.js'
import { LineDecoder } from '../process/line-decoder.js'
import { describe, type Program } from '../process/program.js'
import { start } from '../process/start.js'
import { startError } from '../process/start-error.js'
import type { StartupCrashTracker } from './startup-crashes.js'

/** `SpawnWorkerOptions`, checked and with the defaults filled in. */
export interface WorkerSettings extends Program {
  readonly maxBuffer: number
  readonly output: OutputMode
  readonly waitForReady: boolean
  /** Shared by the workers of one transport. */
  readonly startupCrashes: StartupCrashTracker
}

import { bytesReadFrom } from '../process/traffic.js'

interface Reader {
  /** `unfinished` is the text after the last line end. */
  lines(lines: readonly string[], unfinished: string): void
  /** The worker has exited, so `unfinished` will get no line end. */
  ended(unfinished: string): void
}

/**
 * A program that closes its stdout is usually about to exit. The kill waits this long, so that the error can
 * give the real exit code.
 */
const STDOUT_CLOSED_GRACE = 1_000

/** A long-lived program whose stdin and stdout carry lines. */
export class RpcProcess {
  readonly owned: OwnedProcess<Child>
  readonly #settings: WorkerSettings
  readonly #events: WorkerEvents
  readonly #stderr: RoutedOutput | undefined
  #queuedWrites = 0
  #isReady = false
  #isStopping = false
  /** True until the worker sends a message or the pool ends it. An exit until then may be a crash on load. */
  #mayBeLoading = true
  #readyTimer: Timer | undefined
  #killReason: { error: Error } | undefined
  #stdoutClosedTimer: Timer | undefined

  constructor(settings: WorkerSettings, events: WorkerEvents, reader: Reader) {
    this.#settings = settings
    this.#events = events
    const launchedAt = systemClock.now()
    const decoder = new LineDecoder('utf8', settings.maxBuffer)
    this.owned = start(settings, 'pipe', 'pipe', {
      onEnd: () => {
        this.#readyTimer?.close()
        reader.ended(decoder.end().join(''))
        if (this.#mayBeLoading) settings.startupCrashes.recordCrash(systemClock.now() - launchedAt)
      },
      onGone: (exit) => {
        this.#stdoutClosedTimer?.close()
        const failure = 'error' in exit ? { error: startError(settings, exit.error) } : this.#killReason
        events.exit({ ...exit, ...failure })
      },
    })
    const { child } = this.owned
    child?.stdout?.on('data', (chunk) => {
      reader.lines(decoder.write(chunk), decoder.unfinished)
      if (!decoder.hasOverflowed) return
      this.killFor('ERR_POOL_TOO_LARGE', `wrote a line longer than maxBuffer (${settings.maxBuffer})`)
    })
    child?.stdout?.once('end', () => {
      if (this.#isStopping) return
      const kill = (): void => this.killFor('ERR_POOL_WORKER_EXITED', 'closed its stdout')
      this.#stdoutClosedTimer = systemClock.after(STDOUT_CLOSED_GRACE, kill)
    })
    this.#stderr = routeOutput(child?.stderr, 'stderr', settings.output, events)
    if (child === undefined || settings.waitForReady) return
    const { readyDelay } = settings.startupCrashes
    if (readyDelay === 0) defer(() => this.becomeReady())
    else this.#readyTimer = systemClock.after(readyDelay, () => this.becomeReady())
  }

  becomeReady(): void {
    if (!this.#isReady) this.#events.ready()
    this.#isReady = true
  }

  /** Records that the worker did not crash on load. */
  markLoaded(): void {
    if (this.#mayBeLoading) this.#settings.startupCrashes.clear()
    this.#mayBeLoading = false
  }

  kill(): void {
    this.markLoaded()
    this.owned.kill()
  }

  write(text: string): void {
    if (!this.#isStopping) this.owned.child?.stdin?.write(text)
    if (this.#hasUnsent) this.#queuedWrites++
  }

  traffic(): Traffic {
    const bytesRead = bytesReadFrom(this.owned.child)
    return { bytesRead, hasUnsent: this.#hasUnsent, queuedWrites: this.#queuedWrites }
  }

  get #hasUnsent(): boolean {
    const stdin = this.owned.child?.stdin
    return stdin != null && !stdin.destroyed && stdin.writableLength > 0
  }

  /** End of file on stdin is the request to exit. */
  stop(): void {
    this.markLoaded()
    this.#isStopping = true
    this.owned.child?.stdin?.end()
    this.setReading(true)
    this.#stderr?.stopPacing()
  }

  setReading(isReading: boolean): void {
    this.owned.child?.stdout?.[isReading ? 'resume' : 'pause']()
  }

  /** Passes on text from stdout that is not part of the protocol. */
  stray(text: string): void {
    const { output } = this.#settings
    if (output !== 'ignore') this.#events.output('stdout', text)
    // Unlike a write to process.stdout, this survives a reader that has gone away.
    if (output === 'inherit') console.log('%s', text.replace(/\n$/, ''))
  }

  killFor(code: 'ERR_POOL_TOO_LARGE' | 'ERR_POOL_WORKER_EXITED', what: string): void {
    if (this.#killReason !== undefined) return
    const { command } = this.#settings
    const message = `${describe(command)} ${what}, so it was killed.`
    this.#killReason = { error: new PoolError(code, message, { command, pid: this.owned.pid }) }
    this.kill()
  }
}
