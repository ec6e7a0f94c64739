import { closeSync } from 'node:fs'
import {
  type Job,
  type MemoryUse,
  systemClock,
  type TaskEvents,
  type Traffic,
  type WorkerDescription,
  type WorkerExit,
} from '@pool/core'
import { type Child, type OwnedProcess, routeOutput } from '@pool/core/process'
import { defer } from '../process/defer.js'
import { ItemQueue } from '../process/item-queue.js'
import { describe } from '../process/program.js'
import { start } from '../process/start.js'
import { startError } from '../process/start-error.js'
import { bytesReadFrom } from '../process/traffic.js'
import { type Capture, Collector, ItemCapture, Tail } from './capture.js'
import { type CommandFacts, commandFailure, maxBufferError, outputError, survivorsError } from './failure.js'
import type { OutputFile, Outputs } from './outputs.js'
import type { PreparedCommand } from './prepared-command.js'
import { pipeStdin } from './stdin.js'
import { SurvivorDeadline } from './survivors.js'
import type { CommandResult, OutputReceiver, Settings, StreamName } from './types.js'

interface RunContext {
  readonly stopTimeout: number
  readonly settings: Settings
  readonly outputs: Outputs
}

export function skippedResult({ encoding }: Settings): CommandResult<string | Buffer> {
  const nothing = encoding === 'buffer' ? Buffer.alloc(0) : ''
  return { stdout: nothing, stderr: nothing, exitCode: 0, duration: 0, peakRss: 0, skipped: true }
}

