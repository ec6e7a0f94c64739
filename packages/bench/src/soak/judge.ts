import { inspect, isDeepStrictEqual } from 'node:util'
import { PoolError, type TaskOptions } from '@pool/core'
import type { Findings } from './findings.js'
import type { Ledger } from './ledger.js'
import type { Order, Subject } from './subjects.js'

const CRASH_CODE = 70

/** Decides whether each outcome of one pool is right, and tells the ledger how often its task may have started. */
export class Judge {
  constructor(
    readonly subject: Subject,
    readonly ledger: Ledger,
    readonly findings: Findings,
  ) {}

  value(order: Order, options: TaskOptions, value: unknown): void {
    const output = this.subject.takes === 'commands' ? (value as { stdout: string }).stdout : value
    const expected = order.bytes ?? `${order.id}:${order.padding ?? ''}`
    const canSucceed = !['throw', 'crash', 'hang'].includes(order.kind)
    if (!canSucceed || !isDeepStrictEqual(output, expected)) this.wrong(order, output)
    this.findings.count(`${this.subject.name}: right`)
    this.ledger.settle(order.id, 1, attemptsAllowed(options))
  }

  error(order: Order, options: TaskOptions, error: unknown): void {
    const isOwn = this.#isOwnFailure(order, error)
    this.findings.count(`${this.subject.name}: ${isOwn ? order.kind : this.excuse(order, options, error)}`)
    this.ledger.settle(order.id, isOwn ? 1 : 0, attemptsAllowed(options))
  }

  /** A batch was cut short, so its other tasks have no outcome. They may still not run twice. */
  abandoned(orders: Order[], options: TaskOptions): void {
    for (const { id } of orders)
      if (this.ledger.isOpen(id)) this.ledger.settle(id, 0, attemptsAllowed(options))
  }

  /** Names the planned trouble that explains an error. An error that none explains is a fault. */
  excuse(order: Order | undefined, { signal }: TaskOptions, error: unknown): string {
    if (signal?.aborted && error === signal.reason) return 'aborted'
    if (error instanceof PoolError) {
      if (error.code === 'ERR_POOL_TIMEOUT' && order?.kind === 'hang') return 'hang'
      const allowance = this.subject.harmed.get(error.pid ?? 0)
      if (allowance) {
        this.subject.harmed.set(error.pid ?? 0, allowance - 1)
        return error.code === 'ERR_POOL_TIMEOUT' ? 'frozen' : 'killed'
      }
    }
    this.wrong(order, error)
    return 'unexplained'
  }

  wrong(order: Order | undefined, outcome: unknown): void {
    const who = order === undefined ? 'a batch' : `${order.kind} task ${order.id}`
    this.findings.fault(`In ${this.subject.name}, ${who} gave ${inspect(outcome, { maxStringLength: 200 })}`)
  }

  #isOwnFailure({ id, kind }: Order, error: unknown): boolean {
    if (kind === 'crash') return error instanceof PoolError && error.exitCode === CRASH_CODE
    return kind === 'throw' && error instanceof Error && new RegExp(`thrown by ${id}\\b`).test(error.message)
  }
}

function attemptsAllowed({ retries }: TaskOptions): number {
  return 1 + (typeof retries === 'object' ? retries.count : (retries ?? 0))
}
