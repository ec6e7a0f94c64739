import { nextTurn, now, setTimeout } from '../runtime/clock.js'
import type { AppServers } from './app-servers.js'
import type { ServerSetup } from './setup.js'

/**
 * In milliseconds. How long an app has to listen again after `listen` failed, or to listen at all after it has
 * loaded. A service that never listens is ready this much later, so the wait is short.
 */
const LISTEN_WAIT = 1_000
/**
 * In milliseconds. How long an app has to listen on as many ports as the worker that it replaces. A release may have
 * dropped a port, so the wait must end, and well within the default `startTimeout`.
 */
const OTHER_PORTS_WAIT = 5_000
/**
 * In milliseconds. No event marks the end of the two waits above, so they are polled, to a twentieth of the shorter.
 */
const POLL_INTERVAL = 50

/** Decides when an app that knows nothing of the pool has started. */
export class Readiness {
  readonly #setup: ServerSetup
  readonly #appServers: AppServers
  #isLoaded = false
  #recheck: (() => void) | undefined

  constructor(setup: ServerSetup, appServers: AppServers) {
    this.#setup = setup
    this.#appServers = appServers
  }

  loaded(): void {
    this.#isLoaded = true
    this.changed()
  }

  changed(): void {
    this.#recheck?.()
  }

  /** Resolves when the app has had its chance to register `onStart` hooks. */
  untilHooksAreDue(): Promise<void> {
    // An app with a top-level `await` may serve without ever finishing its loading.
    return this.#until(() => this.#isLoaded || this.#appServers.count > 0)
  }

  untilReady(): Promise<void> {
    const { listens, servers } = this.#setup
    const appServers = this.#appServers
    const hasListenedFor = stopwatch()
    const hasBeenIdleFor = stopwatch()
    return this.#until(() => {
      const { count, isWaiting, failure } = appServers
      const listened = hasListenedFor(count > 0)
      const idle = hasBeenIdleFor(this.#isLoaded && !isWaiting && failure === undefined)
      if (count > 0) return count >= servers || listened >= OTHER_PORTS_WAIT
      if (listens === undefined) return idle >= LISTEN_WAIT && !hasLoadedHttp()
      return !listens && idle >= 0
    })
  }

  async #until(isReached: () => boolean): Promise<void> {
    for (;;) {
      // Waiting a turn lets the app's 'listening' handlers run. An app that only probed for a free port closes its
      // server there.
      await nextTurn()
      const { failure, count } = this.#appServers
      // Express hands this error to the callback of `listen`, where most apps ignore it.
      if (count === 0 && failure !== undefined && now() - failure.at >= LISTEN_WAIT) throw failure.error
      if (isReached()) return
      await new Promise<void>((resolve) => {
        this.#recheck = resolve
        setTimeout(resolve, POLL_INTERVAL).unref()
      })
    }
  }
}

/** Gives the time for which a condition has held at every call, or -1 if it does not hold. */
function stopwatch(): (holds: boolean) => number {
  let since: number | undefined
  return (holds) => {
    since = holds ? (since ?? now()) : undefined
    return since === undefined ? -1 : now() - since
  }
}

/** An app that has loaded `node:http` may be a server that is still connecting to its database. */
function hasLoadedHttp(): boolean {
  return (Reflect.get(process, 'moduleLoadList') as string[]).includes('NativeModule _http_server')
}
