import { checkOptions, checkValue, is, type ServerTransport } from '@pool/core'
import { mergeEnv, releaseGuard } from '@pool/core/process'
import { childProgram } from '../launch/child-program.js'
import type { Env, ReloadChanges } from '../launch/node-launch.js'
import { ServerLaunch, type ServerOptions, serverOptionRules } from './server-launch.js'
import { ServerProcess } from './server-process.js'

/** Options of `forkServer`. */
export interface ForkServerOptions extends Omit<ServerOptions, 'args' | 'env'> {
  /** The app's `process.argv`, from index 2; or a function that gives it for a slot. */
  args?: readonly string[] | ((slot: number) => readonly string[]) | undefined
  /** Variables that are added to the parent's; or a function that gives them for a slot. */
  env?: Env | ((slot: number) => Env) | undefined
}

const { args: argsRule, env: envRule } = serverOptionRules
const rules = {
  ...serverOptionRules,
  args: is.either(argsRule, is.function),
  env: is.either(envRule, is.function),
}

function transportOf(launch: ServerLaunch, bySlot: ForkServerOptions): ServerTransport<ReloadChanges> {
  return {
    takes: 'none',
    sharesSlot: false,
    heartbeatTimeout: launch.heartbeatTimeout,
    launch(context, events) {
      const { args = [], env = {} } = bySlot
      const ownArgs = typeof args === 'function' ? args(context.slot) : args
      const ownEnv = typeof env === 'function' ? env(context.slot) : env
      checkValue("What option 'args' of forkServer returns", ownArgs, argsRule)
      checkValue("What option 'env' of forkServer returns", ownEnv, envRule)
      const program = childProgram('@pool/fork', 'pool-server.cjs', import.meta.url, launch.node.module)
      // `launch` holds only the variables that reloads have added, and those override the slot's.
      const extras = { args: ownArgs, env: mergeEnv(ownEnv, launch.node.options.env) }
      return new ServerProcess(() => launch.spawn(program, extras), launch, context, events)
    },
    revise: (changes) => transportOf(launch.revise(changes), bySlot),
    dispose: releaseGuard,
  }
}

/**
 * A transport whose workers are copies of a server app, each on a port of its own, which `args` or `env` can
 * give it by slot. A port is closed for a moment while its slot reloads.
 */
export function forkServer(
  module: string | URL,
  options?: ForkServerOptions,
): ServerTransport<ReloadChanges> {
  checkOptions('forkServer', options, rules)
  const { args, env, ...common } = options ?? {}
  return transportOf(ServerLaunch.of(module, common), { args, env })
}
