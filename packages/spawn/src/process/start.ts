import type { spawn } from 'node:child_process'
import { createRequire } from 'node:module'
import {
  type Child,
  mergeEnv,
  OwnedProcess,
  type OwnedProcessOptions,
  startProcess,
} from '@pool/core/process'
import type { Program } from './program.js'

/** Node refuses to run Windows' .cmd shims without a shell; cross-spawn finds them and quotes for them. */
export function windowsSpawn(): typeof spawn {
  try {
    return createRequire(import.meta.url)('cross-spawn').spawn
  } catch (cause) {
    const fix =
      "keep '@pool/spawn' out of the bundle (esbuild: --external:@pool/spawn) and install it beside it"
    throw new Error(`Windows needs the cross-spawn package, which could not be loaded: ${fix}`, { cause })
  }
}

/** Starts a program, never through a shell. `stdout` may be an open file. */
export function start(
  { command, cwd, env, nice }: Program,
  stdin: 'pipe' | 'ignore',
  stdout: 'pipe' | number,
  options: OwnedProcessOptions,
): OwnedProcess<Child> {
  const [file = '', ...args] = command
  const how = { cwd, env: env && mergeEnv(process.env, env), stdio: [stdin, stdout, 'pipe' as const] }
  return new OwnedProcess(
    () =>
      process.platform === 'win32'
        ? windowsSpawn()(file, args, { ...how, windowsHide: true })
        : startProcess(file, args, how),
    { ...options, nice },
  )
}
