import type { Setup } from '../wire/frame.js'

// Some frames mean more between a server's worker and its parent:
// - `Ready` is sent again on each change, its `detail` is how many servers listen, and its value is the files
//   of the Unix sockets that the worker has bound itself.
// - `Stop` has `detail` 1 if other workers go on accepting. From the worker, it asks to be stopped.
// - `Proceed`, from a worker that is stopping, says that its ports are free.

/** The first frame that a server's worker gets. */
export interface ServerSetup extends Setup {
  readonly stopTimeout: number
  /** An older worker still has this one's ports. */
  readonly slotTaken: boolean
  /** It is the first to run new code on ports that older workers are serving. */
  readonly isUntried: boolean
  /** Whether the app is ready only once it listens. Undefined if that has to be found out. */
  readonly listens: boolean | undefined
  /** How many servers the worker that it replaces listens with. */
  readonly servers: number
}
