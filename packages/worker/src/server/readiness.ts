import type { AppServers } from '../node-internals/app-servers.js'
import { hasLoadedHttp } from '../node-internals/process-state.js'
import { nextTurn, now, setTimeout, sleep } from '../runtime/clock.js'
import { checkHealth } from './health-check.js'
import type { ServerSetup } from './setup.js'

/**
 * In milliseconds. Nothing says that an app will not call `listen`, so it gets this long: to try again after `listen`
 * failed, or to listen at all if it has not loaded `node:http` and no worker before it has listened.
 */
const LISTEN_WAIT = 1_000
/** In milliseconds. No event marks the end of that wait, or says that an app has become healthy, so both are polled. */
const POLL_INTERVAL = 50

/** Decides when an app that knows nothing of the pool has started. */
export class Readiness {
  readonly #setup: ServerSetup
  readonly #appServers: AppServers
  readonly #waitingFor: (what: string) => void
  #isLoaded = false
  #hasSentReady = false
  #idleSince: number | undefined
  #recheck: (() => void) | undefined

  /** `waitingFor` is told in words what the start waits for. */
  constructor(setup: ServerSetup, appServers: AppServers, waitingFor: (what: string) => void) {
    this.#setup = setup
    this.#appServers = appServers
    this.#waitingFor = waitingFor
  }

  loaded(): void {
    this.#isLoaded = true
    this.changed()
  }

  sentReady(): void {
    this.#hasSentReady = true
    this.changed()
  }

  changed(): void {
    this.#recheck?.()
  }

  /** Resolves when the app has had its chance to register `onStart` hooks. */
  untilHooksAreDue(): Promise<void> {
    // An app with a top-level `await` may serve without ever finishing its loading.
    return this.#until(() => (this.#isLoaded || this.#appServers.count > 0 ? undefined : 'the app to load'))
  }

  async untilReady(): Promise<void> {
    const { waitsForReady, healthCheck } = this.#setup
    const message =
      "the app to call process.send('ready'). If this release no longer does, set `waitForReady: false`"
    await this.#until(
      () => this.#missingPorts() ?? (waitsForReady && !this.#hasSentReady ? message : undefined),
    )
    if (healthCheck === undefined) return
    const answer = `the app to answer ${healthCheck} with 2xx`
    this.#waitingFor(answer)
    for (;;) {
      const fault = await checkHealth(this.#appServers.listening, healthCheck)
      if (fault === undefined) return
      this.#waitingFor(`${answer}; ${fault}`)
      await sleep(POLL_INTERVAL)
    }
  }

  #missingPorts(): string | undefined {
    const { ports, waitsForReady } = this.#setup
    const { count, isWaiting, failure } = this.#appServers
    if (count > 0) {
      if (count >= (ports ?? 0)) return undefined
      const why = failure?.error instanceof Error ? ` (${failure.error.message})` : ''
      return `the app to listen on ${ports} ports, and it has ${count}${why}. If this release has fewer, give their number as \`listens\``
    }
    const isIdle = this.#isLoaded && !isWaiting && failure === undefined
    this.#idleSince = isIdle ? (this.#idleSince ?? now()) : undefined
    const isService =
      ports === undefined
        ? (waitsForReady && this.#hasSentReady) ||
          (now() - (this.#idleSince ?? now()) >= LISTEN_WAIT && !hasLoadedHttp())
        : ports === 0
    return isIdle && isService
      ? undefined
      : 'the app to listen. For a service that does not, set `listens: false`'
  }

  async #until(missing: () => string | undefined): Promise<void> {
    for (;;) {
      // Waiting a turn lets the app's 'listening' handlers run. An app that only probed for a free port closes its
      // server there.
      await nextTurn()
      const { failure, count } = this.#appServers
      // Express hands this error to the callback of `listen`, where most apps ignore it.
      if (count === 0 && failure !== undefined && now() - failure.at >= LISTEN_WAIT) throw failure.error
      const what = missing()
      if (what === undefined) return
      this.#waitingFor(what)
      await new Promise<void>((resolve) => {
        this.#recheck = resolve
        setTimeout(resolve, POLL_INTERVAL).unref()
      })
    }
  }
}
