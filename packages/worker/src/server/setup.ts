import type { Setup } from '../wire/frame.js'

// Some frames mean more between a server's worker and its parent:
// - `Ready` is sent again on each change, its `detail` is how many servers listen, and its value is the files
//   of the Unix sockets that the worker has bound itself.
// - `Stop` has `detail` 1 if other workers go on accepting. From the worker, it asks to be stopped.
// - `Proceed`, from a worker that is stopping, says that its ports are free.

/** The first frame that a server's worker gets. */
export interface ServerSetup extends Setup {
  readonly stopTimeout: number
  /** An older worker still holds this worker's ports. */
  readonly slotTaken: boolean
  /** This worker is the first of a new release, and older workers are serving the ports. */
  readonly isUntried: boolean
  /** Whether the app is ready only once it listens. If undefined, the worker decides by watching the app. */
  readonly listens: boolean | undefined
  /** How many servers the worker that it replaces listens with. */
  readonly servers: number
}
