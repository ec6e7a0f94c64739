import { AsyncResource } from 'node:async_hooks'
import { resolve } from 'node:path'
import { checkOptions, checkValue, is } from '@pool/core'
import { mergeEnv } from '@pool/core/process'
import { absolute, commandRule, type Program } from '../process/program.js'
import { draftFor, type OutputFile, ownerOf } from './outputs.js'
import { captureStdin, type StdinSource, stdinRule } from './stdin.js'
import type { Command, CommandSpec, Settings } from './types.js'

/** A task's command as it was at the call. */
export interface PreparedCommand extends Program {
  readonly stdin: Uint8Array | StdinSource | undefined
  readonly creates: OutputFile | undefined
  readonly receive: CommandSpec['receive']
  /** Why the last attempt failed. It becomes the `cause` if a retry finds the stdin stream already read. */
  lastFailure?: unknown
}

const OWNER = "what spawn's function returns"
const specRules = {
  command: is.any,
  stdin: stdinRule,
  creates: is.path,
  receive: is.function,
  cwd: is.path,
  env: is.object,
}
const notAsync = is.rule('a command, so the function cannot be async', (value) => !(value instanceof Promise))

export function prepareCommand(
  input: unknown,
  built: Command | CommandSpec,
  settings: Settings,
): PreparedCommand {
  checkValue("What spawn's function returns", built, notAsync)
  const spec = (is.object.test(built) ? built : { command: built }) as CommandSpec
  checkOptions(OWNER, spec, specRules)
  const cwd = absolute(spec.cwd) ?? settings.cwd
  const path = absolute(typeof spec.creates === 'string' ? resolve(cwd ?? '', spec.creates) : spec.creates)
  const draft = path === undefined ? '' : draftFor(path)
  const isStdout = typeof spec.command !== 'function'
  const given = typeof spec.command === 'function' && path !== undefined ? spec.command(draft) : spec.command
  checkValue(`The command in ${OWNER}`, given, commandRule)
  const command = (given as Command).map(String)
  const { receive } = spec
  const stdin = captureStdin(spec.stdin)
  let creates: OutputFile | undefined
  if (path !== undefined) {
    const withoutDraft = command.map((part) => part.replaceAll(draft, ''))
    creates = { path, draft, isStdout, owner: ownerOf(input, withoutDraft, stdin) }
  }
  return {
    command,
    cwd,
    env: spec.env === undefined ? settings.env : mergeEnv(settings.env, spec.env),
    nice: settings.nice,
    stdin,
    creates,
    receive: receive && AsyncResource.bind(() => AsyncResource.bind(receive())),
  }
}
