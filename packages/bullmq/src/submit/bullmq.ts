import { PoolError, type TasksOf, type WorkerTransport } from '@pool/core'
import { pack } from '../format/messages.js'
import { type QueueOptions, settingsOf } from '../options.js'
import { packArguments } from './arguments.js'
import { Submitter } from './submitter.js'

const FOR_SERVING_POOLS = 'the processes belong to the serving pools, so set it there'

/**
 * A transport that puts tasks in a BullMQ queue, for `serve` to run on any machine. Its one worker stands for the
 * connection to Redis. Give the task module's type, as in `bullmq<typeof tasks>(…)`, to have the calls checked.
 */
export function bullmq<Module = unknown>(options: QueueOptions): WorkerTransport<TasksOf<Module>, unknown> {
  const settings = settingsOf('bullmq', options)
  return {
    takes: 'many',
    reportsStart: true,
    countsBytes: true,
    defaults: { max: 1, concurrency: 1024, keepAlive: Number.POSITIVE_INFINITY, globalLimit: false },
    unsupported: {
      key: 'a task goes to whichever machine is free; give each machine a queue of its own instead',
      recycle: FOR_SERVING_POOLS,
      maxRss: FOR_SERVING_POOLS,
      onRequest: FOR_SERVING_POOLS,
    },
    prepare: (input) => pack(input, 'input'),
    prepareArguments: packArguments,
    sizeOf: (input) => (input as Buffer).length,
    launch: (_context, events) => new Submitter(settings, events),
    revise(): never {
      throw new PoolError(
        'ERR_POOL_INVALID_OPTION',
        'A queue has no code to reload. Reload the serving pools.',
      )
    },
  }
}
