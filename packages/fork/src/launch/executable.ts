import { existsSync } from 'node:fs'
import { basename, isAbsolute } from 'node:path'
import { absolutePath } from './module-path.js'

const GIVE_NODE = "Set option 'execPath' to a Node binary."

/** A bare name is left for the search of PATH. */
export function resolveExecPath(execPath: string | URL | undefined): string | undefined {
  if (execPath === undefined || (typeof execPath === 'string' && basename(execPath) === execPath))
    return execPath
  return absolutePath(execPath)
}

/** What this program is, if its binary would run the app again and not the file that it is given. */
function packaging(isChosen: boolean, env: NodeJS.ProcessEnv): string | undefined {
  if (process.versions.electron !== undefined) {
    // An app can be built to ignore the variable. It is known to work only if this process runs that way itself.
    const runsAsNode = env.ELECTRON_RUN_AS_NODE && (isChosen || !('type' in process))
    return runsAsNode ? undefined : 'an Electron app'
  }
  const isSingle =
    'pkg' in process ||
    Reflect.get(globalThis, 'Deno')?.build?.standalone ||
    process.getBuiltinModule('node:sea')?.isSea()
  return isSingle ? 'a single executable' : undefined
}

/** The binary that a worker with this environment runs. Throws if no worker can come of it. */
export function executable(chosen: string | undefined, env: NodeJS.ProcessEnv): string {
  if (process.versions.bun !== undefined)
    throw new Error(
      "Bun is not supported, because the channel to a worker needs Node's pipes. Run this with Node.",
    )
  const path = chosen ?? process.execPath
  const app = path === process.execPath ? packaging(chosen !== undefined, env) : undefined
  if (app !== undefined)
    throw new Error(`This program is ${app}, so its binary would start the app again. ${GIVE_NODE}`)
  if (!isAbsolute(path) || existsSync(path)) return path
  throw new Error(
    chosen === undefined
      ? `The Node binary ${path} has been removed since this process started, as by an upgrade. Restart the process.`
      : `The Node binary ${path} does not exist. ${GIVE_NODE}`,
  )
}
