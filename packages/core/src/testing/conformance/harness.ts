import assert from 'node:assert/strict'
import { systemClock } from '../../support/timers.js'
import type { LaunchContext, Transport } from '../../transport/transport.js'
import type { Job } from '../../transport/worker.js'
import { assertSame, brief } from './assert-same.js'
import { type Check, reportsStart } from './check.js'
import { Probe, type Report } from './probe.js'
import { type ConformanceInput, LIST_ACTS, type OptionalAct } from './task.js'

const POLL_INTERVAL = 2
/** How long to listen for a report that must not come. A slower report is missed, and never fails a test. */
const QUIET_PERIOD = 50
/** More than the streams of the checks on item credit can use. */
const AMPLE_BYTES = 2 ** 23

/** Launches workers of one transport for one check, waits for their reports, and ends them. */
export class Harness {
  readonly transport: Transport
  readonly patience: number
  readonly read: (output: unknown) => unknown
  readonly #probes: Probe[] = []
  #lastJobId = 0

  constructor(transport: Transport, patience: number, read: (output: unknown) => unknown) {
    this.transport = transport
    this.patience = patience
    this.read = read
  }

  job(input: ConformanceInput, fields?: Partial<Job>): Job {
    assert.ok(this.transport.takes !== 'none')
    return {
      id: ++this.#lastJobId,
      name: 'default',
      payload: this.transport.prepare(input, fields?.name ?? 'default'),
      attempt: 1,
      priority: 0,
      timeout: Number.POSITIVE_INFINITY,
      credit: 0,
      byteCredit: fields?.credit ? AMPLE_BYTES : undefined,
      startBy: Number.POSITIVE_INFINITY,
      haltOnFailure: false,
      ...fields,
    }
  }

  /** A job that lasts longer than the suite waits for anything. */
  endlessJob(act: 'wait' | 'spin', fields?: Partial<Job>): Job {
    return this.job({ act, value: 3 * this.patience }, fields)
  }

  /** Launches a worker. A one-shot worker cannot be launched without a job, so by default it gets a short one. */
  launch(fields?: Partial<LaunchContext>, job?: Job): Probe {
    const id = this.#probes.length + 1
    const context = {
      id,
      slot: id - 1,
      concurrency: 1,
      stopTimeout: this.patience,
      memoryLimited: false,
      slotTaken: false,
    }
    const only = this.transport.takes === 'one' ? (job ?? this.job({ act: 'wait', value: 100 })) : undefined
    const probe = new Probe(this.transport, { ...context, ...fields }, only)
    this.#probes.push(probe)
    return probe
  }

  /** Launches a worker and waits until it is ready. */
  async ready(fields?: Partial<LaunchContext>, job?: Job): Promise<Probe> {
    const probe = this.launch(fields, job)
    await this.waitFor("'ready'", () => probe.has('ready') || probe.has('exit'))
    assert.ok(probe.has('ready'), `The worker exited before 'ready': ${brief(probe.all('exit')[0]?.[0])}`)
    return probe
  }

  /** Two workers that are alive together, to show reports that reach the wrong worker's events. */
  readyPair(): Promise<[Probe, Probe]> {
    return Promise.all([this.ready(), this.ready()])
  }

  /** Launches a worker and gives it the job. */
  async start(job: Job): Promise<Probe> {
    const probe = await this.ready({}, job)
    if (this.transport.takes === 'many') probe.run(job)
    return probe
  }

  /** Like `start`, and then gives the job time to begin. */
  async startRunning(job: Job): Promise<Probe> {
    const probe = await this.start(job)
    if (reportsStart(this.transport)) await this.waitFor("'started'", () => probe.has('started'))
    await this.quietPeriod()
    return probe
  }

  /** Runs the job on a new worker and returns the task's value. */
  async outputOf(job: Job): Promise<unknown> {
    return this.read(await this.expect(await this.start(job), job, 'result'))
  }

  /** The optional acts that the transport's worker has. */
  async optionalActs(): Promise<readonly OptionalAct[]> {
    const acts = await this.outputOf(this.job({ act: 'echo', value: LIST_ACTS }))
    return Array.isArray(acts) ? acts : []
  }

  async waitForEnd(probe: Probe, job: Job, what: string): Promise<Report> {
    await this.waitFor(what, () => probe.endOf(job) !== undefined)
    return probe.endOf(job) as Report
  }

  /** Waits for a job to end in this outcome, and returns the value or error. */
  async expect(
    probe: Probe,
    job: Job,
    outcome: 'result' | 'failure' | 'returned',
    why = '',
  ): Promise<unknown> {
    const what = `'${outcome}' of job ${job.id}${why && ` ${why}`}`
    const { name, args } = await this.waitForEnd(probe, job, what)
    assert.ok(name === outcome, `Expected ${what}, got '${name}': ${brief(args)}`)
    return args[1]
  }

  async expectOutput(probe: Probe, job: Job, value: unknown): Promise<void> {
    const output = this.read(await this.expect(probe, job, 'result'))
    assertSame(output, value, `The 'result' of job ${job.id} has the wrong value`)
  }

  /** Waits for the exit, and for the process to be gone if the worker has one of its own. */
  async waitForExit(probe: Probe, after: string): Promise<void> {
    await this.waitFor(`'exit' after ${after}`, () => probe.has('exit'))
    const { pid } = probe
    if (pid !== undefined && pid !== process.pid)
      await this.waitFor(`process ${pid} to be gone after 'exit'`, () => !isAlive(pid))
  }

  /** Fails as soon as any worker breaks a rule, or when the patience has run out. */
  async waitFor(what: string, isReached: () => boolean): Promise<void> {
    const deadline = systemClock.now() + this.patience
    for (;;) {
      this.#assertNoViolation()
      if (isReached()) return
      assert.ok(systemClock.now() < deadline, `Waited ${this.patience} ms in vain for ${what}.`)
      await sleep(POLL_INTERVAL)
    }
  }

  /** Gives reports that must not come the time to arrive. */
  async quietPeriod(): Promise<void> {
    await sleep(QUIET_PERIOD)
    this.#assertNoViolation()
  }

  /** Runs a check, then kills its workers and listens for reports that come after their exits. */
  async run(check: Check): Promise<void> {
    try {
      await check.run(this)
      for (const probe of this.#probes) probe.call('kill')
      for (const probe of this.#probes) await this.waitForExit(probe, 'kill()')
      await this.quietPeriod()
    } catch (error) {
      // Either method may be the one that is broken.
      for (const probe of this.#probes) {
        probe.call('stop')
        probe.call('kill')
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

function sleep(delay: number): Promise<void> {
  return new Promise((resolve) => systemClock.after(delay, resolve).ref())
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}
