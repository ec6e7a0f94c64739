#!/usr/bin/env node
import { Command, CommanderError } from 'commander'
import { ExitCode, UsageError } from './exit.js'
import { defineRun } from './run/definition.js'
import { defineServe } from './serve/definition.js'

const EXAMPLES = `
Examples:
  pool run --memory 500MB --creates 'clean/{/.}.flac' sox {} {out} norm ::: raw/*.wav
  pool serve app.js -i 4
  pool reload

Each command has its own help, such as: pool run --help`

const program = new Command('pool')
  .description('Run a command over many inputs, or a server on every core.')
  .enablePositionalOptions()
  .exitOverride()
  .addHelpText('after', EXAMPLES)
defineRun(program)
defineServe(program)

try {
  await program.parseAsync()
} catch (error) {
  // Commander has printed its own errors already.
  if (error instanceof CommanderError)
    process.exitCode = error.exitCode === 0 ? ExitCode.Success : ExitCode.Usage
  else {
    const { code, message } = error as NodeJS.ErrnoException
    console.error(`pool: ${message}`)
    const isUsage = error instanceof UsageError || code === 'ERR_POOL_INVALID_OPTION'
    process.exitCode = isUsage ? ExitCode.Usage : ExitCode.Failure
  }
}
