import { fileURLToPath } from 'node:url'
import { type CountLimit, createPool, type PoolOptions, rateLimit, type TaskPool } from '@pool/core'
import { fork } from '@pool/fork'
import { spawn, spawnWorker } from '@pool/spawn'

export const STOP_TIMEOUT = 1000

/** What a task does after it has recorded its start. */
export type Kind = 'quick' | 'wait' | 'busy' | 'throw' | 'crash' | 'hang' | 'cat'

/** A task's input. The right output is its id, a colon and its padding, filled to `size`; or its bytes. */
export interface TaskInput {
  id: number
  kind: Kind
  padding?: string
  size?: number
  bytes?: Buffer
  /** What a command reads. */
  stdin?: AsyncIterable<string>
}

/** A pool under test. */
export interface Target {
  name: string
  pool: TaskPool
  options: PoolOptions
  takes: 'modules' | 'json' | 'commands'
  /** The most tasks in one batch. */
  batch: number
  /** The longest wait between batches. The costlier pools rest, or they would take all of the CPU. */
  rest: number
  /** The workers that were harmed on purpose, by pid, and how many more tasks each may take down with it. */
  harmed: Map<number, number>
  /** How many resizes and reloads have begun, and how many have ended. */
  changes: { begun: number; ended: number }
  isClosing: boolean
}

const pathOf = (name: string): string => fileURLToPath(new URL(`./workers/${name}`, import.meta.url))

interface PoolPlan extends Pick<Target, 'name' | 'takes' | 'batch'> {
  log: string
  /** By default, forked workers inherit the soak's TypeScript loader. That slows their start, so chaos often hits it. */
  execArgv?: string[]
}

/** Every worker has the log's path on its command line, which is how a leaked process is found. */
export function openPool({ name, takes, batch, log, execArgv }: PoolPlan, own: PoolOptions): Target {
  const options = { stopTimeout: STOP_TIMEOUT, ...own }
  const pools = {
    modules: () => createPool(fork(pathOf('modules.js'), { args: [log], execArgv }), options),
    json: () => createPool(spawnWorker([process.execPath, pathOf('json-rpc.js'), log]), options),
    commands: () => {
      const commands = spawn(({ id, kind, stdin }: TaskInput) => ({
        command: ['sh', pathOf('command.sh'), String(id), kind, log],
        stdin,
      }))
      return createPool(commands, options)
    },
  }
  return {
    name,
    pool: pools[takes]() as TaskPool,
    options,
    takes,
    batch,
    rest: batch > 1000 ? 10 : 300,
    harmed: new Map(),
    changes: { begun: 0, ended: 0 },
    isClosing: false,
  }
}

/** Five unlike pools under one count limit. */
export function openMixedPools(log: string, shared: CountLimit): Target[] {
  const target = (name: string, takes: Target['takes'], batch: number, own: PoolOptions): Target =>
    openPool({ name, takes, batch, log }, { max: 2, ...own, limits: [shared, ...(own.limits ?? [])] })

  return [
    target('plain', 'modules', 6000, {}),
    target('recycled', 'modules', 2000, {
      timeout: 4000,
      recycle: { tasks: 20_000, age: 5000 },
      keepAlive: 50,
    }),
    target('concurrent', 'modules', 1000, { concurrency: 4, min: 1 }),
    target('json-rpc', 'json', 500, {}),
    target('commands', 'commands', 10, { timeout: 4000, limits: [rateLimit({ count: 10, per: 250 })] }),
  ]
}
