import type { Job } from '@pool/core'

/** A job's first byte credit as it is stored: only streams have one, and JSON has no Infinity. */
export function byteCreditOf({ credit, byteCredit }: Job): number | undefined {
  return credit > 0 && Number.isFinite(byteCredit) ? byteCredit : undefined
}

/** One attempt at a task, from when core hands it over until neither Redis nor any server has it. */
export class Submission {
  readonly job: Job<Buffer>
  /** BullMQ's job id. It starts with the time, since jobs of equal score are taken in the order of their ids. */
  readonly jobId: string
  /** `storing` while Redis has been asked and has not answered. */
  state: 'unsent' | 'storing' | 'stored' = 'unsent'
  /** The id of the server that has started the task. */
  server: string | undefined
  /** The serial number of the last progress report or item. */
  lastSerial = 0
  /** The total number of items that a stream has been allowed. */
  credit: number
  /** The total bytes that a stream has been allowed. Undefined if bytes are not limited. */
  byteCredit: number | undefined
  /** Set once core has been told that the attempt is over. A server may still be stopping the task. */
  cancelled: { readonly reason: unknown; ended(): void } | undefined

  constructor(submitter: string, job: Job<Buffer>) {
    this.job = job
    this.jobId = `${Date.now().toString(36)}-${submitter}-${job.id.toString(36).padStart(6, '0')}`
    this.credit = job.credit
    this.byteCredit = byteCreditOf(job)
  }

  get priority(): number {
    return this.job.priority
  }
}
