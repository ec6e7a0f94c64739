export type {
  BatchProgress,
  MapOptions,
  Settled,
  SettleOptions,
  TaskCalls,
  TaskOptions,
} from './calls/types.js'
export * from './limits/index.js'
export type { Timing } from './observe/histogram.js'
export { checkOptions, checkValue, is, type OptionRule } from './options/check.js'
export { createPool, type TaskControls, type TaskPool } from './pool/create-pool.js'
export type { Pool } from './pool/pool.js'
export type { PoolStats } from './pool/stats.js'
export type { LimitedPool, LimitPolicy } from './seam/limit-policy.js'
export type {
  PoolOptions,
  RecycleOptions,
  RetryOptions,
  ServerPoolOptions,
  Size,
} from './seam/pool-options.js'
export type { Relay } from './seam/relay.js'
export type { AnyTasks, TaskMap, TaskSignature, TasksOf } from './seam/task-types.js'
export type {
  LaunchContext,
  OneShotTransport,
  ServerTransport,
  TaskTransport,
  Transport,
  WorkerTransport,
} from './seam/transport.js'
export type {
  Job,
  MemoryUse,
  PoolWorker,
  Reply,
  RequestOptions,
  ServerEvents,
  TaskEvents,
  TaskHandle,
  WorkerDescription,
  WorkerEvents,
  WorkerExit,
  WorkerHandle,
  WorkerState,
} from './seam/worker.js'
export type { ExitEvent, OutputEvent, PoolEvents } from './supervisor/events.js'
export { toBytes } from './support/bytes.js'
export { PoolError, type PoolErrorCode } from './support/errors.js'
