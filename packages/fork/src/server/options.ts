import { is, type OptionRule } from '@pool/core'
import {
  changeRules,
  type Env,
  type NodeOptions,
  nodeOptionRules,
  type ReloadChanges,
} from '../launch/node-launch.js'

/** How a server app is started and watched. */
export interface ServerOptions extends Omit<NodeOptions, 'args' | 'env'> {
  /** The app's `process.argv`, from index 2; or a function that gives it for a slot. */
  args?: readonly string[] | ((slot: number) => readonly string[]) | undefined
  /** Variables that are added to the parent's; or a function that gives them for a slot. */
  env?: Env | ((slot: number) => Env) | undefined
  /**
   * On how many ports a worker must listen to be ready; `false` for none. By default, on as many as the worker that it
   * replaces. The first worker of an app that does not load `node:http` gets a second to listen, and is then ready.
   */
  listens?: boolean | number | undefined
  /** Also wait for `process.send('ready')`. By default, once a worker of the pool has sent that. */
  waitForReady?: boolean | undefined
  /** A path that a new worker must itself answer with 2xx before it gets a connection. */
  healthCheck?: string | undefined
  /** `'app'`: the app's signal handler runs at once, and closes the app's ports and connections. Default `'pool'`. */
  shutdown?: 'pool' | 'app' | undefined
  /** A worker whose event loop is stuck for this long is killed and replaced. Default 30 000. */
  heartbeatTimeout?: number | undefined
}

/** What `reload` can change for a server, whose new release may start differently. */
export type ServerChanges = ReloadChanges & Pick<ServerOptions, 'listens' | 'waitForReady' | 'healthCheck'>

export const serverChangeRules = {
  ...changeRules,
  listens: is.either(is.boolean, is.integer(0)),
  waitForReady: is.boolean,
  healthCheck: is.rule(
    "a path such as '/health'",
    (value) => typeof value === 'string' && /^\/[!-~]*$/.test(value),
  ),
}

/** Rules for `checkOptions`. */
export const serverOptionRules: Record<keyof ServerOptions, OptionRule> = {
  ...nodeOptionRules,
  ...serverChangeRules,
  args: is.either(nodeOptionRules.args, is.function),
  env: is.either(nodeOptionRules.env, is.function),
  shutdown: is.oneOf('pool', 'app'),
  heartbeatTimeout: is.timeout,
}
