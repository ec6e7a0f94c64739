import type { WorkerExit } from '@pool/core'
import type { Child, OwnedProcess } from '@pool/core/process'
import type { FrameListener } from '@pool/worker/wire'
import type { Channel } from './channel.js'

/** What the parent's side of a worker uses of the worker's process and channel. */
export interface Link {
  readonly process: Pick<
    OwnedProcess<Child>,
    | 'child'
    | 'pid'
    | 'kill'
    | 'memory'
    | 'setPaused'
    | 'cpuTime'
    | 'branches'
    | 'addDescendant'
    | 'removeDescendant'
  >
  readonly channel: Pick<Channel, keyof Channel>
}

/** Starts a worker that has no process of its own. */
export interface Connector {
  connect(listener: FrameListener, onGone: (exit: WorkerExit) => void): Link
}
