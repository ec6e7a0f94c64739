import {
  checkOptions,
  checkValue,
  is,
  type OneShotTransport,
  PoolError,
  type TaskSignature,
} from '@pool/core'
import { processOptionRules, releaseGuard } from '@pool/core/process'
import { absolute, bufferLimit, maxBufferRule } from '../process/program.js'
import { CommandRun, skippedResult } from './command-run.js'
import { Outputs } from './outputs.js'
import { type PreparedCommand, prepareCommand } from './prepared-command.js'
import type { Command, CommandResult, CommandSpec, Encoding, Settings, SpawnOptions } from './types.js'

type Decoded<Output extends Encoding> = Output extends 'buffer' ? Buffer : string

type CommandTask<Input, Output extends Encoding> = {
  default: TaskSignature<Input, CommandResult<Decoded<Output>>, Decoded<Output>>
}

const rules = {
  encoding: is.rule(
    "'buffer' or an encoding such as 'utf8'",
    (value) => value === 'buffer' || Buffer.isEncoding(value as string),
  ),
  maxBuffer: maxBufferRule,
  okExitCodes: is.rule(
    'an array of exit codes, such as [0, 1]',
    (value) => Array.isArray(value) && value.length > 0 && value.every(is.integer(0).test),
  ),
  failOnStderr: is.boolean,
  ...processOptionRules,
}

const builderRule = is.rule(
  "a function from an input to a command, such as (file) => ['gzip', file]",
  is.function.test,
)

/** A transport that runs one process for each task, never through a shell. `build` turns an input into its command. */
export function spawn<Input, Output extends Encoding = 'utf8'>(
  build: (input: Input) => Command | CommandSpec,
  options?: SpawnOptions<Output>,
): OneShotTransport<CommandTask<Input, Output>> {
  checkValue('The first argument of spawn', build, builderRule)
  checkOptions('spawn', options, rules)
  const settings: Settings = {
    ...options,
    encoding: options?.encoding ?? 'utf8',
    maxBuffer: bufferLimit(options?.maxBuffer ?? '100MB', options?.encoding),
    okExitCodes: options?.okExitCodes ?? [0],
    cwd: absolute(options?.cwd),
    output: options?.output ?? 'ignore',
  }
  const outputs = new Outputs()
  return {
    takes: 'one',
    countsBytes: true,
    prepare(input, name): PreparedCommand {
      if (name === 'default') return prepareCommand(input, build(input as Input), settings)
      throw new PoolError('ERR_POOL_UNKNOWN_TASK', `A spawn pool has no task '${name}'; call pool.run.`)
    },
    knownResult(payload) {
      const { creates } = payload as PreparedCommand
      return creates && outputs.exists(creates) ? { value: skippedResult(settings) } : undefined
    },
    sizeOf(payload): number {
      const { stdin } = payload as PreparedCommand
      return stdin instanceof Uint8Array ? stdin.length : 0
    },
    launch: (context, events, job) =>
      new CommandRun(job, { stopTimeout: context.stopTimeout, settings, outputs }, events),
    dispose(): Promise<void> {
      outputs.clear()
      return releaseGuard()
    },
  }
}
