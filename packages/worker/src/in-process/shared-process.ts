import { AsyncLocalStorage } from 'node:async_hooks'
import { EventEmitter } from 'node:events'
import { inProcessKey, type Worker, type WorkerGlobals } from '../api.js'
import type { Host } from '../runtime/host.js'

type Storage = AsyncLocalStorage<Worker | undefined>

/** The storage is a global, so that every copy of this package uses the same one. */
function storage(): Storage {
  const globals = globalThis as WorkerGlobals
  globals[inProcessKey] ??= new AsyncLocalStorage<Worker | undefined>()
  return globals[inProcessKey] as Storage
}

/** Runs the parent's code, which must not find the worker that caused the call. */
export function outsideWorkers(action: () => void): void {
  storage().run(undefined, action)
}

/** The host of a worker in its parent's process. The async context says which worker the running code belongs to. */
export class SharedProcess implements Host {
  readonly messages = new EventEmitter()
  readonly #onEnd: (exitCode: number | null) => void
  #worker: Worker | undefined
  #onExit: (() => void) | undefined
  #hasEnded = false

  constructor(onEnd: (exitCode: number | null) => void) {
    this.#onEnd = onEnd
  }

  install(worker: Worker, onExit: () => void): void {
    this.#worker = worker
    this.#onExit = onExit
  }

  /** Runs the worker's code, unless the worker has ended. */
  enter(action: () => void): void {
    if (!this.#hasEnded) storage().run(this.#worker, action)
  }

  async flushOutput(): Promise<void> {}

  end(exitCode: number | null): void {
    if (this.#hasEnded) return
    this.#hasEnded = true
    this.#onExit?.()
    this.#onEnd(exitCode)
  }

  /** The process goes on, so only a throw keeps the caller from going on too. */
  exit(code: number): never {
    this.end(code)
    throw new Error('This worker has ended.')
  }
}
