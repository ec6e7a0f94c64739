import type { EventEmitter } from 'node:events'
import { type Worker, workerKey } from '../api.js'
import { nextTick } from './clock.js'

/** What a worker needs from the process that it runs in. */
export interface Host {
  /** Emits the parent's messages as 'message'. */
  readonly messages: EventEmitter
  /** Makes `worker` the one that the user's module finds. `onExit` is called as the worker ends. */
  install(worker: Worker, onExit: () => void): void
  flushOutput(): Promise<void>
  exit(code: number): never
}

/** The host of a worker that has a process to itself. */
export const ownProcess: Host = {
  messages: process,
  install(worker, onExit) {
    Object.defineProperty(globalThis, workerKey, { value: worker })
    process.on('exit', onExit)
    // On Windows, Ctrl-C reaches every process of the console, and only the parent should act on it. On other systems
    // a worker has its own process group, which Ctrl-C does not reach.
    if (process.platform === 'win32') process.on('SIGINT', () => {})
  },
  async flushOutput() {
    // Node's streams call `process.nextTick`. If the module has faked it, the writes below would never call back.
    process.nextTick = nextTick
    // Writes to a full pipe are still queued, and exiting would drop them.
    const backedUp = [process.stdout, process.stderr].filter((stream) => stream.writableLength > 0)
    await Promise.all(backedUp.map((stream) => new Promise((resolve) => stream.write('', resolve))))
  },
  exit: (code) => process.exit(code),
}
