import { checkOptions, type ServerTransport } from '@pool/core'
import { releaseGuard } from '@pool/core/process'
import { childProgram } from '../launch/child-program.js'
import { type ServerChanges, type ServerOptions, serverOptionRules } from './options.js'
import { Ports } from './ports/ports.js'
import { ServerLaunch } from './server-launch.js'
import { ServerProcess } from './server-process.js'

/** Options of `forkServer`. */
export type ForkServerOptions = ServerOptions

function transportOf(launch: ServerLaunch, portsBySlot: Ports[]): ServerTransport<ServerChanges> {
  return {
    takes: 'none',
    sharesSlot: true,
    heartbeatTimeout: launch.heartbeatTimeout,
    launch(context, events) {
      const program = childProgram('@pool/fork', 'pool-server.cjs', import.meta.url, launch.node.module)
      const ports = portsBySlot[context.slot] ?? new Ports('shared')
      portsBySlot[context.slot] = ports
      return new ServerProcess({ program, launch, ports }, context, events)
    },
    revise: (changes) => transportOf(launch.revise(changes), portsBySlot),
    dispose() {
      for (const ports of portsBySlot) ports?.update()
      return releaseGuard()
    },
  }
}

/**
 * A transport whose workers are copies of a server app, each on a port of its own, which `args` or `env` can
 * give it by slot. A slot's ports stay open while its worker is replaced.
 */
export function forkServer(
  module: string | URL,
  options?: ForkServerOptions,
): ServerTransport<ServerChanges> {
  checkOptions('forkServer', options, serverOptionRules)
  return transportOf(ServerLaunch.of('forkServer', module, options ?? {}), [])
}
