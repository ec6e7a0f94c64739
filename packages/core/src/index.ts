export * from './limits/index.js'
export type { LimitedPool, LimitedTask, LimitPolicy } from './limits/policy.js'
export { createPool, type TaskControls, type TaskPool } from './pool/create-pool.js'
export type { ExitEvent, OutputEvent, PoolEvents } from './pool/events.js'
export type {
  PoolOptions,
  RecycleOptions,
  RetryOptions,
  ServerPoolOptions,
  Size,
} from './pool/options.js'
export type { Pool } from './pool/pool.js'
export type { PoolStats } from './pool/stats.js'
export { toBytes } from './support/bytes.js'
export { checkOptions, checkValue, is, type OptionRule } from './support/check.js'
export { PoolError, type PoolErrorCode } from './support/errors.js'
export { type Clock, systemClock, type Timer } from './support/timers.js'
export type { TaskProxy } from './tasks/calls/proxy.js'
export type {
  BatchProgress,
  MapOptions,
  Settled,
  SettleOptions,
  TaskCalls,
  TaskOptions,
} from './tasks/calls/types.js'
export type { Timing } from './tasks/histogram.js'
export type { Relay } from './transport/relay.js'
export type { AnyTasks, TaskMap, TaskSignature, TasksOf } from './transport/task-types.js'
export type {
  LaunchContext,
  OneShotTransport,
  ServerTransport,
  TaskTransport,
  Transport,
  WorkerTransport,
} from './transport/transport.js'
export type {
  Job,
  MemoryUse,
  PoolWorker,
  Reply,
  RequestOptions,
  ServerEvents,
  TaskEvents,
  TaskHandle,
  Traffic,
  WorkerDescription,
  WorkerEvents,
  WorkerExit,
  WorkerHandle,
  WorkerState,
} from './transport/worker.js'
