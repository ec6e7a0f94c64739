import type { ChildProcess } from 'node:child_process'
import { subscribe } from 'node:diagnostics_channel'
import { Frame } from '../wire/frame.js'
import type { ParentChannel } from './parent-channel.js'

/** Calls back as soon as the child has an id. The 'spawn' event comes a tick later, which a crash may not allow. */
function whenStarted(child: ChildProcess, started: (pid: number) => void): void {
  Object.defineProperty(child, 'pid', {
    configurable: true,
    set(pid: number | undefined) {
      Object.defineProperty(child, 'pid', { value: pid, writable: true, enumerable: true })
      if (pid !== undefined) started(pid)
    },
  })
}

/**
 * Tells the parent of the processes that this worker starts. If the worker dies, nothing else leads to a detached
 * one. The parent also learns which of them a cancelled task has left behind.
 */
export class Children {
  readonly #running = new Set<ChildProcess>()

  constructor(channel: ParentChannel) {
    subscribe('child_process', (message) => {
      const child = (message as { process: ChildProcess }).process
      whenStarted(child, (pid) => {
        // The guard of a pool inside this worker has to outlive the worker, to kill that pool's processes.
        if (child.spawnargs.at(-1) === 'pool-guard') return
        this.#running.add(child)
        channel.send(Frame.ChildStarted, pid)
        child.once('exit', () => {
          this.#running.delete(child)
          channel.send(Frame.ChildExited, pid)
        })
      })
    })
  }

  /** The children that are running and have not been signalled. */
  unsignalled(): ChildProcess[] {
    return [...this.#running].filter((child) => !child.killed)
  }

  /** Calls back once those of the children that have been signalled are gone. */
  afterExits(children: readonly ChildProcess[], callback: () => void): void {
    const dying = children.find((child) => child.killed && this.#running.has(child))
    if (dying === undefined) callback()
    else dying.once('exit', () => this.afterExits(children, callback))
  }
}
