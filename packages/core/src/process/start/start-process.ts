import { spawn } from 'node:child_process'
import type { Child } from '../child.js'
import { ownGroup } from '../tree.js'
import { PosixSpawn, type StartOptions } from './posix-spawn.js'

let loaded: { readonly posixSpawn: PosixSpawn | undefined } | undefined

/**
 * Starts a child for an `OwnedProcess`, with `posix_spawn` where the C library can be reached and otherwise with
 * `child_process`. If `posix_spawn` fails, `child_process` tries too, so that the error is always Node's.
 */
export function startProcess(file: string, args: readonly string[], options: StartOptions): Child {
  loaded ??= { posixSpawn: PosixSpawn.load() }
  return (
    loaded.posixSpawn?.start(file, args, options) ??
    spawn(file, args, {
      ...options,
      env: options.env ?? process.env,
      stdio: [...options.stdio],
      detached: ownGroup,
      windowsHide: true,
    })
  )
}
