import { inspect } from 'node:util'
import { PoolError } from '../support/errors.js'
import type { PoolWorker, RequestOptions } from '../transport/worker.js'
import { cannotCarry } from './conversation.js'
import type { Worker } from './worker.js'

/** A worker as users and limit policies see it. */
export function viewOf(worker: Worker): PoolWorker {
  const isGone = (): boolean => worker.state === 'exited'
  const view: PoolWorker = {
    id: worker.id,
    slot: worker.slot,
    get pid() {
      return worker.handle.pid
    },
    get state() {
      return worker.state
    },
    get running() {
      return worker.running
    },
    get tasks() {
      return worker.finished
    },
    get rss() {
      return isGone() ? 0 : (worker.handle.memory?.().rss ?? 0)
    },
    get peakRss() {
      return worker.handle.memory?.().peak ?? 0
    },
    send(message: unknown): void {
      // Answering a worker that has just died must not bring the parent down.
      if (isGone()) return
      if (worker.handle.send === undefined) throw cannotCarry('messages')
      worker.handle.send(message)
    },
    request<Answer>(message: unknown, options?: RequestOptions): Promise<Answer> {
      const deliver = (id: number): void => {
        if (isGone()) throw unanswered(worker)
        if (worker.handle.request === undefined) throw cannotCarry('requests')
        worker.handle.request(id, message)
      }
      return worker.conversation.ask(deliver, options) as Promise<Answer>
    },
  }
  // Or `console.log` would show `[Getter]` for each field.
  return Object.defineProperty(view, inspect.custom, { value: () => ({ ...view }) })
}

export function unanswered({ handle: { pid }, failure }: Worker): PoolError {
  return new PoolError('ERR_POOL_WORKER_EXITED', 'The worker exited without answering the request.', {
    pid,
    cause: failure,
  })
}
