import nodeCluster from 'node:cluster'
import { checkOptions, is, type ServerTransport } from '@pool/core'
import { releaseGuard } from '@pool/core/process'
import {
  childProgram,
  Ports,
  type Scheduling,
  type ServerChanges,
  ServerLaunch,
  type ServerOptions,
  ServerProcess,
  serverOptionRules,
} from '@pool/fork/server'
import { ClusterWorker, freeClusterId } from './node-internals/cluster-worker.js'

/** Options of `cluster`. */
export interface ClusterOptions extends ServerOptions {
  /**
   * `'round-robin'`: the primary accepts connections and hands them out in turn. `'sticky'`: it keeps each client
   * address with one slot. `'shared'`: workers accept them, which is faster and less even. The default is the first,
   * except on Windows.
   */
  scheduling?: Scheduling | undefined
}

const rules = { ...serverOptionRules, scheduling: is.oneOf('round-robin', 'sticky', 'shared') }

function transportOf(launch: ServerLaunch, ports: Ports): ServerTransport<ServerChanges> {
  return {
    takes: 'none',
    sharesSlot: true,
    heartbeatTimeout: launch.heartbeatTimeout,
    launch(context, events) {
      const program = childProgram('@pool/cluster', 'pool-cluster.cjs', import.meta.url, launch.node.module)
      const id = freeClusterId(context.id)
      // The variable makes Node set the process up as a cluster worker, which asks its parent for every port.
      const env = { NODE_UNIQUE_ID: String(id) }
      return new ServerProcess(
        { program, launch, ports, env, observe: (child, server) => new ClusterWorker(id, child, server) },
        context,
        events,
      )
    },
    revise: (changes) => transportOf(launch.revise(changes), ports),
    dispose() {
      ports.update()
      return releaseGuard()
    },
  }
}

/** A transport whose workers are copies of a server app that share its ports. The app needs no change. */
export function cluster(module: string | URL, options?: ClusterOptions): ServerTransport<ServerChanges> {
  checkOptions('cluster', options, rules)
  const { scheduling = process.platform === 'win32' ? 'shared' : 'round-robin', ...common } = options ?? {}
  return transportOf(ServerLaunch.of('cluster', module, common), new Ports(scheduling))
}

/** False in the workers of a cluster, so that one file can be both the primary and the app. */
cluster.isPrimary = !(Symbol.for('@pool/worker') in globalThis && nodeCluster.isWorker)
