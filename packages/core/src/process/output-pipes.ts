import type { Socket } from 'node:net'
import { systemClock } from '../support/timers.js'
import { ownGroup } from './tree.js'

/** More than a pipe or a socket holds. Bytes past this were written by a daemon, and could go on for ever. */
const PIPE_CAPACITY = 2 ** 20
/** Windows reads a pipe in the background and cannot say that the pipe is empty, so a read gets this long to end. */
const WINDOWS_READ_TIME = 50

/** Calls back when each pipe that has bytes in it has been read once more. */
function afterNextRead(callback: () => void): void {
  // The event loop may be past its reads in this turn, so only the next turn is sure to have them.
  if (ownGroup) systemClock.nextTurn(() => systemClock.nextTurn(callback))
  else systemClock.after(WINDOWS_READ_TIME, callback)
}

/** The pipes that a child which has exited wrote to. A descendant may still hold them open. */
export class OutputPipes {
  readonly #open: Set<Socket>

  /** `ended` is called when the last pipe that is open now reaches end of file. */
  constructor(pipes: readonly Socket[], ended: () => void) {
    this.#open = new Set(pipes.filter((pipe) => pipe.readable))
    for (const pipe of this.#open) {
      const remove = (): void => {
        if (this.#open.delete(pipe) && this.#open.size === 0) ended()
      }
      pipe.once('end', remove).once('close', remove)
      // A stream that nobody has read never ends.
      if (pipe.readableFlowing === null) pipe.resume()
    }
  }

  get areOpen(): boolean {
    return this.#open.size > 0
  }

  /** Reads what is in the pipes now, even if their readers have paused them. Calls back unless they end first. */
  empty(stillOpen: () => void): void {
    const pipes = [...this.#open]
    const bytesRead = (): number => pipes.reduce((sum, pipe) => sum + pipe.bytesRead, 0)
    const limit = bytesRead() + PIPE_CAPACITY * pipes.length
    function keepFlowing(this: Socket): void {
      this.resume()
    }
    const read = (before: number): void =>
      afterNextRead(() => {
        if (!this.areOpen) return
        const now = bytesRead()
        if (now > before && now < limit) return read(now)
        for (const pipe of pipes) pipe.off('pause', keepFlowing)
        stillOpen()
      })
    for (const pipe of pipes) pipe.on('pause', keepFlowing).resume()
    read(bytesRead())
  }
}
