import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

/** What the conformance suite asks of the default task of the worker under test. */
export type ConformanceInput =
  /** Returns `value`. A worker that has optional acts answers `'pool:acts'` with an array of their names. */
  | { act: 'echo'; value: unknown }
  /** Fails with `value` in the error's message. */
  | { act: 'fail'; value: string }
  /** Waits `value` milliseconds, or until the job is cancelled. */
  | { act: 'wait'; value: number }
  /** Blocks for `value` milliseconds, so that only a kill ends the job sooner. */
  | { act: 'spin'; value: number }
  /** Ends the worker with exit code `value`. */
  | { act: 'crash'; value: number }
  /** Yields 0, 1, … up to `value` items. */
  | { act: 'count'; value: number }
  /** Reports `value` as progress and returns it. */
  | { act: 'progress'; value: unknown }
  /** Optional. Reports 0, 1, … as progress, `value` times. */
  | { act: 'steps'; value: number }
  /** Optional. Yields `value` strings of 100 characters. */
  | { act: 'texts'; value: number }
  /** Optional. Returns the job's attempt. */
  | { act: 'attempt'; value: null }
  /**
   * Optional. In the folder `value`, writes the worker's pid to `started`, waits for the file `go`, returns,
   * and creates `done` once the result has been written.
   */
  | { act: 'handshake'; value: string }

export type OptionalAct = 'steps' | 'texts' | 'attempt' | 'handshake'

/** The suite asks for the optional acts through `echo`, because a worker may do anything with an unknown act. */
export const LIST_ACTS = 'pool:acts'

/** A task cannot see its result being written. A worker that batches its writes has flushed them by this time. */
const FLUSH_TIME = 50

interface Context {
  readonly signal: AbortSignal
  readonly attempt?: number
  progress(value: unknown): void
}

function optionalActs(context: Context | undefined): OptionalAct[] {
  const hasAttempt = context !== undefined && 'attempt' in context
  return hasAttempt ? ['steps', 'texts', 'handshake', 'attempt'] : ['steps', 'texts', 'handshake']
}

async function* count(items: number): AsyncGenerator<number> {
  for (let item = 0; item < items; item++) yield item
}

async function* texts(items: number): AsyncGenerator<string> {
  for (let item = 0; item < items; item++) yield String(item).padEnd(100, '.')
}

async function handshake(folder: string): Promise<null> {
  writeFileSync(join(folder, 'started'), String(process.pid))
  // The suite removes the folder when its test ends, which ends the wait too.
  while (existsSync(folder) && !existsSync(join(folder, 'go'))) await sleep(2)
  sleep(FLUSH_TIME)
    .then(() => writeFileSync(join(folder, 'done'), ''))
    .catch(() => {})
  return null
}

/** The default task that the suite needs, ready for a JavaScript worker to export. */
export function conformanceTask({ act, value }: ConformanceInput, context: Context): unknown {
  switch (act) {
    case 'echo':
      return value === LIST_ACTS ? optionalActs(context) : value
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
    case 'steps':
      for (let step = 0; step < value; step++) context.progress(step)
      return null
    case 'texts':
      return texts(value)
    case 'attempt':
      return context.attempt ?? null
    case 'handshake':
      return handshake(value)
  }
}
