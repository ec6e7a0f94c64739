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
import { launcherFor } from '../launcher/fleet.js'
import type { RemoteExecution } from '../launcher/launcher.js'
import { pressure } from '../launcher/pressure.js'
import { defer } from '../process/defer.js'
import { type Ending, execute, type Observer, type StreamName } from '../process/execute.js'
import { ItemQueue } from '../process/item-queue.js'
import { describe } from '../process/program.js'
import { withParentEnv } from '../process/start.js'
import { startError } from '../process/start-error.js'
import { bytesReadFrom } from '../process/traffic.js'
import { type Capture, Collector, ItemFeed, Tail } from './capture.js'
import { commandFailure, type Facts, floodError } from './failure.js'
import type { Order } from './order.js'
import { feed } from './stdin.js'
import type { CommandResult, Settings } from './types.js'

/** One attempt at a command, from its start until its process tree is gone. */
export class CommandRun implements Observer {
  readonly #id: number
  readonly #order: Order
  readonly #settings: Settings
  readonly #events: TaskEvents
  readonly #items: ItemFeed | undefined
  readonly #captures: Record<StreamName, Capture>
  readonly #execution: OwnedProcess | RemoteExecution | undefined
  /** Set when it has been told to end early: what the task is to fail with. */
  #interruption: ((facts: Facts) => unknown) | undefined
  #lastWord: (() => void) | undefined
  #wasKilled = false
  #hasEnded = false
  #isWaitingForStdin = false
  #outputBytes = 0

  constructor(job: Job, order: Order, settings: Settings, events: TaskEvents) {
    this.#id = job.id
    this.#order = order
    this.#settings = settings
    this.#events = events
    this.#items = job.credit > 0 ? new ItemFeed(new ItemQueue(job, events), settings) : undefined
    this.#captures = {
      stdout: this.#items ?? new Collector(settings),
      stderr: this.#items ? new Tail(settings) : new Collector(settings),
    }
    try {
      this.#execution = this.#viaLauncher() ?? this.#here()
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

  /** A command ends by itself, and what it leaves running has until `kill`. */
  stop(): void {}

  kill(): void {
    this.#wasKilled = true
    this.#execution?.signal('SIGKILL')
    this.#stopWaitingForConsumer('flush')
  }

  cancel(_id: number, reason: unknown): void {
    this.#order.lastFailure = reason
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
    const { command } = this.#order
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
    this.#interrupt('SIGKILL', (facts) => floodError(facts, stream, asLines, this.#settings.maxBuffer))
  }

  ended(ending: Ending): void {
    const { exitCode = null, signal = null, duration, peakRss } = ending
    this.#setWaitingForStdin(false)
    this.#hasEnded = true
    pressure.commandEnded(duration, this.#outputBytes)
    // The pool knows why it killed the command, and says so at the exit.
    if (this.#wasKilled) return
    if ('error' in ending) {
      this.#fail(startError(this.#order, ending.error))
      return
    }
    const stdout = this.#captures.stdout.end()
    const stderr = this.#captures.stderr.end()
    const { command } = this.#order
    const facts = { command, pid: this.pid, exitCode, signal, stdout, stderr, duration, peakRss }
    if (this.#interruption !== undefined) {
      // Told once its descendants are gone too, so that a cancelled command's grace covers them.
      const error = this.#interruption(facts)
      this.#lastWord = () => this.#fail(error, duration)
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
    this.#lastWord?.()
    if (error === undefined || this.pid !== undefined) this.#afterItems(() => this.#events.exit(exit))
    else this.#events.exit({ error: startError(this.#order, error) })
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
    this.#order.lastFailure = error
    this.#afterItems(() => this.#events.failure(this.#id, error, duration, this.#outcomeSize))
  }

  #interrupt(signal: NodeJS.Signals, error: (facts: Facts) => unknown): void {
    this.#interruption ??= error
    this.#execution?.signal(signal)
  }

  /** Not at once, as the pool is in the middle of a call. */
  #stopWaitingForConsumer(how: 'flush' | 'discard'): void {
    if (this.#items !== undefined) defer(() => this.#items?.release(how))
  }

  #afterItems(report: () => void): void {
    if (this.#items === undefined) report()
    else this.#items.queue.after(report)
  }

  /** A launcher passes output on in batches, so whatever has to be live stays with this process. */
  #viaLauncher(): RemoteExecution | undefined {
    const { stdin, calledAt } = this.#order
    const isLive = this.#items !== undefined || this.#settings.output !== 'ignore'
    if (isLive || typeof stdin === 'function') return undefined
    return launcherFor(stdin, calledAt)?.run(this.#order, stdin, this)
  }

  #here(): OwnedProcess {
    const order = this.#order
    const { stdin } = order
    const source = typeof stdin === 'function' ? stdin(order.lastFailure) : undefined
    const program = order.env === undefined ? order : withParentEnv(order)
    const owned = pressure.measure(() =>
      execute(program, typeof stdin === 'function' ? 'pipe' : stdin, this, systemClock),
    )
    const { child } = owned
    if (source !== undefined && child?.stdin) {
      void feed(source, child.stdin, {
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
