import { closeSync } from 'node:fs'
import {
  type Job,
  type LaunchContext,
  type MemoryUse,
  systemClock,
  type TaskEvents,
  type Timer,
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
import { type CommandFacts, commandFailure, maxBufferError, outputError } from './failure.js'
import type { OutputFile, Outputs } from './outputs.js'
import type { PreparedCommand } from './prepared-command.js'
import { pipeStdin } from './stdin.js'
import type { CommandResult, Settings } from './types.js'

interface RunContext extends LaunchContext {
  readonly settings: Settings
  readonly outputs: Outputs
}

export function skippedResult({ encoding }: Settings): CommandResult<string | Buffer> {
  const nothing = encoding === 'buffer' ? Buffer.alloc(0) : ''
  return { stdout: nothing, stderr: nothing, exitCode: 0, duration: 0, peakRss: 0, skipped: true }
}

/** One attempt at a command, from its start until its process tree is gone. */
export class CommandRun implements Observer {
  readonly #id: number
  readonly #prepared: PreparedCommand
  readonly #context: RunContext
  readonly #settings: Settings
  readonly #events: TaskEvents
  readonly #items: ItemCapture | undefined
  readonly #captures: Record<StreamName, Capture>
  readonly #execution: OwnedProcess | RemoteExecution | undefined
  /** Set once the command has been signalled to end early. Builds the error that the task fails with. */
  #interruption: ((facts: CommandFacts) => unknown) | undefined
  /** Reports an outcome that has to wait until the whole tree is gone. */
  #reportOutcome: (() => void) | undefined
  #survivorTimer: Timer | undefined
  #wasKilled = false
  #hasEnded = false
  #isWaitingForStdin = false
  #outputBytes = 0

  constructor(job: Job, context: RunContext, events: TaskEvents) {
    const { settings, outputs } = context
    const prepared = job.payload as PreparedCommand
    this.#context = context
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
      if (prepared.creates !== undefined && outputs.exists(prepared.creates)) defer(() => this.#skip())
      else this.#execution = this.#startInLauncher() ?? this.#startInParent()
    } catch (error) {
      defer(() => {
        this.#endOutput()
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

  setPaused(isPaused: boolean): boolean {
    const execution = this.#execution
    return execution !== undefined && 'setPaused' in execution && execution.setPaused(isPaused)
  }

  cpuTime(): number {
    const execution = this.#execution
    return execution !== undefined && 'cpuTime' in execution ? execution.cpuTime() : 0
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
    const failure = commandFailure(facts, this.#settings)
    const { creates } = this.#prepared
    // A retry writes the same draft, so nothing of this attempt may be left to write it too.
    if (failure !== undefined && creates !== undefined && this.#interruption === undefined)
      this.#interrupt('SIGKILL', () => failure)
    if (this.#interruption !== undefined) {
      // The failure is reported only when the descendants are gone too, so that core kills any that outlast the
      // grace period of a cancel.
      const error = this.#interruption(facts)
      this.#reportOutcome = () => this.#fail(error, duration)
      return
    }
    if (failure !== undefined) this.#fail(failure, duration)
    else if (creates === undefined) this.#succeed(facts)
    else this.#commitWhenGone(creates, facts)
  }

  gone({ error, ...exit }: WorkerExit): void {
    this.#survivorTimer?.close()
    this.#reportOutcome?.()
    this.#endOutput()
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

  #skip(): void {
    this.#events.ready()
    this.#events.result(this.#id, this.#items ? undefined : skippedResult(this.#settings))
    this.#events.exit({})
  }

  #succeed({ stdout, stderr, exitCode, duration, peakRss }: CommandFacts): void {
    // If a stream had no items, core would yield any result but `undefined` as the stream's one item.
    const result = this.#items ? undefined : { stdout, stderr, exitCode, duration, peakRss, skipped: false }
    this.#afterItems(() => this.#events.result(this.#id, result, duration, this.#outcomeSize))
  }

  /** A process that the command has left behind may still be writing the draft. */
  #commitWhenGone(creates: OutputFile, facts: CommandFacts): void {
    const { outputs, stopTimeout } = this.#context
    const what = `left processes running for over stopTimeout (${stopTimeout} ms), so ${creates.path} may not be whole`
    this.#survivorTimer = systemClock.after(stopTimeout, () =>
      this.#interrupt('SIGKILL', () => outputError(facts, what)),
    )
    this.#reportOutcome = () => {
      if (this.#wasKilled) return
      try {
        if (this.#interruption !== undefined) throw this.#interruption(facts)
        const fault = outputs.commit(creates)
        if (fault !== undefined) throw outputError(facts, fault)
      } catch (error) {
        this.#fail(error, facts.duration)
        return
      }
      this.#succeed(facts)
    }
  }

  #endOutput(): void {
    if (this.#prepared.creates !== undefined) this.#context.outputs.end(this.#prepared.creates)
  }

  #setWaitingForStdin(isWaiting: boolean): void {
    if (this.#hasEnded || isWaiting === this.#isWaitingForStdin) return
    this.#isWaitingForStdin = isWaiting
    this.#events.waiting(this.#id, isWaiting)
  }

  #fail(error: unknown, duration?: number): void {
    this.#prepared.lastFailure = error
    this.#endOutput()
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
    if (isLive || typeof stdin === 'function' || this.#context.memoryLimited || this.#prepared.creates)
      return undefined
    return launcherFor(stdin, calledAt)?.run(this.#prepared, stdin, this)
  }

  #startInParent(): OwnedProcess {
    const prepared = this.#prepared
    const { stdin } = prepared
    const source = typeof stdin === 'function' ? stdin(prepared.lastFailure) : undefined
    const program = prepared.env === undefined ? prepared : withParentEnv(prepared)
    const stdout = prepared.creates && this.#context.outputs.begin(prepared.creates)
    const owned = blockingMeter.measure(() =>
      execute({ ...program, stdout }, typeof stdin === 'function' ? 'pipe' : stdin, this, systemClock),
    )
    if (stdout !== undefined) closeSync(stdout)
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
