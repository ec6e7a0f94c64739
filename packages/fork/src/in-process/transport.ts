import { createRequire } from 'node:module'
import { PoolError, systemClock, type TaskMap, type WorkerTransport } from '@pool/core'
import { FrameReader, FrameWriter } from '@pool/worker/wire'
import { childProgram } from '../launch/child-program.js'
import type { NodeLaunch, ReloadChanges } from '../launch/node-launch.js'
import type { Connector } from '../link.js'
import { positionalCalls, preparing } from '../payload.js'
import { TaskProcess } from '../task-process.js'

/** The module would behave differently without these, so they are refused and not ignored. */
function refuseProcessOptions(options: object | undefined): void {
  const name = ['args', 'env', 'cwd', 'protocol'].find(
    (name) => Reflect.get(options ?? {}, name) !== undefined,
  )
  if (name === undefined) return
  throw new PoolError(
    'ERR_POOL_INVALID_OPTION',
    `Option '${name}' cannot be used with inProcess: it needs a process of its own.`,
  )
}

/** A transport whose workers run in this process. `given` are the options or the changes that the user passed. */
export function inProcessTransport<Tasks extends TaskMap>(
  launch: NodeLaunch,
  load: (() => unknown) | undefined,
  given: object | undefined,
): WorkerTransport<Tasks, unknown, ReloadChanges> {
  refuseProcessOptions(given)
  return {
    takes: 'many',
    ...preparing,
    ...positionalCalls,
    launch(context, events) {
      const setup = launch.setup(context)
      // A file of its own, so that only a pool with this option loads a worker's code.
      const file = childProgram('@pool/fork', 'pool-in-process.cjs', import.meta.url, setup.module)
      const { connect }: typeof import('./connect.js') = createRequire(file)(file)
      const connector: Connector = {
        connect: (listener, onGone) =>
          connect({
            setup,
            load,
            onGone,
            clock: systemClock,
            reader: new FrameReader(listener),
            writer: new FrameWriter(),
          }),
      }
      return new TaskProcess(connector, setup, launch.options, events)
    },
    revise: (changes) => inProcessTransport(launch.revise(changes), load, changes),
  }
}
