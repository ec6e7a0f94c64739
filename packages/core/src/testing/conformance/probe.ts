import assert from 'node:assert/strict'
import type { LaunchContext, Transport } from '../../transport/transport.js'
import type { Job, ServerEvents, TaskEvents, TaskHandle } from '../../transport/worker.js'

type Events = TaskEvents & ServerEvents
type EventName = keyof Events

/** One thing that a worker reported. */
export interface Reported {
  readonly name: EventName
  readonly args: readonly unknown[]
}

const OUTCOMES: readonly EventName[] = ['result', 'failure', 'returned']
const ABOUT_A_JOB: readonly EventName[] = [...OUTCOMES, 'started', 'earlyResult', 'item', 'progress']
const ABOUT_THE_WORKER: readonly EventName[] = [
  'ready',
  'exit',
  'message',
  'request',
  'reply',
  'output',
  'error',
  'pong',
  'held',
  'released',
]

/** Stands in for core: launches one worker, records its reports, and notes each rule that they break. */
export class Probe {
  readonly handle: Omit<TaskHandle, 'run'> & Partial<TaskHandle>
  readonly reports: Reported[] = []
  readonly violations: string[] = []
  /** The credit left to each job that has not ended. */
  readonly #open = new Map<unknown, number>()
  readonly #seen = new Set<EventName>()
  #launched = false

  constructor(transport: Transport, context: LaunchContext, job: Job | undefined) {
    const events = Object.fromEntries(
      [...ABOUT_A_JOB, ...ABOUT_THE_WORKER].map((name) => [
        name,
        (...args: unknown[]) => this.#record({ name, args }),
      ]),
    ) as unknown as Events
    if (job !== undefined) this.#open.set(job.id, job.credit)
    this.handle =
      transport.takes === 'one'
        ? transport.launch(context, events, job as Job)
        : transport.launch(context, events)
    this.#launched = true
  }

  run(...jobs: Job[]): void {
    for (const { id, credit } of jobs) this.#open.set(id, credit)
    this.call('run', jobs)
  }

  pull(id: number, count: number): void {
    const credit = this.#open.get(id)
    if (credit !== undefined) this.#open.set(id, credit + count)
    this.call('pull', id, count, 0)
  }

  /** Calls a method that the handle needs for the check at hand. */
  call<Name extends Exclude<keyof TaskHandle, 'pid'>>(
    name: Name,
    ...args: Parameters<NonNullable<TaskHandle[Name]>>
  ): void {
    const method = this.handle[name]
    assert.ok(typeof method === 'function', `The handle has no ${name}().`)
    Reflect.apply(method, this.handle, args)
  }

  has(name: EventName): boolean {
    return this.#seen.has(name)
  }

  /** The arguments of each such report. */
  all(name: EventName): (readonly unknown[])[] {
    return this.reports.filter((report) => report.name === name).map((report) => report.args)
  }

  /** How a job ended: its outcome, or else the worker's exit. */
  endOf(id: number): Reported | undefined {
    return this.reports.find(
      ({ name, args }) => name === 'exit' || (OUTCOMES.includes(name) && args[0] === id),
    )
  }

  #record(report: Reported): void {
    const violation = this.#ruleBrokenBy(report)
    if (violation !== undefined) this.violations.push(violation)
    this.reports.push(report)
    this.#seen.add(report.name)
  }

  #ruleBrokenBy({ name, args: [id] }: Reported): string | undefined {
    if (!this.#launched) return `'${name}' was reported before launch() returned.`
    if ((name === 'exit' || name === 'ready') && this.has(name)) return `'${name}' was reported twice.`
    if (this.has('exit')) return `'${name}' was reported after 'exit'.`
    if (name === 'exit' && (typeof id !== 'object' || id === null)) return "'exit' was given no facts."
    if (!ABOUT_A_JOB.includes(name)) return undefined
    const credit = this.#open.get(id)
    if (credit === undefined) return `'${name}' was reported for job ${id}, which is unknown or has ended.`
    if (OUTCOMES.includes(name)) this.#open.delete(id)
    if (name === 'result' && !this.has('ready')) return "'result' was reported before 'ready'."
    if (name !== 'item') return undefined
    this.#open.set(id, credit - 1)
    return credit > 0 ? undefined : `Job ${id} reported an item beyond its credit.`
  }
}
