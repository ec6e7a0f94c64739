// What is stored in Redis outlives a release, and machines upgrade one by one. So a change to this folder, to
// the keys in ../redis or to the codec's bytes needs a new VERSION, and the old version must still be read.
// The exception is an optional addition that older releases ignore.

export const VERSION = 1

/**
 * The fields that jobs of every version have, so that a server that cannot read a job can still tell the job's
 * submitter.
 */
export interface Envelope {
  readonly v: number
  /** The submitter's id. */
  readonly from: string
  /** The task's number with that submitter. */
  readonly task: number
  /** How many milliseconds the submitter's inbox is kept if nobody reads it. */
  readonly keep: number
}

/** The `data` of a BullMQ job. The job's name is the task's; the input is in the submitter's tickets. */
export interface JobData extends Envelope {
  readonly attempt: number
  readonly priority: number
  readonly timeout: number | null
  /** For a stream, how many items may be sent before a `Pull`. 0 when one result is wanted. */
  readonly credit: number
  /** For a stream, how many bytes of items may be sent before a `Pull`. Without it, bytes are not limited. */
  readonly byteCredit?: number | undefined
  /** For a call through `proxy()`, the function's name. The input is then the array of its arguments. */
  readonly call?: string | undefined
}

/**
 * The job's name for a call through `proxy()`. A release that ignores `call` finds no task of this name, so it
 * refuses the job and does not pass the array as one input.
 */
export function positionalJobName(name: string): string {
  return `${name}(...)`
}

/** Returns undefined for a job that another program has put in the queue. */
export function envelopeOf(data: string): Envelope | undefined {
  try {
    const envelope: Envelope = JSON.parse(data)
    const { v, from, task, keep } = envelope
    return typeof from === 'string' && [v, task, keep].every(Number.isInteger) ? envelope : undefined
  } catch {
    return undefined
  }
}
