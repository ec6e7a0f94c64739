import { PoolError, systemClock, type Timer, type WorkerEvents } from '@pool/core'
import { type OutputMode, type OwnedProcess, routeOutput } from '@pool/core/process'
import { defer } from '../process/defer.js'
import { LineDecoder } from '../process/line-decoder.js'
import { describe, type Program } from '../process/program.js'
import { start, withParentEnv } from '../process/start.js'
import { startError } from '../process/start-error.js'
import type { Probation } from './probation.js'

/** `SpawnWorkerOptions`, checked and with the defaults filled in. */
export interface WorkerSettings extends Program {
  readonly maxBuffer: number
  readonly output: OutputMode
  readonly waitForReady: boolean
  /** Shared by the workers of one transport. */
  readonly probation: Probation
}

interface Reader {
  /** `unfinished` is the text after the last line end. */
  lines(lines: readonly string[], unfinished: string): void
  /** It has exited, and `unfinished` will get no line end. */
  ended(unfinished: string): void
}

/** A program that has closed its stdout is usually on its way out, and its own exit code says more. */
const MUTE_GRACE = 1_000

/** A long-lived program that is written to and read in lines. */
export class RpcProcess {
  readonly owned: OwnedProcess
  readonly #settings: WorkerSettings
  readonly #events: WorkerEvents
  #isReady = false
  #isStopping = false
  /** It has sent no message, and the pool has not ended it. */
  #isSuspect = true
  #readyTimer: Timer | undefined
  #fault: { error: Error } | undefined
  #muteTimer: Timer | undefined

  constructor(settings: WorkerSettings, events: WorkerEvents, reader: Reader) {
    this.#settings = settings
    this.#events = events
    const launchedAt = systemClock.now()
    const decoder = new LineDecoder('utf8', settings.maxBuffer)
    this.owned = start(withParentEnv(settings), 'pipe', {
      onEnd: () => {
        this.#readyTimer?.close()
        reader.ended(decoder.end().join(''))
        if (this.#isSuspect) settings.probation.diedSilent(systemClock.now() - launchedAt)
      },
      onGone: (exit) => {
        this.#muteTimer?.close()
        const failure = 'error' in exit ? { error: startError(settings, exit.error) } : this.#fault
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
      this.#muteTimer = systemClock.after(MUTE_GRACE, kill)
    })
    routeOutput(child?.stderr, 'stderr', settings.output, events)
    if (child === undefined || settings.waitForReady) return
    const { length } = settings.probation
    if (length === 0) defer(() => this.becomeReady())
    else this.#readyTimer = systemClock.after(length, () => this.becomeReady())
  }

  becomeReady(): void {
    if (!this.#isReady) this.#events.ready()
    this.#isReady = true
  }

  /** Notes that it did not die while loading. */
  acquit(): void {
    if (this.#isSuspect) this.#settings.probation.clear()
    this.#isSuspect = false
  }

  kill(): void {
    this.acquit()
    this.owned.kill()
  }

  write(text: string): void {
    if (!this.#isStopping) this.owned.child?.stdin?.write(text)
  }

  /** End of file on stdin is the request to exit. */
  stop(): void {
    this.acquit()
    this.#isStopping = true
    this.owned.child?.stdin?.end()
    this.setReading(true)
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
    if (this.#fault !== undefined) return
    const { command } = this.#settings
    const message = `${describe(command)} ${what}, so it was killed.`
    this.#fault = { error: new PoolError(code, message, { command, pid: this.owned.pid }) }
    this.kill()
  }
}
