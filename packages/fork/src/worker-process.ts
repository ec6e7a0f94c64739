import type { Socket } from 'node:net'
import {
  type MemoryUse,
  PoolError,
  type Reply,
  systemClock,
  type WorkerEvents,
  type WorkerExit,
  type WorkerHandle,
} from '@pool/core'
import { type Child, OwnedProcess, type RoutedOutput, routeOutput } from '@pool/core/process'
import {
  capture,
  captureThrown,
  FROM_PARENT,
  Frame,
  type FrameListener,
  Outcome,
  type Payload,
  type Setup,
  TO_PARENT,
} from '@pool/worker/wire'
import { Channel, captureOrThrow, refusalError } from './channel.js'
import type { NodeOptions } from './launch/node-launch.js'
import type { Connector, Link } from './link.js'

const OUT_OF_HEAP =
  /heap out of memory|Fatal (?:JavaScript|process) (?:OOM|out of memory|invalid (?:size|array length))/i

/** The parent's side of a Node worker: its lifetime, output, messages and requests. */
export class WorkerProcess<Events extends WorkerEvents> implements WorkerHandle, FrameListener {
  protected readonly events: Events
  /** A `systemClock` time just before the process was started. */
  protected readonly launchedAt = systemClock.now()
  protected readonly process: Link['process']
  /** Undefined if the process could not be started. */
  protected readonly channel: Link['channel'] | undefined
  readonly #outputs: readonly (RoutedOutput | undefined)[] = []
  /** What the channel has told of the exit: a `Crash` or `Exit` frame, or unreadable bytes. */
  #reportedExit: Pick<WorkerExit, 'error' | 'idle'> = {}

  /** A `start` function must call the `start` of a `NodeLaunch`. */
  constructor(
    start: (() => Child) | Connector,
    setup: Setup,
    { nice, output = 'inherit' }: NodeOptions,
    events: Events,
  ) {
    this.events = events
    if (typeof start !== 'function') {
      const link = start.connect(this, (exit) => events.exit(this.explain(exit)))
      this.process = link.process
      this.channel = link.channel
      return
    }
    this.process = new OwnedProcess(start, { nice, onGone: (exit) => events.exit(this.explain(exit)) })
    const { child } = this.process
    if (child === undefined) return
    this.#outputs = [
      routeOutput(child.stdout, 'stdout', output, events),
      routeOutput(child.stderr, 'stderr', output, events),
    ]
    // A memory limit measures processes, and would not see shared memory.
    const mayShare = !setup.memoryLimited
    this.channel = new Channel(
      child.stdio[FROM_PARENT] as Socket,
      child.stdio[TO_PARENT] as Socket,
      this,
      mayShare,
    )
    this.channel.queue(Frame.Setup, 0, 0, capture(setup, 'config'))
    this.channel.flush()
  }

  get pid(): number | undefined {
    return this.process.pid
  }

  stop(): void {
    this.postStop(0)
  }

  kill(): void {
    this.process.kill()
  }

  memory(): MemoryUse {
    return this.process.memory()
  }

  setPaused(isPaused: boolean): boolean {
    return this.process.setPaused(isPaused)
  }

  send(message: unknown): void {
    this.post(Frame.Message, 0, 0, captureOrThrow(message, 'message'))
  }

  request(id: number, message: unknown): void {
    this.post(Frame.Request, id, 0, captureOrThrow(message, 'request'))
  }

  reply(id: number, reply: Reply): void {
    if (reply.ok) this.post(Frame.Reply, id, Outcome.Value, captureOrThrow(reply.value, 'answer'))
    else this.post(Frame.Reply, id, ...captureThrown(reply.error))
  }

  frame(type: Frame, id: number, detail: number, value: unknown, _size: number): void {
    const { events } = this
    if (type === Frame.Message) events.message(value)
    else if (type === Frame.Request) events.request(id, value)
    else if (type === Frame.Reply) events.reply(id, replyOf(detail, value))
    else if (type === Frame.Ready) events.ready()
    else if (type === Frame.Printed) for (const output of this.#outputs) output?.catchUp()
    else if (type === Frame.ChildStarted) this.process.addDescendant(id)
    else if (type === Frame.ChildExited) this.process.removeDescendant(id)
    else if (type === Frame.Fault) events.error(value)
    else if (type === Frame.Crash) this.#reportedExit = { error: value, idle: detail === 1 }
    else if (type === Frame.Exit) this.#reportedExit = { idle: detail === 1 }
  }

  garbage(cause: unknown): void {
    const { pid } = this
    const message =
      `The worker (pid ${pid}) wrote something that is not a frame to its channel, and was killed. ` +
      `Descriptors ${FROM_PARENT} and ${TO_PARENT} belong to the pool.`
    this.#reportedExit = { error: new PoolError('ERR_POOL_WORKER_EXITED', message, { pid, cause }) }
    this.kill()
  }

  protected post(type: Frame, id = 0, detail = 0, payload: Payload = undefined): void {
    this.channel?.queue(type, id, detail, payload)
    this.channel?.flush()
  }

  protected postStop(detail: number): void {
    for (const output of this.#outputs) output?.stopPacing()
    this.post(Frame.Stop, 0, detail)
  }

  /** Combines the exit code and signal with what the worker reported before it ended. */
  protected explain(exit: WorkerExit): WorkerExit {
    const outOfMemory =
      exit.exitCode !== 0 && !('idle' in this.#reportedExit) && OUT_OF_HEAP.test(exit.stderr ?? '')
    return { ...this.#reportedExit, ...exit, outOfMemory }
  }
}

function replyOf(outcome: Outcome, value: unknown): Reply {
  if (outcome === Outcome.Value) return { ok: true, value }
  return { ok: false, error: outcome === Outcome.Refusal ? refusalError(value) : value }
}
