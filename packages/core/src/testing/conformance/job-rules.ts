import { inspect } from 'node:util'
import type { Transport } from '../../transport/transport.js'
import type { Job, JobEvents } from '../../transport/worker.js'
import { countsBytes, reportsStart } from './check.js'

/** With `countsBytes`, a batch of items may pass the byte credit by this much. */
const BATCH_BYTES = 32 * 1024

interface OpenJob {
  credit: number
  byteCredit: number
  readonly seen: Set<keyof JobEvents>
  isWaiting: boolean
}

/** Follows one worker's jobs, and says which rule a report about a job breaks. */
export class JobRules {
  readonly #transport: Transport
  readonly #open = new Map<unknown, OpenJob>()
  readonly #outcomes = new Map<unknown, string>()

  constructor(transport: Transport) {
    this.#transport = transport
  }

  add({ id, credit, byteCredit = Number.POSITIVE_INFINITY }: Job): void {
    this.#open.set(id, { credit, byteCredit, seen: new Set(), isWaiting: false })
  }

  addCredit(id: number, count: number, bytes: number): void {
    const job = this.#open.get(id)
    if (job === undefined) return
    job.credit += count
    job.byteCredit += bytes
  }

  /** Nobody reads the streams of a killed worker, so the transport may flush their items before the exit. */
  liftCredit(): void {
    for (const job of this.#open.values()) job.credit = job.byteCredit = Number.POSITIVE_INFINITY
  }

  violation(name: keyof JobEvents, [id, value, ...measures]: readonly unknown[]): string | undefined {
    const job = this.#open.get(id)
    if (job === undefined) {
      const outcome = this.#outcomes.get(id)
      if (outcome === name) return `'${name}' was reported twice for job ${id}.`
      if (outcome !== undefined) return `'${name}' was reported for job ${id} after its '${outcome}'.`
      return `'${name}' was reported for job ${inspect(id)}, which this worker was not given.`
    }
    if (name === 'result' || name === 'failure' || name === 'returned') {
      this.#open.delete(id)
      this.#outcomes.set(id, name)
    }
    const problem =
      this.#orderProblem(job, name) ??
      measureProblem(measures) ??
      (name === 'item' ? this.#spendCredit(job, measures[0]) : undefined) ??
      (name === 'waiting' ? changeWaiting(job, value) : undefined)
    job.seen.add(name)
    return problem && `'${name}' was reported ${problem} for job ${id}.`
  }

  #orderProblem({ seen }: OpenJob, name: keyof JobEvents): string | undefined {
    if ((name === 'started' || name === 'earlyResult') && seen.has(name)) return 'twice'
    if (name === 'returned') return seen.size > 0 ? `after '${[...seen][0]}'` : undefined
    // A job can fail before it starts, as when it is cancelled in a remote queue.
    const needsStart = reportsStart(this.#transport) && name !== 'started' && name !== 'failure'
    return needsStart && !seen.has('started') ? "before 'started'" : undefined
  }

  #spendCredit(job: OpenJob, size: unknown): string | undefined {
    if (job.credit-- <= 0) return 'beyond the credit'
    if (!countsBytes(this.#transport) || !size) return undefined
    const isOverdrawn = job.byteCredit <= -BATCH_BYTES
    job.byteCredit -= size as number
    return isOverdrawn ? 'beyond the byte credit' : undefined
  }
}

function measureProblem(measures: readonly unknown[]): string | undefined {
  const wrong = measures.find((each) => each !== undefined && !(Number.isFinite(each) && Number(each) >= 0))
  return wrong === undefined ? undefined : `with ${inspect(wrong)} as a duration or size`
}

function changeWaiting(job: OpenJob, isWaiting: unknown): string | undefined {
  if (isWaiting !== !job.isWaiting) return `with ${inspect(isWaiting)} where ${!job.isWaiting} was due`
  job.isWaiting = !job.isWaiting
  return undefined
}