/** One attempt at a command, from its start until its process tree is gone. */
export class CommandRun {
  readonly #id: number
  readonly #prepared: PreparedCommand
  readonly #context: RunContext
  readonly #settings: Settings
  readonly #events: TaskEvents
  readonly #items: ItemCapture | undefined
  readonly #captures: Record<StreamName, Capture>
  readonly #process: OwnedProcess<Child> | undefined
  /** Set once the command has been signalled to end early. Builds the error that the task fails with. */
  #interruption: ((facts: CommandFacts) => unknown) | undefined
  /** Reports an outcome that has to wait until the whole tree is gone. */
  #reportOutcome: (() => Promise<void> | void) | undefined
  #survivors: SurvivorDeadline | undefined
  #receiver: OutputReceiver | undefined
  #startedAt = 0
  #duration = 0
  /** From the command's exit until its traffic is next asked for. */
  #hasJustExited = false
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
      stderr: this.#items || prepared.receive ? new Tail(settings) : new Collector(settings),
    }
    try {
      if (prepared.creates !== undefined && outputs.exists(prepared.creates)) defer(() => this.#skip())
      else this.#process = this.#start()
    } catch (error) {
      defer(() => {
        this.#endOutput()
        events.failure(job.id, error, undefined, 0)
        events.exit({})
      })
    }
  }

  get pid(): number | undefined {
    return this.#process?.pid
  }

  /** Does nothing: a command exits by itself, and the processes that it leaves may run until `kill`. */
  stop(): void {}

  kill(): void {
    this.#wasKilled = true
    this.#process?.signal('SIGKILL')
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
    const child = this.#process?.child
    const stdin = child?.stdin
    // Output that keeps coming after the exit is written by the command's children, whose time does count.
    const finishing = this.#hasJustExited && !this.#hasEnded ? this.#id : undefined
    this.#hasJustExited = false
    return {
      bytesRead: bytesReadFrom(child),
      // A blocked parent also holds back a stream's next chunk and the end of file, even if the pipe has room.
      hasUnsent: stdin != null && !stdin.destroyed && !stdin.writableFinished,
      finishing,
    }
  }

  memory(): MemoryUse {
    return this.#process?.memory() ?? { rss: 0, peak: 0 }
  }

  setPaused(isPaused: boolean): boolean {
    this.#survivors?.setPaused(isPaused)
    return this.#process?.setPaused(isPaused) ?? false
  }

  cpuTime(): number {
    return this.#process?.cpuTime() ?? 0
  }

  describe(): WorkerDescription {
    const { command } = this.#prepared
    const { stdout, stderr } = this.#captures
    return {
      text: `It ran ${describe(command)}.`,
      facts: { command, stdout: stdout.kept, stderr: stderr.kept },
    }
  }

  #read(stream: StreamName, chunk: Buffer): void {
    // A daemon's output is read and dropped, so that the daemon's writes do not block.
    if (this.#hasEnded) return
    if (this.#receiver !== undefined && this.#items === undefined) {
      this.#passOn(this.#receiver, stream, chunk)
      return
    }
    this.#outputBytes += chunk.length
    if (this.#interruption !== undefined || this.#captures[stream].add(chunk)) return
    const asLines = this.#items !== undefined
    this.#interrupt('SIGKILL', (facts) => maxBufferError(facts, stream, asLines, this.#settings.maxBuffer))
  }

  #passOn(receiver: OutputReceiver, stream: StreamName, chunk: Buffer): void {
    if (stream === 'stderr') this.#captures.stderr.add(chunk)
    try {
      receiver(stream, chunk)
    } catch (error) {
      this.#interrupt('SIGKILL', () => error)
    }
  }

  #exited(child: Child): void {
    this.#duration = systemClock.now() - this.#startedAt
    this.#hasJustExited = true
    this.#survivors = new SurvivorDeadline(child, this.#context.stopTimeout, () => this.#killSurvivors())
  }

  #killSurvivors(): void {
    const { command, creates } = this.#prepared
    const what = `left processes running for over stopTimeout (${this.#context.stopTimeout} ms)`
    if (creates !== undefined)
      this.#interrupt('SIGKILL', (facts) =>
        outputError(facts, `${what}, so ${creates.path} may not be whole`),
      )
    else {
      this.#process?.kill()
      if (!this.#hasEnded) this.#events.error(survivorsError(command, this.pid, what))
    }
  }

  #ended(ending: WorkerExit): void {
    const { exitCode = null, signal = null } = ending
    const duration = this.#duration
    const peakRss = this.#process?.peakRss ?? 0
    this.#setWaitingForStdin(false)
    this.#hasEnded = true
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

  #gone(exit: WorkerExit): void {
    this.#survivors?.close()
    const reporting = this.#reportOutcome?.()
    if (reporting === undefined) this.#reportExit(exit)
    else void reporting.then(() => this.#reportExit(exit))
  }

  #reportExit({ error, ...exit }: WorkerExit): void {
    this.#endOutput()
    if (error === undefined || this.pid !== undefined) this.#afterItems(() => this.#events.exit(exit))
    else this.#events.exit({ error: startError(this.#prepared, error) })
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
    this.#reportOutcome = async () => {
      try {
        await this.#context.outputs.flush(creates)
        if (this.#wasKilled) return
        if (this.#interruption !== undefined) throw this.#interruption(facts)
        const fault = this.#context.outputs.commit(creates)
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
    this.#process?.signal(signal)
  }

  /** Deferred, because core is in the middle of `kill` or `cancel` and must not get reports during that call. */
  #stopWaitingForConsumer(how: 'flush' | 'discard'): void {
    if (this.#items !== undefined) defer(() => this.#items?.release(how))
  }

  #afterItems(report: () => void): void {
    if (this.#items === undefined) report()
    else this.#items.queue.after(report)
  }

  #start(): OwnedProcess<Child> {
    const prepared = this.#prepared
    const { stdin, creates } = prepared
    const source = stdin instanceof Uint8Array ? undefined : stdin
    this.#receiver = prepared.receive?.()
    const stream = source?.open(prepared.lastFailure)
    const file = creates && this.#context.outputs.begin(creates)
    this.#startedAt = systemClock.now()
    const owned = start(prepared, stdin === undefined ? 'ignore' : 'pipe', file ?? 'pipe', {
      spareSurvivors: true,
      onSample: () => {},
      onExit: () => this.#exited(owned.child as Child),
      onEnd: (exit) => this.#ended(exit),
      onGone: (exit) => this.#gone(exit),
    })
    if (file !== undefined) closeSync(file)
    const { child } = owned
    if (child === undefined) {
      stream?.on('error', () => {}).destroy()
      return owned
    }
    defer(() => this.#events.ready())
    if (stdin instanceof Uint8Array) child.stdin?.end(stdin)
    else if (stream !== undefined) {
      void source?.context.runInAsyncScope(pipeStdin, undefined, stream, child.stdin, {
        waiting: (isWaiting: boolean) => this.#setWaitingForStdin(isWaiting),
        failed: (error: unknown) => this.#interrupt('SIGKILL', () => error),
      })
    }
    child.stdout?.on('data', (chunk) => this.#read('stdout', chunk))
    child.stderr?.on('data', (chunk) => this.#read('stderr', chunk))
    if (this.#items !== undefined) this.#items.source = child.stdout
    else routeOutput(child.stdout, 'stdout', this.#settings.output, this.#events)
    routeOutput(child.stderr, 'stderr', this.#settings.output, this.#events)
    return owned
  }
}
