import { CLOCK } from '../support/alarm.js'
import { checkOptions, is } from '../support/check.js'
import { messageOf, PoolError } from '../support/errors.js'
import type { TasksOf } from '../transport/task-types.js'
import type {
  LaunchContext,
  OneShotTransport,
  ServerTransport,
  WorkerTransport,
} from '../transport/transport.js'
import type { Job } from '../transport/worker.js'
import { globalClock } from './fake-clock.js'
import type { FakeOptions, FakeScript, FakeTaskContext, FakeTasks, FakeWorker } from './fake-types.js'
import { type FakeLaunch, launchFake } from './fake-worker.js'

/** What a fake transport exposes to tests, in addition to the transport interface. */
export interface Fake {
  /** The transport's live workers, oldest first. */
  readonly workers: readonly FakeWorker[]
}

const scriptRules = {
  takes: is.oneOf('many', 'one', 'none'),
  onStart: is.function,
  onStop: is.function,
  onMessage: is.function,
  onRequest: is.function,
}

const rules = {
  many: { ...scriptRules, tasks: is.object, sendsAhead: is.boolean, reportsStart: is.boolean },
  one: { ...scriptRules, tasks: is.object },
  none: { ...scriptRules, sharesSlot: is.boolean, heartbeatTimeout: is.timeout },
}

function prepare(input: unknown): unknown {
  if (typeof input === 'number' || typeof input === 'string') return input
  try {
    return structuredClone(input)
  } catch (cause) {
    throw new PoolError('ERR_POOL_SERIALIZE', `The input cannot be copied: ${messageOf(cause)}`, { cause })
  }
}

/** A transport whose workers live in this process and run `tasks`. It works under fake timers. */
export function fakeTransport<Tasks extends FakeTasks>(
  options: FakeScript & { takes?: 'many'; tasks: Tasks; sendsAhead?: boolean; reportsStart?: boolean },
): WorkerTransport<TasksOf<Tasks, FakeTaskContext>, unknown, unknown> & Fake
/** A fake transport that launches a worker for each task. */
export function fakeTransport<Tasks extends FakeTasks>(
  options: FakeScript & { takes: 'one'; tasks: Tasks },
): OneShotTransport<TasksOf<Tasks, FakeTaskContext>, unknown, unknown> & Fake
/** A fake transport of servers. By default, an old and a new worker can share a slot. */
export function fakeTransport(
  options: FakeScript & { takes: 'none'; sharesSlot?: boolean; heartbeatTimeout?: number },
): ServerTransport<unknown> & Fake
export function fakeTransport(options: FakeOptions): unknown {
  const { takes = 'many', sendsAhead, reportsStart, sharesSlot = true, heartbeatTimeout } = options ?? {}
  checkOptions('fakeTransport', options, rules[takes] ?? scriptRules)
  const workers: FakeWorker[] = []
  const declared =
    takes === 'none'
      ? { sharesSlot, heartbeatTimeout }
      : { sendsAhead, reportsStart, prepare, countsBytes: true }
  const transportWith = (changes: readonly unknown[]): object => ({
    takes,
    workers,
    [CLOCK]: globalClock,
    ...declared,
    launch: (context: LaunchContext, events: FakeLaunch['events'], job?: Job) =>
      launchFake({ options, context, events, changes, job, workers }),
    revise: (change: unknown) => transportWith(change === undefined ? changes : [...changes, change]),
  })
  return transportWith([])
}
