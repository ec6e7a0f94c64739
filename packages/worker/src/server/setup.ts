import type { Setup } from '../wire/frame.js'

// Between a server's worker and its parent, `Stop` has `detail` 1 if other workers go on accepting. From the worker,
// it asks to be stopped.

/** The first frame that a server's worker gets. */
export interface ServerSetup extends Setup {
  readonly stopTimeout: number
  /** This worker is the first of a new release, and older workers are serving the ports. */
  readonly isUntried: boolean
  /** Whether the primary accepts the connections and hands them out. */
  readonly isDistributed: boolean
  /** On how many ports the app must listen to be ready. If undefined, the worker decides by watching the app. */
  readonly ports: number | undefined
  /** Whether a worker that closes one of its ports has to be replaced. */
  readonly keepsPorts: boolean
  readonly waitsForReady: boolean
  readonly healthCheck: string | undefined
  readonly shutdown: 'pool' | 'app'
}
