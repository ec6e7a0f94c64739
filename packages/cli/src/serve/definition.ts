import { type Command, Option } from 'commander'
import { duration, size, variable, wholeNumber } from '../values.js'

/** What a new release can change. */
export interface ReleaseOptions {
  readonly env?: Record<string, string>
  readonly listens?: number
  readonly waitForReady?: boolean
  readonly healthCheck?: string
}

export interface ServeOptions extends ReleaseOptions {
  readonly name?: string
  readonly instances?: number | 'max'
  readonly cwd?: string
  readonly nodeArg?: string[]
  readonly scheduling?: 'round-robin' | 'sticky' | 'shared'
  readonly shutdown?: 'pool' | 'app'
  readonly startTimeout?: number
  readonly stopTimeout?: number
  readonly heartbeatTimeout?: number
  readonly recycleRss?: string
  readonly recycleAge?: number
  readonly maxRss?: string
}

const HELP = `
It stays in the foreground, and drains its workers on SIGINT or SIGTERM. From the
same folder, or with the same --name, use pool reload, scale, status and stop.

Examples:
  pool serve app.js -i 4
  pool serve app.js --health-check /up --env PORT=3000 -- --an-option-of-the-app
  pool serve /srv/shop/current/app.js --cwd /srv/shop/current --name shop`

const client = (): Promise<typeof import('./client.js')> => import('./client.js')

function withName(command: Command): Command {
  return command.option(
    '--name <name>',
    "the server's name (default: it is known by the folder that it was started in)",
  )
}

function withReleaseOptions(command: Command): Command {
  return command
    .option('--env <NAME=VALUE>', 'set a variable for the app; may be repeated', variable)
    .option('--health-check <path>', 'a path that a new worker must answer with 2xx before it gets requests')
    .option('--wait-for-ready', "also wait for process.send('ready')")
    .option('--no-wait-for-ready', 'do not, though earlier workers have sent it')
    .option('--listens <count>', 'how many ports the app listens on; 0 for none', wholeNumber(0))
}

export function defineServe(program: Command): void {
  const serve = program
    .command('serve')
    .summary('run a server on every core')
    .description('Run copies of a Node server that share its ports. The app needs no change.')
    .argument('<app>', "the app's main file")
    .argument('[args...]', "the app's arguments, after --")
    .option('-i, --instances <count>', 'how many workers (default: max, one for each CPU)', (text) =>
      text === 'max' ? text : wholeNumber(1)(text),
    )
  withReleaseOptions(withName(serve))
    .option('--cwd <folder>', "the app's working directory; a link is followed anew at each reload")
    .option(
      '--node-arg <flag>',
      'a flag for Node, as in --node-arg=--env-file=.env; may be repeated',
      (flag, earlier: string[] = []) => [...earlier, flag],
    )
    .addOption(
      new Option('--scheduling <policy>', 'how connections are shared out').choices([
        'round-robin',
        'sticky',
        'shared',
      ]),
    )
    .addOption(
      new Option('--shutdown <who>', "who closes the app's ports and connections").choices(['pool', 'app']),
    )
    .option('--start-timeout <time>', 'how long a worker may take to become ready (default: 30s)', duration)
    .option('--stop-timeout <time>', 'how long a worker may take to drain (default: 30s)', duration)
    .option(
      '--heartbeat-timeout <time>',
      'replace a worker that is stuck for this long (default: 30s)',
      duration,
    )
    .option('--recycle-rss <size>', 'replace a worker that holds more memory, with no request lost', size)
    .option('--recycle-age <time>', 'replace each worker at this age, with no request lost', duration)
    .option('--max-rss <size>', 'kill a worker that holds more memory', size)
    .addHelpText('after', HELP)
    .action(async (app: string, args: string[], options: ServeOptions) =>
      (await import('./serve.js')).serve(app, args, options),
    )

  withReleaseOptions(withName(program.command('reload')))
    .summary("replace a server's workers, with no request lost")
    .description(
      'Replace the workers one by one, and wait. If the new release fails, the old one keeps serving.',
    )
    .addHelpText('after', '\nExample:\n  ln -sfn releases/42 current && pool reload --name shop')
    .action(async ({ name, ...changes }: ReleaseOptions & { name?: string }) =>
      (await client()).reload(name, changes),
    )
  withName(program.command('scale'))
    .description('change the number of workers')
    .argument('<count>', 'how many workers', wholeNumber(1))
    .addHelpText('after', '\nExample:\n  pool scale 8')
    .action(async (count: number, { name }) => (await client()).scale(name, count))
  withName(program.command('status'))
    .description("list a server's workers")
    .option('--json', 'print an object that has `workers`')
    .addHelpText('after', "\nExample:\n  pool status --json | jq '.workers[].pid'")
    .action(async ({ name, json }) => (await client()).status(name, json === true))
  withName(program.command('stop'))
    .description('drain the workers and end the server')
    .addHelpText('after', '\nExample:\n  pool stop --name shop')
    .action(async ({ name }) => (await client()).stop(name))
}
