import type { Reply } from '@pool/core'
import { exactJson } from './json.js'
import { errorResponse, response, SERVER_ERROR } from './messages.js'

/** Takes the JSON of the response to one request. */
export type Respond = (response: string) => void

/** The requests that a worker has made of the parent, which core knows by numbers of its own. */
export class WorkerRequests {
  readonly #open = new Map<number, { readonly id: string; readonly respond: Respond }>()
  #last = 0

  /** `id` is the JSON that the worker wrote. Returns the number for core. */
  add(id: string, respond: Respond): number {
    this.#open.set(++this.#last, { id, respond })
    return this.#last
  }

  /** Throws if the answer is not exact in JSON, and the request then stays open. */
  answer(number: number, reply: Reply): void {
    const request = this.#open.get(number)
    if (request === undefined) return
    const { id, respond } = request
    if (reply.ok) respond(response(id, exactJson(reply.value ?? null, 'answer')))
    else {
      const { error } = reply
      respond(errorResponse(id, SERVER_ERROR, error instanceof Error ? error.message : String(error)))
    }
    this.#open.delete(number)
  }
}

/** The requests of a batch get their responses in one array, once there are this many. */
export function gather(count: number, respond: Respond): Respond {
  const responses: string[] = []
  return (each) => {
    if (responses.push(each) === count) respond(`[${responses.join(',')}]`)
  }
}
