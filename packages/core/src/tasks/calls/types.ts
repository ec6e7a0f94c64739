import type { RetryOptions } from '../../pool/options.js'
import type { Relay } from '../../transport/relay.js'

/** Options of one call. They win over the pool's. */
export interface TaskOptions<Input = unknown> {
  /** Aborting rejects with the signal's reason. A task that has not started never runs. */
  signal?: AbortSignal | undefined
  /** Milliseconds from when the task starts running. */
  timeout?: number | undefined
  retries?: number | RetryOptions | undefined
  /** Higher goes first. Default 0. */
  priority?: number | undefined
  /** Tasks with equal keys go to the same worker, for as long as it takes tasks. */
  key?: string | number | undefined
  /** How large the task is, in any unit, such as its file's bytes. Limit policies see it. */
  weight?: number | undefined
  /** Gets each value that the task passes to `progress`, and the task's input. */
  onProgress?(value: unknown, input: Input): void
  /** For adapters that feed the pool from a queue elsewhere. */
  relay?: Relay | undefined
}

/** How far a batch has come. */
export interface BatchProgress {
  /** Tasks that have settled, the failed ones included. */
  done: number
  failed: number
  /** Known from the start for an array or a set; otherwise once the inputs have run out. */
  total: number | undefined
}

/** One value for all of a batch's tasks, or a function that gives it for each input. */
type PerInput<Input, Value> = Value | { of(input: Input): Value | undefined }['of'] | undefined

/** Options of `map`. The task options apply to each task. */
export interface MapOptions<Input = unknown>
  extends Pick<TaskOptions<Input>, 'signal' | 'retries' | 'onProgress'> {
  weight?: PerInput<Input, number>
  timeout?: PerInput<Input, number>
  priority?: PerInput<Input, number>
  key?: PerInput<Input, string | number>
  /** Called after each task, as for a progress bar. */
  onSettled?: ((progress: BatchProgress) => void) | undefined
}

/** Options of `settle`. */
export interface SettleOptions<Input = unknown> extends MapOptions<Input> {
  /** Yield in input order rather than as tasks finish. */
  ordered?: boolean | undefined
}

/** How one task of `settle` ended. `duration` is the milliseconds that its last attempt ran. */
export type Settled<Input, Output> = { input: Input; index: number; attempts: number; duration: number } & (
  | { ok: true; value: Output; error?: undefined }
  | { ok: false; error: unknown; value?: undefined }
)

/** The inputs of a batch, which are pulled only as workers can take them. */
export type Inputs<Input> = Iterable<Input> | AsyncIterable<Input>

/** A task that takes no input is called without one. */
type CallArguments<Input> = undefined extends Input
  ? [input?: Input, options?: TaskOptions<Input>]
  : [input: Input, options?: TaskOptions<Input>]

/** The ways to call one task. */
export interface TaskCalls<Input = unknown, Output = unknown, Item = unknown> {
  /** Runs one task. The input is captured at the call. */
  run(...args: CallArguments<Input>): Promise<Output>
  /** Runs a task for each input and resolves to the outputs in input order. The first failure ends it. */
  map(inputs: Inputs<Input>, options?: MapOptions<Input>): Promise<Output[]>
  /** Runs a task for each input and yields each outcome, going on after failures, in constant memory. */
  settle(inputs: Inputs<Input>, options?: SettleOptions<Input>): AsyncIterableIterator<Settled<Input, Output>>
  /** Yields what the task yields, with backpressure. Leaving the loop cancels the task. */
  stream(...args: CallArguments<Input>): AsyncIterableIterator<Item>
}
