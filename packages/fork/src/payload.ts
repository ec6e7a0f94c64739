import { type Payload, sizeOf } from '@pool/worker/wire'
import { captureOrThrow } from './channel.js'

/** The captured arguments of a call through `proxy()`. A plain input has no wrapper, so that it costs nothing. */
export class Positional {
  readonly args: Payload

  constructor(args: Payload) {
    this.args = args
  }
}

/** What `fork` prepares for a job. */
export type JobPayload = Payload | Positional

/** The members of a transport that capture and measure inputs. */
export const preparing = {
  countsBytes: true,
  prepare: (input: unknown): JobPayload => captureOrThrow(input, 'input'),
  sizeOf: (payload: unknown): number =>
    sizeOf(payload instanceof Positional ? payload.args : (payload as Payload)),
}

/** The member of a transport that `proxy()` needs. */
export const positionalCalls = {
  prepareArguments: (args: readonly unknown[]): JobPayload =>
    new Positional(captureOrThrow(args, 'arguments')),
}
