import type { Command } from 'commander'
import { duration, size, wholeNumber } from '../values.js'

export interface RunOptions {
  readonly jobs?: number
  readonly memory?: string
  readonly creates?: string
  readonly timeout?: number
  readonly retries?: number
  readonly keepOrder?: boolean
  readonly halt?: boolean
  readonly dryRun?: boolean
  readonly json?: boolean
  readonly null?: boolean
}

const HELP = `
Inputs follow ::: or come from stdin, one a line. Options come before the
command, and what follows belongs to the command. No shell reads it.

In the command and in --creates, for the input raw/take.wav:
  {}     raw/take.wav       {/}    take.wav       {//}   raw
  {.}    raw/take           {/.}   take           {#}    its number, from 1
With none of these in the command, the input is the last argument.
  {out}  where to write the file that --creates names; without it, stdout

Exit code: 0 if all went well, 1 if any failed, 2 for a wrong use, and 130 after
Ctrl-C, which finishes the running commands. A second Ctrl-C kills them.

Examples:
  pool run --memory 500MB --creates 'clean/{/.}.flac' sox {} {out} norm ::: raw/*.wav
  find . -name '*.log' | pool run --creates '{}.gz' gzip -c {}
  pool run -j 8 --timeout 30s --retries 2 curl -fsSO < urls.txt
  pool run sh -c 'gzip -dc "$1" | wc -l' sh {} ::: *.gz`

export function defineRun(program: Command): void {
  program
    .command('run')
    .summary('run a command for each input')
    .description('Run a command for each input, several at a time.')
    .usage('[options] COMMAND... [::: INPUT...]')
    .argument('<command...>')
    .option('-j, --jobs <count>', 'the most commands at once (default: one for each CPU)', wholeNumber(1))
    .option('--memory <size>', 'keep the commands within this much memory, such as 500MB', size)
    .option(
      '--creates <template>',
      'the file that each command makes. It appears whole or not at all, and if it exists the command is skipped',
    )
    .option('--timeout <time>', 'end a command after this long, such as 30s', duration)
    .option('--retries <count>', 'run a failed command again up to this many times', wholeNumber(0))
    .option('-k, --keep-order', 'print the outputs in the order of the inputs')
    .option('--halt', 'start nothing more after a failure')
    .option('--dry-run', 'print the commands that would run')
    .option('--json', 'print each outcome as a line of JSON')
    .option('-0, --null', 'inputs on stdin end in NUL, as from find -print0')
    .passThroughOptions()
    .addHelpText('after', HELP)
    .action(async (words: string[], options: RunOptions) => {
      const { run } = await import('./run.js')
      process.exitCode = await run(words, options)
    })
}
