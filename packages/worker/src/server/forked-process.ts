import cluster from 'node:cluster'
import type { WorkerRuntime } from '../runtime/worker-runtime.js'

/** Provides `process.send` and `process.disconnect`, as a forked process has them, on the pool's channel. */
export function provideForkApi(runtime: WorkerRuntime, stop: () => void): void {
  const clusterSend = process.send?.bind(process)
  runtime.provideSend((message, rest) => {
    if (typeof rest[0] === 'object' && rest[0] !== null)
      throw new TypeError('process.send cannot pass a socket or a server to the pool, only a message.')
    // Node's own cluster code calls `process.send` too.
    if (clusterSend === undefined || (message as { cmd?: unknown } | null)?.cmd !== 'NODE_CLUSTER')
      return false
    clusterSend(message, undefined, undefined, () => {})
    return true
  })
  if (clusterSend === undefined) process.disconnect = stop
  else adaptClusterWorker(stop)
}

function adaptClusterWorker(stop: () => void): void {
  const { worker } = cluster
  if (!worker) return
  refChannelOnlyDuringQueries()
  worker.disconnect = () => {
    stop()
    return worker
  }
  // Node's cluster worker has a 'message' listener, which would consume the messages that arrive before the app
  // listens.
  process.removeAllListeners('message')
  const forward = (message: unknown): boolean => worker.emit('message', message)
  worker.on('newListener', (name) => {
    if (name === 'message') process.off('message', forward).on('message', forward)
  })
}

/**
 * Node's IPC channel holds the process open only while the app waits for the primary to give it a port. At other
 * times an app with nothing left to do exits, as under plain `node`.
 */
function refChannelOnlyDuringQueries(): void {
  type Answer = (...answer: unknown[]) => void
  const getServer = Reflect.get(cluster, '_getServer')
  let pendingQueries = 0
  process.channel?.unref()
  Reflect.set(cluster, '_getServer', (server: unknown, query: unknown, answer: Answer) => {
    if (pendingQueries++ === 0) process.channel?.ref()
    getServer(server, query, (...reply: unknown[]) => {
      if (--pendingQueries === 0) process.channel?.unref()
      answer(...reply)
    })
  })
}
