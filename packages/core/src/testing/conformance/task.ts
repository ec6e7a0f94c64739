import { setTimeout as sleep } from 'node:timers/promises'

/** What the conformance suite asks of the default task of the worker under test. */
export type ConformanceInput =
  /** Returns `value`. */
  | { act: 'echo'; value: unknown }
  /** Fails with `value` in the error's message. */
  | { act: 'fail'; value: string }
  /** Waits `value` milliseconds, or until it is cancelled. */
  | { act: 'wait'; value: number }
  /** Blocks for `value` milliseconds, deaf to all but a kill. */
  | { act: 'spin'; value: number }
  /** Ends the worker with exit code `value`. */
  | { act: 'crash'; value: number }
  /** Yields 0, 1, … up to `value` items. */
  | { act: 'count'; value: number }
  /** Reports `value` as progress and returns it. */
  | { act: 'progress'; value: unknown }

interface Context {
  readonly signal: AbortSignal
  progress(value: unknown): void
}

async function* count(items: number): AsyncGenerator<number> {
  for (let item = 0; item < items; item++) yield item
}

/** The default task that the suite needs, ready for a JavaScript worker to export. */
export function conformanceTask({ act, value }: ConformanceInput, context: Context): unknown {
  switch (act) {
    case 'echo':
      return value
    case 'fail':
      throw new Error(value)
    case 'wait':
      return sleep(value, null, { signal: context.signal })
    case 'spin':
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, value)
      return null
    case 'crash':
      return process.exit(value)
    case 'count':
      return count(value)
    case 'progress':
      context.progress(value)
      return value
  }
}
