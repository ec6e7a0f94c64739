import type { PoolWorker } from '../transport/worker.js'

/** Why the pool let a worker go. */
export type RetireReason =
  'idle' | 'finished' | 'resized' | 'recycled' | 'reloaded' | 'limit' | 'cancelled' | 'closed'

/** How a worker ended. */
export interface ExitEvent {
  /** `'died'` if the pool did not mean it to go. */
  reason: RetireReason | 'died'
  exitCode: number | null
  signal: string | null
}

/** Text that a worker wrote, with `output: 'events'`. It comes in chunks, which need not be whole lines. */
export interface OutputEvent<Input = unknown> {
  stream: 'stdout' | 'stderr'
  text: string
  /** The task's input, when the process runs a single task. */
  input?: Input
}

/** The events of a pool, with their arguments. */
export interface PoolEvents<Input = unknown> {
  'worker:ready': [worker: PoolWorker]
  'worker:exit': [worker: PoolWorker, exit: ExitEvent]
  message: [message: unknown, worker: PoolWorker]
  output: [output: OutputEvent<Input>, worker: PoolWorker]
  /** The queue is below `maxQueue` again. */
  drain: []
  /** A fault that belongs to no task. Without a listener it becomes a process warning. */
  error: [error: Error, worker: PoolWorker | undefined]
}
