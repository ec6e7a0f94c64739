import { inspect } from 'node:util'
import type { LaunchContext } from '../../transport/transport.js'
import type { ServerEvents, TaskEvents, TaskHandle } from '../../transport/worker.js'

export type EventName = keyof (TaskEvents & ServerEvents)
export type MethodName = Exclude<keyof TaskHandle, 'pid' | 'sharesClock'>

const AT_MOST_ONCE: readonly EventName[] = ['ready', 'exit', 'held', 'released']
const AFTER_READY: readonly EventName[] = ['result', 'earlyResult', 'item', 'progress']

/** Follows one worker's lifetime and requests, and says which rule a report breaks. */
export class WorkerRules {
  readonly #slotTaken: boolean
  readonly #seen = new Set<EventName>()
  readonly #called = new Set<MethodName>()
  readonly #openPoolRequests = new Set<unknown>()
  readonly #openWorkerRequests = new Set<unknown>()
  #openPings = 0

  constructor({ slotTaken }: LaunchContext) {
    this.#slotTaken = slotTaken
  }

  noteCall(name: MethodName, id: unknown): void {
    this.#called.add(name)
    if (name === 'ping') this.#openPings++
    if (name === 'request') this.#openPoolRequests.add(id)
    if (name === 'reply') this.#openWorkerRequests.delete(id)
  }

  violation(name: EventName, [first]: readonly unknown[]): string | undefined {
    const problem = this.#orderProblem(name) ?? this.#causeProblem(name, first)
    this.#seen.add(name)
    return problem && `'${name}' was reported ${problem}.`
  }

  #orderProblem(name: EventName): string | undefined {
    if (AT_MOST_ONCE.includes(name) && this.#seen.has(name)) return 'twice'
    if (this.#seen.has('exit')) return "after 'exit'"
    return AFTER_READY.includes(name) && !this.#seen.has('ready') ? "before 'ready'" : undefined
  }

  #causeProblem(name: EventName, first: unknown): string | undefined {
    switch (name) {
      case 'exit':
        return typeof first === 'object' && first !== null ? undefined : 'without facts'
      case 'ready':
        return this.#slotTaken && !this.#called.has('proceed') ? 'before proceed()' : undefined
      case 'held':
        return this.#slotTaken ? undefined : 'by a worker whose slot was free'
      case 'released':
        return this.#called.has('stop') || this.#called.has('kill') ? undefined : 'before stop()'
      case 'pong':
        return this.#openPings-- > 0 ? undefined : 'with no ping() to answer'
      case 'reply':
        return this.#openPoolRequests.delete(first)
          ? undefined
          : `for request ${inspect(first)}, which is unknown or has been answered`
      case 'request':
        if (this.#openWorkerRequests.has(first)) return `twice with the id ${inspect(first)}`
        this.#openWorkerRequests.add(first)
        return undefined
      default:
        return undefined
    }
  }
}
