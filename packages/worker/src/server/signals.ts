/** The signals that end a server. The app's own handlers stay in charge of them. */
export class Signals {
  readonly #fallback: () => void
  #isWatching = true

  /** `stop` is called on a SIGTERM that the app does not handle; systemd sends it to every process of a service. */
  constructor(stop: () => void) {
    this.#fallback = () => stop()
    process.on('SIGTERM', this.#fallback)
    // Never beside the app's listeners: libraries count them to tell whether they should end the process.
    process.on('newListener', (name, listener) => {
      if (name === 'SIGTERM' && listener !== this.#fallback) process.nextTick(() => this.#stepAside())
    })
    process.on('removeListener', (name) => {
      if (this.#isWatching && name === 'SIGTERM' && process.listenerCount(name) === 0)
        process.on(name, this.#fallback)
    })
  }

  /** Runs the app's own shutdown code. Returns whether it has any. */
  tellApp(): boolean {
    this.#isWatching = false
    process.off('SIGTERM', this.#fallback)
    // On Windows the host has a listener that ignores Ctrl-C.
    const handlesInterrupt = process.listenerCount('SIGINT') > (process.platform === 'win32' ? 1 : 0)
    return process.emit('SIGTERM', 'SIGTERM') || (handlesInterrupt && process.emit('SIGINT', 'SIGINT'))
  }

  #stepAside(): void {
    if (process.listenerCount('SIGTERM') > 1) process.off('SIGTERM', this.#fallback)
  }
}
