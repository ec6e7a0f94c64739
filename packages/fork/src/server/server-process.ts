import { lstatSync, unlinkSync } from 'node:fs'
import { type LaunchContext, PoolError, type ServerEvents, type WorkerExit } from '@pool/core'
import type { Child } from '@pool/core/process'
import { Frame } from '@pool/worker/wire'
import { WorkerProcess } from '../worker-process.js'
import type { ServerLaunch } from './server-launch.js'

/** A Node process that runs a server app. */
export class ServerProcess extends WorkerProcess<ServerEvents> {
  readonly #launch: ServerLaunch
  readonly #context: LaunchContext
  #state: 'starting' | 'held' | 'ready' | 'stopping' = 'starting'
  #wasKilledStarting = false
  #socketFiles: readonly string[] = []

  constructor(start: () => Child, launch: ServerLaunch, context: LaunchContext, events: ServerEvents) {
    super(start, launch.setup(context), launch.node.options, events)
    this.#launch = launch
    this.#context = context
  }

  /** If no other worker accepts on this worker's ports, the worker first accepts the connections in the backlog. */
  override stop(othersAccept = false): void {
    this.#state = 'stopping'
    this.#launch.noteServers(this.#context, 0)
    this.postStop(othersAccept ? 1 : 0)
  }

  override kill(): void {
    this.#wasKilledStarting ||= this.#state === 'starting'
    super.kill()
  }

  ping(): void {
    this.post(Frame.Ping)
  }

  proceed(): void {
    this.post(Frame.Proceed)
  }

  override frame(type: Frame, id: number, detail: number, value: unknown, size: number): void {
    if (type === Frame.Pong) this.events.pong()
    else if (type === Frame.Ready) this.#listening(detail, value as string[])
    else if (type === Frame.Held) this.#held()
    else if (type === Frame.Stop) this.stop()
    else if (type === Frame.Proceed) this.#released()
    else super.frame(type, id, detail, value, size)
  }

  protected ready(): void {
    this.events.ready()
  }

  protected override explain(exit: WorkerExit): WorkerExit {
    this.#launch.noteServers(this.#context, 0)
    this.#socketFiles.forEach(removeSocketFile)
    const known = super.explain(exit)
    if (!this.#wasKilledStarting || 'error' in known) return known
    const message =
      'The app never listened, or an onStart hook never finished. For a service that does not listen, set ' +
      '`listens: false`.'
    return { ...known, error: new PoolError('ERR_POOL_WORKER_START', message, { pid: this.pid }) }
  }

  #held(): void {
    if (this.#state !== 'starting') return
    this.#state = 'held'
    this.events.held()
  }

  #released(): void {
    this.#socketFiles = []
    this.events.released()
  }

  #listening(servers: number, socketFiles: readonly string[]): void {
    this.#socketFiles = socketFiles
    if (this.#state === 'stopping') return
    this.#launch.noteServers(this.#context, servers)
    if (this.#state === 'ready') return
    this.#state = 'ready'
    this.ready()
  }
}

/** A process that dies leaves its socket file behind, and the file would keep a replacement from listening. */
function removeSocketFile(path: string): void {
  try {
    if (lstatSync(path).isSocket()) unlinkSync(path)
  } catch {
    // Either the file is already gone, or the replacement will report why it cannot listen.
  }
}
