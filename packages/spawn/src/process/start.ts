import { spawn } from 'node:child_process'
import { createRequire } from 'node:module'
import { OwnedProcess, type OwnedProcessOptions, ownGroup } from '@pool/core/process'
import type { Program } from './program.js'

/** Node refuses to run Windows' .cmd shims without a shell; cross-spawn finds them and quotes for them. */
function windowsSpawn(): typeof spawn {
  try {
    return createRequire(import.meta.url)('cross-spawn')
  } catch (cause) {
    const fix =
      "keep '@pool/spawn' out of the bundle (esbuild: --external:@pool/spawn) and install it beside it"
    throw new Error(`Windows needs the cross-spawn package, which could not be loaded: ${fix}`, { cause })
  }
}

/**
 * Starts a program, never through a shell. `program.env` is the whole environment, and defaults to the parent's.
 */
export function start(
  program: Program,
  stdin: 'pipe' | 'ignore',
  options: OwnedProcessOptions,
): OwnedProcess {
  const { command, cwd, env, nice } = program
  return new OwnedProcess(
    () =>
      (process.platform === 'win32' ? windowsSpawn() : spawn)(command[0] as string, command.slice(1), {
        cwd,
        env,
        stdio: [stdin, program.stdout ?? 'pipe', 'pipe'],
        detached: ownGroup,
        windowsHide: true,
      }),
    { ...options, nice },
  )
}

/** The program with its variables added to the parent's as they are now. */
export function withParentEnv(program: Program): Program {
  return { ...program, env: { ...process.env, ...program.env } }
}
