import {
  type Job,
  type MemoryUse,
  systemClock,
  type TaskEvents,
  type Traffic,
  type WorkerDescription,
  type WorkerExit,
} from '@pool/core'
import { type OwnedProcess, routeOutput } from '@pool/core/process'
import { blockingMeter } from '../launcher/blocking-meter.js'
import type { RemoteExecution } from '../launcher/launcher.js'
import { launcherFor } from '../launcher/launchers.js'
import { defer } from '../process/defer.js'
import { type CommandExit, execute, type Observer, type StreamName } from '../process/execute.js'
import { ItemQueue } from '../process/item-queue.js'
import { describe } from '../process/program.js'
import { withParentEnv } from '../process/start.js'
import { startError } from '../process/start-error.js'
import { bytesReadFrom } from '../process/traffic.js'
import { type Capture, Collector, ItemCapture, Tail } from './capture.js'
import { type CommandFacts, commandFailure, maxBufferError } from './failure.js'
import type { PreparedCommand } from './prepared-command.js'
import { pipeStdin } from './stdin.js'
import type { CommandResult, Settings } from './types.js'

/** One attempt at a command, from its start until its process tree is gone. */
export class CommandRun implements Observer {
  readonly #id: number
  readonly #prepared: PreparedCommand
  readonly #settings: Settings
  readonly #events: TaskEvents
  readonly #items: ItemCapture | undefined
  readonly #captures: Record<StreamName, Capture>
  readonly #execution: OwnedProcess | RemoteExecution | undefined
  /** Set once the command has been signalled to end early. Builds the error that the task fails with. */
  #interruption: ((facts: CommandFacts) => unknown) | undefined
  #reportInterruption: (() => void) | undefined
  #wasKilled = false
  #hasEnded = false
  #isWaitingForStdin = false
  #outputBytes = 0

