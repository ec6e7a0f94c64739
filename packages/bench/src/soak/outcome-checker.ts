import { inspect, isDeepStrictEqual } from 'node:util'
import { PoolError, type TaskOptions } from '@pool/core'
import type { Findings } from './findings.js'
import type { Target, TaskInput } from './pools.js'
import type { TaskTracker } from './task-tracker.js'

const CRASH_CODE = 70

/** Decides whether each outcome of one pool is right, and tells the tracker how often its task may have started. */
export class OutcomeChecker {
  constructor(
    readonly target: Target,
    readonly tracker: TaskTracker,
    readonly findings: Findings,
  ) {}

  value(input: TaskInput, options: TaskOptions, value: unknown): void {
    const output = this.target.takes === 'commands' ? (value as { stdout: string }).stdout : value
    const expected = input.bytes ?? `${input.id}:${input.padding ?? ''}`.padEnd(input.size ?? 0, 'x')
    const canSucceed = !['throw', 'crash', 'hang'].includes(input.kind)
    if (!canSucceed || !isDeepStrictEqual(output, expected)) this.wrong(input, output)
    this.findings.count(`${this.target.name}: right`)
    this.tracker.settle(input.id, 1, attemptsAllowed(options))
  }

  error(input: TaskInput, options: TaskOptions, error: unknown): void {
    const isOwn = this.#isOwnFailure(input, error)
    this.findings.count(`${this.target.name}: ${isOwn ? input.kind : this.explain(input, options, error)}`)
    this.tracker.settle(input.id, isOwn ? 1 : 0, attemptsAllowed(options))
  }

  /** A batch was cut short, so its other tasks have no outcome. They may still not run twice. */
  abandoned(inputs: TaskInput[], options: TaskOptions): void {
    for (const { id } of inputs)
      if (this.tracker.isOpen(id)) this.tracker.settle(id, 0, attemptsAllowed(options))
  }

  /** Names the planned trouble that explains an error. An error that none explains is a fault. */
  explain(input: TaskInput | undefined, { signal }: TaskOptions, error: unknown): string {
    if (signal?.aborted && error === signal.reason) return 'aborted'
    if (error instanceof PoolError) {
      if (error.code === 'ERR_POOL_TIMEOUT' && input?.kind === 'hang') return 'hang'
      const allowance = this.target.harmed.get(error.pid ?? 0)
      if (allowance) {
        this.target.harmed.set(error.pid ?? 0, allowance - 1)
        return error.code === 'ERR_POOL_TIMEOUT' ? 'frozen' : 'killed'
      }
    }
    this.wrong(input, error)
    return 'unexplained'
  }

  wrong(input: TaskInput | undefined, outcome: unknown): void {
    const who = input === undefined ? 'a batch' : `${input.kind} task ${input.id}`
    this.findings.fault(`In ${this.target.name}, ${who} gave ${inspect(outcome, { maxStringLength: 200 })}`)
  }

  #isOwnFailure({ id, kind }: TaskInput, error: unknown): boolean {
    if (kind === 'crash') return error instanceof PoolError && error.exitCode === CRASH_CODE
    return kind === 'throw' && error instanceof Error && new RegExp(`thrown by ${id}\\b`).test(error.message)
  }
}

function attemptsAllowed({ retries }: TaskOptions): number {
  return 1 + (typeof retries === 'object' ? retries.count : (retries ?? 0))
}
