import nodeCluster from 'node:cluster'
import { checkOptions, is, type ServerTransport } from '@pool/core'
import { releaseGuard } from '@pool/core/process'
import {
  childProgram,
  type ReloadChanges,
  ServerLaunch,
  type ServerOptions,
  serverOptionRules,
} from '@pool/fork/server'
import { ClusterProcess } from './cluster-process.js'
import { Ports } from './ports.js'

/** Options of `cluster`. */
export interface ClusterOptions extends ServerOptions {
  /**
   * `'round-robin'`: the primary accepts connections and distributes them. `'shared'`: workers accept them, which is
   * faster and less even. The default is the first, except on Windows.
   */
  scheduling?: 'round-robin' | 'shared' | undefined
}

const rules = { ...serverOptionRules, scheduling: is.oneOf('round-robin', 'shared') }

function transportOf(launch: ServerLaunch, ports: Ports): ServerTransport<ReloadChanges> {
  return {
    takes: 'none',
    sharesSlot: true,
    heartbeatTimeout: launch.heartbeatTimeout,
    launch(context, events) {
      const program = childProgram('@pool/cluster', 'pool-cluster.cjs', import.meta.url, launch.node.module)
      // The variable makes Node set the process up as a cluster worker, which asks its parent for every port.
      const extras = { ipc: true, env: { NODE_UNIQUE_ID: String(context.id) } }
      return new ClusterProcess(() => launch.spawn(program, extras), launch, context, events, ports)
    },
    revise: (changes) => transportOf(launch.revise(changes), ports),
    dispose() {
      ports.update()
      return releaseGuard()
    },
  }
}

/** A transport whose workers are copies of a server app that share its ports. The app needs no change. */
export function cluster(module: string | URL, options?: ClusterOptions): ServerTransport<ReloadChanges> {
  checkOptions('cluster', options, rules)
  const { scheduling = process.platform === 'win32' ? 'shared' : 'round-robin', ...common } = options ?? {}
  return transportOf(ServerLaunch.of(module, common), new Ports(scheduling === 'round-robin'))
}

/** False in the workers of a cluster, so that one file can be both the primary and the app. */
cluster.isPrimary = !(Symbol.for('@pool/worker') in globalThis && nodeCluster.isWorker)
