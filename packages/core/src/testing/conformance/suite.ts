import { checkOptions, checkValue, is } from '../../support/check.js'
import type {
  OneShotTransport,
  ServerTransport,
  Transport,
  WorkerTransport,
} from '../../transport/transport.js'
import { type Check, type ConformanceFeature, FEATURES } from './check.js'
import { Harness } from './harness.js'
import { interruptionChecks } from './interruption-checks.js'
import { lifecycleChecks, unstartableCheck } from './lifecycle-checks.js'
import { messageChecks } from './message-checks.js'
import { sendAheadChecks } from './send-ahead-checks.js'
import { serverChecks } from './server-checks.js'
import { streamChecks } from './stream-checks.js'
import { taskChecks } from './task-checks.js'
import { valueChecks } from './value-checks.js'

// biome-ignore lint/suspicious/noExplicitAny: a transport's own task, payload and reload types do not matter here
type Any = any
type AnyTransport = WorkerTransport<Any, Any, Any> | OneShotTransport<Any, Any, Any> | ServerTransport<Any>

/** How to run the conformance suite. */
export interface ConformanceOptions {
  /** The `test` function of vitest, node:test or another runner that awaits what a test returns. */
  test(name: string, run: () => Promise<void>): unknown
  /**
   * Makes the transport under test: once now, to read what it declares, and then once for each test.
   * Its default task does what `ConformanceInput` says; `conformanceTask` is such a task. Its workers send
   * each message back and answer each request with its message. A server only has to become ready.
   */
  transport(): AnyTransport
  /** Makes a transport whose workers cannot start, such as one whose program is missing. */
  unstartable?(): AnyTransport
  /** What the transport or its worker does not offer. The tests that need it are left out. */
  lacks?: readonly ConformanceFeature[]
  /** Gets the value out of a task's output, where the transport wraps it as `spawn` does. */
  read?(output: Any): unknown
  /** How long to wait for a report before a test fails. Default 10 000. */
  patience?: number
}

const feature = is.oneOf(...FEATURES)

const rules = {
  test: is.function,
  transport: is.function,
  unstartable: is.function,
  lacks: is.rule(
    `an array of ${feature.expected}`,
    (value) => Array.isArray(value) && value.every(feature.test),
  ),
  read: is.function,
  patience: is.timeout,
}

/** Registers a test for each rule of the transport interface that applies to what the transport declares. */
export function testTransport(options: ConformanceOptions): void {
  checkOptions('testTransport', options, rules)
  checkValue("Option 'test' of testTransport", options?.test, is.function)
  checkValue("Option 'transport' of testTransport", options.transport, is.function)
  const { test, transport, unstartable, lacks = [], read = (output) => output, patience = 10_000 } = options
  const register = (check: Check, make: () => Transport): unknown =>
    test(check.name, () => new Harness(make(), patience, read).run(check))

  const declared = transport()
  const checks = [
    ...lifecycleChecks,
    ...messageChecks,
    ...(declared.takes === 'none'
      ? serverChecks
      : [...valueChecks, ...taskChecks, ...interruptionChecks, ...streamChecks]),
    ...(declared.takes === 'many' && declared.sendsAhead ? sendAheadChecks : []),
  ]
  for (const check of checks) {
    const isLacking = check.needs?.some((needed) => lacks.includes(needed))
    if (!isLacking && (check.when?.(declared) ?? true)) register(check, transport)
  }
  if (unstartable !== undefined) register(unstartableCheck, unstartable)
}
