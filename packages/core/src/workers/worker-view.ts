import { inspect } from 'node:util'
import { invalidOption, type PoolError } from '../support/errors.js'
import type { PoolWorker, RequestOptions } from '../transport/worker.js'
import { unansweredError } from './exit-error.js'
import type { PendingRequests } from './pending-requests.js'
import type { Worker } from './worker.js'

function cannotCarry(what: string): PoolError {
  return invalidOption(`This pool's transport does not carry ${what} to workers.`)
}

/** A worker as users and limit policies see it. */
export function viewOf(worker: Worker, requests: PendingRequests): PoolWorker {
  const isGone = (): boolean => worker.phase === 'exited'
  const view: PoolWorker = {
    id: worker.id,
    slot: worker.slot,
    get pid() {
      return worker.channel.pid
    },
    get state() {
      return worker.state
    },
    get paused() {
      return worker.pausedBy !== undefined
    },
    get running() {
      return worker.running
    },
    get tasks() {
      return worker.finished
    },
    get rss() {
      return isGone() ? 0 : (worker.channel.memory?.().rss ?? 0)
    },
    get peakRss() {
      return worker.channel.memory?.().peak ?? 0
    },
    send(message: unknown): void {
      // A worker can die just before the app answers it, and a throw here would bring the parent down.
      if (isGone()) return
      if (worker.channel.send === undefined) throw cannotCarry('messages')
      worker.channel.send(message)
    },
    request<Answer>(message: unknown, options?: RequestOptions): Promise<Answer> {
      const deliver = (id: number): void => {
        if (isGone()) throw unansweredError(worker)
        if (worker.channel.request === undefined) throw cannotCarry('requests')
        worker.channel.request(id, message)
      }
      return requests.send(deliver, options) as Promise<Answer>
    },
  }
  // Without this, `console.log` shows `[Getter]` for each field.
  return Object.defineProperty(view, inspect.custom, { value: () => ({ ...view }) })
}
