import { nextTurn, now, setTimeout } from '../runtime/clock.js'
import type { Listeners } from './listeners.js'
import type { ServerSetup } from './setup.js'

/** How long an app has to try again after `listen` failed, or to show that it is a server after all. */
const PATIENCE = 1_000
/** How long an app may take to listen on as many ports as its predecessor. A release may have dropped one. */
const OTHER_PORTS = 5_000
const RECHECK = 50

/** Decides when an app that knows nothing of the pool has started. */
export class Readiness {
  readonly #setup: ServerSetup
  readonly #listeners: Listeners
  #isLoaded = false
  #recheck: (() => void) | undefined

  constructor(setup: ServerSetup, listeners: Listeners) {
    this.#setup = setup
    this.#listeners = listeners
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
    return this.#until(() => this.#isLoaded || this.#listeners.count > 0)
  }

  untilUp(): Promise<void> {
    const { listens, servers } = this.#setup
    const listeners = this.#listeners
    const hasListenedFor = stopwatch()
    const hasRestedFor = stopwatch()
    return this.#until(() => {
      const { count, isWaiting, failure } = listeners
      const listened = hasListenedFor(count > 0)
      const rested = hasRestedFor(this.#isLoaded && !isWaiting && failure === undefined)
      if (count > 0) return count >= servers || listened >= OTHER_PORTS
      if (listens === undefined) return rested >= PATIENCE && !hasLoadedHttp()
      return !listens && rested >= 0
    })
  }

  async #until(isReached: () => boolean): Promise<void> {
    for (;;) {
      // What the app does at once on 'listening' comes first, and so does the end of a mere probe for a free port.
      await nextTurn()
      const { failure, count } = this.#listeners
      // Express hands this error to the callback of `listen`, where most apps ignore it.
      if (count === 0 && failure !== undefined && now() - failure.at >= PATIENCE) throw failure.error
      if (isReached()) return
      await new Promise<void>((resolve) => {
        this.#recheck = resolve
        setTimeout(resolve, RECHECK).unref()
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

/** Such an app may be a server that is still connecting to its database. */
function hasLoadedHttp(): boolean {
  return (Reflect.get(process, 'moduleLoadList') as string[]).includes('NativeModule _http_server')
}
