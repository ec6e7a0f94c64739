import { makeBlocking } from '../node-internals/blocking-pipe.js'
import type { ParentChannel } from './parent-channel.js'

/**
 * Node queues what a full pipe does not take, and a crash or a kill would lose that queue. So writes to the pipes
 * that the parent reads block, and the parent is told to read them before it acts on a task's result.
 */
export function printThroughParent(channel: ParentChannel): void {
  for (const name of channel.setup.piped) {
    const stream = process[name]
    const { write } = stream
    makeBlocking(stream)
    stream.write = (...args: unknown[]): boolean => {
      channel.notePrinted()
      return Reflect.apply(write, stream, args)
    }
  }
}
