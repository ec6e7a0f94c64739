import { type Payload, sizeOf } from '@pool/worker/wire'

/** The captured arguments of a call through `proxy()`. A plain input has no wrapper, so that it costs nothing. */
export class Positional {
  readonly args: Payload

  constructor(args: Payload) {
    this.args = args
  }
}

/** What `fork` prepares for a job. */
export type JobPayload = Payload | Positional

export function sizeOfJob(payload: JobPayload): number {
  return sizeOf(payload instanceof Positional ? payload.args : payload)
}
