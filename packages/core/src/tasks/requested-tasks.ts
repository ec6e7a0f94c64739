import type { PoolWorker } from '../transport/worker.js'
import { currentRequest, type OpenRequest } from '../workers/incoming-requests.js'
import type { Task } from './task.js'

interface Origin {
  readonly request: OpenRequest
  readonly settled: () => void
}

/** The unsettled tasks of one pool that were submitted inside an `onRequest`, of this pool or of another. */
export class RequestedTasks {
  readonly #origins = new Map<Task, Origin>()
  readonly #byAsker = new Map<PoolWorker, Set<Task>>()

  get size(): number {
    return this.#origins.size
  }

  /** Notes a task that is being submitted, if the async context is that of a request. */
  add(task: Task): void {
    const request = currentRequest()
    if (request === undefined) return
    const tasks = this.#byAsker.get(request.worker) ?? new Set()
    this.#byAsker.set(request.worker, tasks.add(task))
    this.#origins.set(task, { request, settled: request.addTask() })
  }

  delete(task: Task): void {
    const origin = this.#origins.size === 0 ? undefined : this.#origins.get(task)
    if (origin === undefined) return
    const { worker } = origin.request
    const tasks = this.#byAsker.get(worker)
    this.#origins.delete(task)
    if (tasks?.delete(task) && tasks.size === 0) this.#byAsker.delete(worker)
    origin.settled()
  }

  /** For each worker that still waits for an answer, the first of its tasks that passes the test. */
  find(test: (task: Task, asker: PoolWorker) => boolean): { task: Task; asker: PoolWorker }[] {
    const found: { task: Task; asker: PoolWorker }[] = []
    for (const [asker, tasks] of this.#byAsker) {
      for (const task of tasks) {
        // A handler that has answered without awaiting its task leaves an ordinary task.
        if (!this.#origins.get(task)?.request.isOpen) this.delete(task)
        else if (test(task, asker)) {
          found.push({ task, asker })
          break
        }
      }
    }
    return found
  }
}
