import type { EventEmitter } from 'node:events'
import { nextTick } from '../runtime/clock.js'

// On Windows SIGINT is Ctrl-C, which reaches every process of the console and is left to the parent.
const STOP_SIGNALS: readonly string[] = process.platform === 'win32' ? ['SIGTERM'] : ['SIGTERM', 'SIGINT']

const events: EventEmitter = process

/** While a signal has this listener, the signal does not end the process. */
function noopListener(): void {}

/**
 * Intercepts the signals that stop a server. systemd and PM2 send them to every process of a service. If the app's
 * own handlers ran then, they would cut the drain short, and would run a second time after the drain.
 */
export class Signals {
  /** The listeners that were added by the app's own code, and not by a library. */
  readonly #own = new WeakSet<object>()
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
      // Node binds `process.emit` when a signal gets its first listener. Preloaded code may have added one, so the
      // listeners are added again to bind the replacement.
      const preloaded = events.rawListeners(name) as (() => void)[]
      events.removeAllListeners(name)
      for (const listener of preloaded.length > 0 ? preloaded : [noopListener]) events.on(name, listener)
    }
    // Libraries count a signal's listeners to decide whether to end the process, so the no-op listener is removed
    // while the app has a listener.
    events.on('newListener', (name, listener) => {
      if (!intercepts(name) || listener === noopListener) return
      if (!isCalledByLibrary()) this.#own.add(listener)
      nextTick(removeNoopListener, name)
    })
    events.on('removeListener', (name) => {
      if (intercepts(name) && events.listenerCount(name) === 0) events.on(name, noopListener)
    })
  }

  /** Whether the app has a handler for either signal. */
  get areHandled(): boolean {
    return this.#listenersOf('SIGTERM').length + this.#listenersOf('SIGINT').length > 0
  }

  /**
   * Calls the handlers of one signal, since an app that has both would shut down twice. pm2 sends SIGINT, so that is
   * the one if the app listens to it more, whatever its libraries do with SIGTERM.
   */
  runAppHandlers(): void {
    const [term, interrupt] = [this.#listenersOf('SIGTERM'), this.#listenersOf('SIGINT')]
    const countOwn = (listeners: object[]): number => listeners.filter((each) => this.#own.has(each)).length
    const [ownTerm, ownInterrupt] = [countOwn(term), countOwn(interrupt)]
    const prefersInterrupt =
      ownTerm > 0 === ownInterrupt > 0 ? interrupt.length > term.length : ownInterrupt > 0
    this.#isIntercepting = false
    for (const name of STOP_SIGNALS) events.off(name, noopListener)
    const signal = prefersInterrupt ? 'SIGINT' : 'SIGTERM'
    process.emit(signal, signal)
  }

  #listenersOf(signal: 'SIGTERM' | 'SIGINT'): object[] {
    const listeners = events.listeners(signal).filter((listener) => listener !== noopListener)
    // On Windows the runtime has a listener that ignores Ctrl-C.
    return listeners.slice(signal === 'SIGINT' && process.platform === 'win32' ? 1 : 0)
  }

  #intercepts(name: unknown): boolean {
    return this.#isIntercepting && STOP_SIGNALS.includes(name as string)
  }
}

function removeNoopListener(name: string): void {
  if (events.listenerCount(name) > 1) events.off(name, noopListener)
}

/** Whether the code that is adding a listener is in node_modules. */
function isCalledByLibrary(): boolean {
  const frames = String(new Error().stack).split('\n')
  // The frames above Node's own `addListener` belong to this file, and to libraries that have wrapped `process.emit`.
  const callers = frames.slice(frames.findLastIndex((frame) => frame.includes('_addListener')))
  const caller = callers.find((frame) => !frame.includes('node:'))
  return caller?.includes('node_modules') ?? true
}
