import assert from 'node:assert/strict'
import type { LaunchContext, Transport } from '../../transport/transport.js'
import type { Job, JobEvents, ServerEvents, TaskEvents, TaskHandle } from '../../transport/worker.js'
import { JobRules } from './job-rules.js'
import { type EventName, type MethodName, WorkerRules } from './worker-rules.js'

/** One call that a transport made on its events. */
export interface Report {
  readonly name: EventName
  readonly args: readonly unknown[]
}

type Method<Name extends MethodName> = NonNullable<TaskHandle[Name]>

const OUTCOMES: readonly EventName[] = ['result', 'failure', 'returned']
const JOB_EVENTS: readonly EventName[] = [
  ...OUTCOMES,
  'started',
  'earlyResult',
  'item',
  'progress',
  'waiting',
]
const WORKER_EVENTS: readonly EventName[] = [
  'ready',
  'exit',
  'message',
  'request',
  'reply',
  'output',
  'error',
  'leaving',
  'debugged',
  'pong',
  'held',
  'released',
]

/** Stands in for core: launches one worker, records its reports, and notes each rule that they break. */
export class Probe {
  readonly reports: Report[] = []
  readonly violations: string[] = []
  readonly #handle: Partial<TaskHandle> | undefined
  readonly #jobRules: JobRules
  readonly #workerRules: WorkerRules

  constructor(transport: Transport, context: LaunchContext, job: Job | undefined) {
    this.#jobRules = new JobRules(transport)
    this.#workerRules = new WorkerRules(context)
    const events = Object.fromEntries(
      [...JOB_EVENTS, ...WORKER_EVENTS].map((name) => [
        name,
        (...args: unknown[]) => this.#record({ name, args }),
      ]),
    ) as unknown as TaskEvents & ServerEvents
    if (job !== undefined) this.#jobRules.add(job)
    this.#handle =
      transport.takes === 'one'
        ? transport.launch(context, events, job as Job)
        : transport.launch(context, events)
  }

  get pid(): number | undefined {
    return this.#handle?.pid
  }

  run(...jobs: Job[]): void {
    for (const job of jobs) this.#jobRules.add(job)
    this.call('run', jobs)
  }

  pull({ id }: Job, count: number, bytes = 0): void {
    this.#jobRules.addCredit(id, count, bytes)
    this.call('pull', id, count, bytes)
  }

  cancel({ id }: Job): void {
    this.call('cancel', id, new Error('cancelled'))
  }

  hasMethod(name: MethodName): boolean {
    return typeof this.#handle?.[name] === 'function'
  }

  /** Calls a method of the handle. If the handle has no such method, the check fails. */
  call<Name extends MethodName>(name: Name, ...args: Parameters<Method<Name>>): ReturnType<Method<Name>> {
    const method = this.#handle?.[name]
    assert.ok(typeof method === 'function', `The handle has no ${name}().`)
    this.#workerRules.noteCall(name, args[0])
    if (name === 'kill') this.#jobRules.liftCredit()
    return Reflect.apply(method, this.#handle, args)
  }

  has(name: EventName): boolean {
    return this.reports.some((report) => report.name === name)
  }

  /** The arguments of each report with this name. */
  all(name: EventName): (readonly unknown[])[] {
    return this.reports.filter((report) => report.name === name).map((report) => report.args)
  }

  /** The items or the progress values that a job has reported. */
  valuesOf(name: 'item' | 'progress', { id }: Job): unknown[] {
    return this.all(name).flatMap(([jobId, value]) => (jobId === id ? [value] : []))
  }

  /** How a job ended: its outcome, or else the worker's exit. */
  endOf({ id }: Job): Report | undefined {
    return this.reports.find(
      ({ name, args }) => name === 'exit' || (OUTCOMES.includes(name) && args[0] === id),
    )
  }

  #record(report: Report): void {
    const violation = this.#violation(report)
    if (violation !== undefined) this.violations.push(violation)
    this.reports.push(report)
  }

  #violation({ name, args }: Report): string | undefined {
    if (this.#handle === undefined) return `'${name}' was reported before launch() returned.`
    return (
      this.#workerRules.violation(name, args) ??
      (JOB_EVENTS.includes(name) ? this.#jobRules.violation(name as keyof JobEvents, args) : undefined)
    )
  }
}
