import cluster from 'node:cluster'
import { Server } from 'node:net'

/** Throws if this runtime lacks a private part of Node that a server's worker uses. */
export function checkNodeInternals(): void {
  const parts: [name: string, value: unknown][] = [
    ['net.Server.prototype._listen2', Reflect.get(Server.prototype, '_listen2')],
    ['cluster._getServer', !cluster.isWorker || Reflect.get(cluster, '_getServer')],
    ['process._getActiveHandles', Reflect.get(process, '_getActiveHandles')],
    ['process._getActiveRequests', Reflect.get(process, '_getActiveRequests')],
    ['process.moduleLoadList', Reflect.get(process, 'moduleLoadList')],
  ]
  const missing = parts.filter(([, value]) => !value).map(([name]) => name)
  if (missing.length === 0) return
  throw new Error(
    `Server pools need private parts of Node that this runtime (${process.version}) lacks: ${missing.join(', ')}. ` +
      'Use a version of Node that this release of @pool supports.',
  )
}
