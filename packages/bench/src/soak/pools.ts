import { fileURLToPath } from 'node:url'
import { type CountLimit, createPool, type PoolOptions, rateLimit, type TaskPool } from '@pool/core'
import { fork } from '@pool/fork'
import { spawn, spawnWorker } from '@pool/spawn'

/** What a task does after it has recorded its start. */
export type Kind = 'quick' | 'wait' | 'busy' | 'throw' | 'crash' | 'hang'

/** A task's input. The right output is its id, a colon and its padding; or its bytes, if it has any. */
export interface TaskInput {
  id: number
  kind: Kind
  padding?: string
  bytes?: Buffer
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
}

const pathOf = (name: string): string => fileURLToPath(new URL(`./workers/${name}`, import.meta.url))

/** Five unlike pools under one count limit. Every worker has the log's path on its command line. */
export function openMixedPools(log: string, shared: CountLimit): Target[] {
  function target(name: string, takes: Target['takes'], batch: number, own: PoolOptions): Target {
    const options = { max: 2, stopTimeout: 1000, ...own, limits: [shared, ...(own.limits ?? [])] }
    const pools = {
      // They inherit the loader that runs the soak's TypeScript. That slows their start, so chaos often hits it.
      modules: () => createPool(fork(pathOf('tasks.js'), { args: [log] }), options),
      json: () => createPool(spawnWorker([process.execPath, pathOf('json-rpc.js'), log]), options),
      commands: () => {
        const commands = spawn(({ id, kind }: TaskInput) => [
          'sh',
          pathOf('command.sh'),
          String(id),
          kind,
          log,
        ])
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
    }
  }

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
