import { checkOptions, checkValue, is, systemClock } from '@pool/core'
import { absolute, commandRule, type Program } from '../process/program.js'
import { captureStdin, type OpenStdin, stdinRule } from './stdin.js'
import type { Command, CommandSpec, Settings } from './types.js'

/** A task's command as it was at the call. */
export interface PreparedCommand extends Program {
  readonly stdin: Uint8Array | OpenStdin | undefined
  readonly calledAt: number
  /** Why the last attempt failed. It becomes the `cause` if a retry finds the stdin stream already read. */
  lastFailure?: unknown
}

const OWNER = "what spawn's function returns"
const specRules = { command: is.any, stdin: stdinRule, cwd: is.path, env: is.object }
const notAsync = is.rule('a command, so the function cannot be async', (value) => !(value instanceof Promise))

export function prepareCommand(built: Command | CommandSpec, settings: Settings): PreparedCommand {
  checkValue("What spawn's function returns", built, notAsync)
  const spec = (is.object.test(built) ? built : { command: built }) as CommandSpec
  checkOptions(OWNER, spec, specRules)
  checkValue(`The command in ${OWNER}`, spec.command, commandRule)
  return {
    command: spec.command.map(String),
    cwd: absolute(spec.cwd) ?? settings.cwd,
    env: spec.env === undefined ? settings.env : { ...settings.env, ...spec.env },
    nice: settings.nice,
    stdin: captureStdin(spec.stdin),
    calledAt: systemClock.now(),
  }
}
