export { spawn } from './command/spawn.js'
export type { Command, CommandResult, CommandSpec, SpawnOptions, Stdin } from './command/types.js'
export { type SpawnWorkerOptions, spawnWorker } from './rpc/spawn-worker.js'
