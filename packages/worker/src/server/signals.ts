import type { EventEmitter } from 'node:events'
import { nextTick } from '../runtime/clock.js'

// On Windows SIGINT is Ctrl-C, which reaches every process of the console and is left to the parent.
const STOP_SIGNALS: readonly string[] = process.platform === 'win32' ? ['SIGTERM'] : ['SIGTERM', 'SIGINT']

const events: EventEmitter = process

/** Having a listener takes away a signal's default effect. */
function noopListener(): void {}

/**
 * The signals that end a server. systemd and PM2 send them to every process of a service, so the app's own
 * handlers are kept from them: they would cut the drain short, and then be run a second time after it.
 */
export class Signals {
  #isIntercepting = true

  /** `stop` is called in place of the app's handlers. */
  constructor(stop: () => void) {
    const { emit } = events
    const intercepts = (name: unknown): boolean => this.#intercepts(name)
    events.emit = function (this: EventEmitter, name, ...args): boolean {
      if (!intercepts(name)) return emit.call(this, name, ...args)
      stop()
      return true
    }
    for (const name of STOP_SIGNALS) {
      // Node binds `emit` when a signal gets its first listener, which preloaded code may have added.
      const preloaded = events.rawListeners(name) as (() => void)[]
      events.removeAllListeners(name)
      for (const listener of preloaded.length > 0 ? preloaded : [noopListener]) events.on(name, listener)
    }
    // Never beside the app's listeners: libraries count them to tell whether they should end the process.
    events.on('newListener', (name, listener) => {
      if (intercepts(name) && listener !== noopListener) nextTick(removeNoopListener, name)
    })
    events.on('removeListener', (name) => {
      if (intercepts(name) && events.listenerCount(name) === 0) events.on(name, noopListener)
    })
  }

  /** Runs the app's own shutdown code. Returns whether it has any. */
  runAppHandlers(): boolean {
    this.#isIntercepting = false
    for (const name of STOP_SIGNALS) events.off(name, noopListener)
    // On Windows the host has a listener that ignores Ctrl-C.
    const handlesInterrupt = process.listenerCount('SIGINT') > (process.platform === 'win32' ? 1 : 0)
    return process.emit('SIGTERM', 'SIGTERM') || (handlesInterrupt && process.emit('SIGINT', 'SIGINT'))
  }

  #intercepts(name: unknown): boolean {
    return this.#isIntercepting && STOP_SIGNALS.includes(name as string)
  }
}

function removeNoopListener(name: string): void {
  if (events.listenerCount(name) > 1) events.off(name, noopListener)
}
