import type { ChildProcess } from 'node:child_process'
import cluster, { type Worker } from 'node:cluster'
import { type ServerObserver, type ServerProcess, sendArguments } from '@pool/fork/server'

const WorkerClass: new (options: { id: number; process: ChildProcess }) => Worker = Reflect.get(
  cluster,
  'Worker',
)
/** The pools' workers that have not exited. A leaving one is no longer in `cluster.workers`. */
const living = new Map<number, Worker>()

function ignore(): void {}

/** The pool's id for a worker, unless a worker of another pool or of `cluster.fork` has that id. */
export function freeClusterId(poolId: number): number {
  let id = poolId
  while (living.has(id) || cluster.workers?.[id] !== undefined) id++
  return id
}

/** Node calls the callback of `cluster.disconnect` only when the last worker that it forked itself has gone. */
function disconnectAll(disconnect: typeof cluster.disconnect, callback?: () => void): void {
  const exits = Array.from(
    living.values(),
    (worker) => new Promise((resolve) => worker.once('exit', resolve)),
  )
  const own = Object.values(cluster.workers ?? {}).filter(
    (worker) => worker && living.get(worker.id) !== worker,
  )
  if (exits.length === 0) disconnect(callback)
  else {
    const others = own.length > 0 ? new Promise<void>((resolve) => disconnect(resolve)) : disconnect()
    void Promise.all([...exits, others]).then(() => callback?.())
  }
}

let isDisconnectWrapped = false

/** Shows a pool's worker to the primary's libraries as `cluster.fork` would: in `cluster.workers`, with its events. */
export class ClusterWorker implements ServerObserver {
  readonly #worker: Worker
  readonly #child: ChildProcess

  constructor(id: number, child: ChildProcess, server: ServerProcess) {
    const worker = new WorkerClass({ id, process: child })
    this.#worker = worker
    this.#child = child
    child.send = (message: unknown, ...rest: unknown[]): boolean => {
      const { handle, options, callback = ignore } = sendArguments(rest)
      if (child.connected) server.sendAsNode(message, handle, options, callback)
      else
        process.nextTick(
          callback,
          Object.assign(new Error('Channel closed'), { code: 'ERR_IPC_CHANNEL_CLOSED' }),
        )
      return child.connected
    }
    worker.disconnect = () => {
      server.retire()
      return worker
    }
    // An 'error' that nobody listens to would end the primary, and the pool reports the worker's exit anyway.
    worker
      .on('error', ignore)
      .on('message', (message, handle) => cluster.emit('message', worker, message, handle))
    child.once('disconnect', () => this.#enter('disconnected', 'disconnect'))
    child.once('exit', (code, signal) => {
      living.delete(id)
      this.#unlist()
      this.#enter('dead', 'exit', code, signal)
    })
    living.set(id, worker)
    Object.assign(cluster.workers ?? {}, { [id]: worker })
    process.nextTick(() => cluster.emit('fork', worker))
    if (!isDisconnectWrapped) cluster.disconnect = disconnectAll.bind(undefined, cluster.disconnect)
    isDisconnectWrapped = true
  }

  /** The event comes a tick later, as Node's does, so that a listener which throws cannot disturb the channel. */
  message(message: unknown, handle: unknown): void {
    const isRelayed = true
    process.nextTick(() => this.#child.emit('message', message, handle, isRelayed))
  }

  internalMessage({
    act,
    addressType,
    address,
    port,
    fd,
  }: Parameters<ServerObserver['internalMessage']>[0]): void {
    if (act === 'online') this.#enter('online', 'online')
    else if (act === 'listening') this.#enter('listening', 'listening', { addressType, address, port, fd })
  }

  /** As after `worker.disconnect()`, libraries hand no new work to a worker that is draining. */
  leaving(): void {
    this.#worker.exitedAfterDisconnect = true
    this.#unlist()
  }

  #unlist(): void {
    const { id } = this.#worker
    if (cluster.workers?.[id] === this.#worker) delete cluster.workers[id]
  }

  #enter(state: string, event: string, ...details: unknown[]): void {
    const worker = this.#worker
    if (event === 'disconnect' || event === 'exit') worker.exitedAfterDisconnect ??= false
    Reflect.set(worker, 'state', state)
    worker.emit(event, ...details)
    cluster.emit(event, worker, ...details)
  }
}
