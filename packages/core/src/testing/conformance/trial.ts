import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { inspect } from 'node:util'
import { systemClock } from '../../support/timers.js'
import type { LaunchContext, Transport } from '../../transport/transport.js'
import type { Job } from '../../transport/worker.js'
import { Probe, type Reported } from './probe.js'
import type { ConformanceInput } from './task.js'

const POLL = 2
/** How long to listen for a report that must not come. */
const QUIET = 50

export const FEATURES = [
  'structuredClone',
  'streams',
  'progress',
  'cancel',
  'messages',
  'requests',
  'crash',
  'spin',
] as const

/** Something that a conforming transport may be without. */
export type ConformanceFeature = (typeof FEATURES)[number]

/** One test of the suite. */
export interface Check {
  readonly name: string
  readonly needs?: ConformanceFeature
  /** Whether it applies to a transport that declares this. */
  when?(transport: Transport): boolean
  run(trial: Trial): Promise<void>
}

/** One check's dealings with one transport. */
export class Trial {
  readonly transport: Transport
  readonly patience: number
  readonly read: (output: unknown) => unknown
  readonly #probes: Probe[] = []
  #lastJob = 0

  constructor(transport: Transport, patience: number, read: (output: unknown) => unknown) {
    this.transport = transport
    this.patience = patience
    this.read = read
  }

  /** A job that lasts longer than the suite waits for anything. */
  endless(act: 'wait' | 'spin'): Job {
    return this.job({ act, value: 3 * this.patience })
  }

  job(input: ConformanceInput, fields?: Partial<Job>): Job {
    assert.ok(this.transport.takes !== 'none')
    return {
      id: ++this.#lastJob,
      name: 'default',
      payload: this.transport.prepare(input, 'default'),
      attempt: 1,
      priority: 0,
      timeout: Number.POSITIVE_INFINITY,
      credit: 0,
      startBy: Number.POSITIVE_INFINITY,
      haltOnFailure: false,
      ...fields,
    }
  }

  /** A one-shot worker that is given no job gets a short one. */
  launch(fields?: Partial<LaunchContext>, job?: Job): Probe {
    const id = this.#probes.length + 1
    const context = {
      id,
      slot: id - 1,
      concurrency: 1,
      stopTimeout: this.patience,
      slotTaken: false,
      ...fields,
    }
    const only = this.transport.takes === 'one' ? (job ?? this.job({ act: 'wait', value: 100 })) : undefined
    const probe = new Probe(this.transport, context, only)
    this.#probes.push(probe)
    return probe
  }

  async ready(fields?: Partial<LaunchContext>, job?: Job): Promise<Probe> {
    const probe = this.launch(fields, job)
    await this.until("'ready'", () => probe.has('ready') || probe.has('exit'))
    assert.ok(
      probe.has('ready'),
      `The worker exited before it was ready: ${inspect(probe.all('exit')[0]?.[0])}`,
    )
    return probe
  }

  /** A new worker that has been given this job. */
  async start(job: Job): Promise<Probe> {
    const probe = await this.ready({}, job)
    if (this.transport.takes === 'many') probe.run(job)
    return probe
  }

  /** The same, once the job is as sure to be running as can be told. */
  async running(job: Job): Promise<Probe> {
    const probe = await this.start(job)
    if (this.transport.takes === 'many' && this.transport.reportsStart)
      await this.until("'started'", () => probe.has('started'))
    await this.quiet()
    return probe
  }

  async end(probe: Probe, { id }: Job): Promise<Reported> {
    await this.until(`the end of job ${id}`, () => probe.endOf(id) !== undefined)
    return probe.endOf(id) as Reported
  }

  /** Waits for a job to end in this way, and returns the value or error. */
  async expect(probe: Probe, job: Job, outcome: 'result' | 'failure' | 'returned'): Promise<unknown> {
    const { name, args } = await this.end(probe, job)
    assert.ok(name === outcome, `Job ${job.id} should end in '${outcome}', not '${name}': ${inspect(args)}`)
    return args[1]
  }

  /** Waits for the exit, and for the process to be gone if the worker has one of its own. */
  async exit(probe: Probe, after: string): Promise<void> {
    await this.until(`'exit' after ${after}`, () => probe.has('exit'))
    const { pid } = probe.handle
    if (pid !== undefined && pid !== process.pid)
      await this.until(`process ${pid} to be gone after 'exit'`, () => !isAlive(pid))
  }

  async until(what: string, isReached: () => boolean): Promise<void> {
    const deadline = systemClock.now() + this.patience
    for (;;) {
      this.#assertNoViolation()
      if (isReached()) return
      assert.ok(systemClock.now() < deadline, `Waited ${this.patience} ms in vain for ${what}.`)
      await sleep(POLL)
    }
  }

  async quiet(): Promise<void> {
    await sleep(QUIET)
    this.#assertNoViolation()
  }

  /** Runs a check, then ends what it launched and listens for reports that come too late. */
  async conduct(check: Check): Promise<void> {
    try {
      await check.run(this)
      for (const probe of this.#probes) probe.handle.kill()
      for (const probe of this.#probes) await this.exit(probe, 'kill()')
      await this.quiet()
    } catch (error) {
      for (const { handle } of this.#probes) {
        handle.stop()
        handle.kill()
      }
      throw error
    } finally {
      await this.transport.dispose?.()
    }
  }

  #assertNoViolation(): void {
    const violations = this.#probes.flatMap((probe) => probe.violations)
    assert.ok(violations.length === 0, violations[0])
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}
