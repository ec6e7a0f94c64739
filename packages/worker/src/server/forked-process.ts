import cluster from 'node:cluster'
import { PrimaryLink } from '../node-internals/primary-link.js'
import { nextTick } from '../runtime/clock.js'
import type { Messaging } from '../runtime/messaging.js'
import type { ParentChannel } from '../runtime/parent-channel.js'
import { Frame } from '../wire/frame.js'
import { HandleInbox, sendArguments, sendHandle } from '../wire/handle-inbox.js'
import { captureLeniently } from '../wire/values.js'

export interface ForkedProcessOwner {
  /** The app has sent pm2's 'ready'. */
  sentReady(): void
  /** The app has asked to be disconnected. */
  disconnecting(): void
}

/** Gives the app `process.send`, `process.disconnect` and their events, as under `node:cluster` or pm2. */
export class ForkedProcess {
  readonly link: PrimaryLink
  readonly #inbox: HandleInbox

  constructor(channel: ParentChannel, messaging: Messaging, owner: ForkedProcessOwner) {
    this.#inbox = new HandleInbox((message, handle) => messaging.deliver(message, handle))
    this.link = new PrimaryLink((message, handle) => this.#inbox.addInternal(message, handle))
    process.send = (message: unknown, ...rest: unknown[]): boolean => {
      if (this.link.intercept(message)) return true
      const { handle, options, callback } = sendArguments(rest)
      const payload = captureLeniently(message, 'message')
      if (handle === undefined) {
        if (callback) nextTick(callback, null)
      } else if (cluster.isWorker) sendHandle(this.link.send, handle, options, callback)
      else
        throw new TypeError(
          "Only the workers of a cluster can pass a socket or a server to the pool's process.",
        )
      channel.send(Frame.Message, 0, handle === undefined ? 0 : 1, payload)
      if (message === 'ready') owner.sentReady()
      return true
    }
    process.disconnect = () => owner.disconnecting()
    const { worker } = cluster
    if (!worker) return
    worker.disconnect = () => {
      owner.disconnecting()
      return worker
    }
    worker.destroy = () => void worker.disconnect()
    // Node's cluster worker has a 'message' listener, which would consume the messages that arrive before the app
    // listens.
    const forward = process.listeners('message')[0] as NodeJS.MessageListener
    process.off('message', forward)
    worker.on('newListener', (name) => {
      if (name === 'message') process.off('message', forward).on('message', forward)
    })
  }

  receive(message: unknown, hasHandle: boolean): void {
    this.#inbox.addMessage(message, hasHandle)
  }

  /** An app that was written for `node:cluster` closes its database when it is disconnected. */
  emitDisconnect(): void {
    if (!cluster.worker) return
    cluster.worker.exitedAfterDisconnect = true
    process.emit('disconnect')
  }
}