  constructor(job: Job, prepared: PreparedCommand, settings: Settings, events: TaskEvents) {
    this.#id = job.id
    this.#prepared = prepared
    this.#settings = settings
    this.#events = events
    this.#items = job.credit > 0 ? new ItemCapture(new ItemQueue(job, events), settings) : undefined
    this.#captures = {
      stdout: this.#items ?? new Collector(settings),
      stderr: this.#items ? new Tail(settings) : new Collector(settings),
    }
    try {
      this.#execution = this.#startInLauncher() ?? this.#startInParent()
    } catch (error) {
      defer(() => {
        events.failure(job.id, error, undefined, 0)
        events.exit({})
      })
    }
  }

  get pid(): number | undefined {
    return this.#execution?.pid
  }

  /** Does nothing: a command exits by itself, and the processes that it leaves may run until `kill`. */
  stop(): void {}

  kill(): void {
    this.#wasKilled = true
    this.#execution?.signal('SIGKILL')
    this.#stopWaitingForConsumer('flush')
  }

  cancel(_id: number, reason: unknown): void {
    this.#prepared.lastFailure = reason
    this.#interrupt('SIGTERM', () => reason)
    this.#stopWaitingForConsumer('discard')
  }

  pull(_id: number, count: number, bytes: number): void {
    this.#items?.pull(count, bytes)
  }

  traffic(): Traffic {
    const execution = this.#execution
    if (execution !== undefined && 'traffic' in execution) return execution.traffic()
    const child = execution?.child
    const stdin = child?.stdin
    const hasExited = child !== undefined && (child.exitCode ?? child.signalCode) !== null
    return {
      bytesRead: bytesReadFrom(child),
      // A blocked parent also holds back a stream's next chunk and the end of file, even if the pipe has room.
      hasUnsent: stdin != null && !stdin.destroyed && !stdin.writableFinished,
      finishing: hasExited && !this.#hasEnded ? this.#id : undefined,
    }
  }

  memory(): MemoryUse {
    return this.#execution?.memory() ?? { rss: 0, peak: 0 }
  }

  describe(): WorkerDescription {
    const { command } = this.#prepared
    const { stdout, stderr } = this.#captures
    return {
      text: `It ran ${describe(command)}.`,
      facts: { command, stdout: stdout.kept, stderr: stderr.kept },
    }
  }

  started(): void {
    this.#events.ready()
  }

  data(stream: StreamName, chunk: Buffer): void {
    this.#outputBytes += chunk.length
    if (this.#interruption !== undefined || this.#captures[stream].add(chunk)) return
    const asLines = this.#items !== undefined
    this.#interrupt('SIGKILL', (facts) => maxBufferError(facts, stream, asLines, this.#settings.maxBuffer))
  }

  ended(ending: CommandExit): void {
    const { exitCode = null, signal = null, duration, peakRss } = ending
    this.#setWaitingForStdin(false)
    this.#hasEnded = true
    blockingMeter.commandEnded(duration, this.#outputBytes)
    // If core killed the command, core knows the reason and fails the task when the exit is reported.
    if (this.#wasKilled) return
    if ('error' in ending) {
      this.#fail(startError(this.#prepared, ending.error))
      return
    }
    const stdout = this.#captures.stdout.end()
    const stderr = this.#captures.stderr.end()
    const { command } = this.#prepared
    const facts = { command, pid: this.pid, exitCode, signal, stdout, stderr, duration, peakRss }
    if (this.#interruption !== undefined) {
      // The failure is reported only when the descendants are gone too, so that core kills any that outlast the
      // grace period of a cancel.
      const error = this.#interruption(facts)
      this.#reportInterruption = () => this.#fail(error, duration)
      return
    }
    const failure = commandFailure(facts, this.#settings)
    if (failure !== undefined) {
      this.#fail(failure, duration)
      return
    }
    // If a stream had no items, core would yield any result but `undefined` as the stream's one item.
    const result = this.#items
      ? undefined
      : ({ stdout, stderr, exitCode, duration, peakRss } as CommandResult<string | Buffer>)
    this.#afterItems(() => this.#events.result(this.#id, result, duration, this.#outcomeSize))
  }

  gone({ error, ...exit }: WorkerExit): void {
    this.#reportInterruption?.()
    if (error === undefined || this.pid !== undefined) this.#afterItems(() => this.#events.exit(exit))
    else this.#events.exit({ error: startError(this.#prepared, error) })
  }

  lost(error: Error): void {
    if (!this.#hasEnded) this.#fail(error)
    this.gone({})
  }

  /** A stream's outcome holds none of stdout, and only the end of stderr. */
  get #outcomeSize(): number {
    return this.#items === undefined ? this.#outputBytes : this.#captures.stderr.kept.length
  }

  #setWaitingForStdin(isWaiting: boolean): void {
    if (this.#hasEnded || isWaiting === this.#isWaitingForStdin) return
    this.#isWaitingForStdin = isWaiting
    this.#events.waiting(this.#id, isWaiting)
  }

  #fail(error: unknown, duration?: number): void {
    this.#prepared.lastFailure = error
    this.#afterItems(() => this.#events.failure(this.#id, error, duration, this.#outcomeSize))
  }

  #interrupt(signal: NodeJS.Signals, error: (facts: CommandFacts) => unknown): void {
    this.#interruption ??= error
    this.#execution?.signal(signal)
  }

  /** Deferred, because core is in the middle of `kill` or `cancel` and must not get reports during that call. */
  #stopWaitingForConsumer(how: 'flush' | 'discard'): void {
    if (this.#items !== undefined) defer(() => this.#items?.release(how))
  }

  #afterItems(report: () => void): void {
    if (this.#items === undefined) report()
    else this.#items.queue.after(report)
  }

  /** A launcher batches output and takes stdin whole, so the parent starts any command that streams either one. */
  #startInLauncher(): RemoteExecution | undefined {
    const { stdin, calledAt } = this.#prepared
    const isLive = this.#items !== undefined || this.#settings.output !== 'ignore'
    if (isLive || typeof stdin === 'function') return undefined
    return launcherFor(stdin, calledAt)?.run(this.#prepared, stdin, this)
  }

  #startInParent(): OwnedProcess {
    const prepared = this.#prepared
    const { stdin } = prepared
    const source = typeof stdin === 'function' ? stdin(prepared.lastFailure) : undefined
    const program = prepared.env === undefined ? prepared : withParentEnv(prepared)
    const owned = blockingMeter.measure(() =>
      execute(program, typeof stdin === 'function' ? 'pipe' : stdin, this, systemClock),
    )
    const { child } = owned
    if (source !== undefined && child?.stdin) {
      void pipeStdin(source, child.stdin, {
        waiting: (isWaiting) => this.#setWaitingForStdin(isWaiting),
        failed: (error) => this.#interrupt('SIGKILL', () => error),
      })
    } else source?.on('error', () => {}).destroy()
    if (this.#items !== undefined) this.#items.source = child?.stdout
    else routeOutput(child?.stdout, 'stdout', this.#settings.output, this.#events)
    routeOutput(child?.stderr, 'stderr', this.#settings.output, this.#events)
    return owned
  }
}
