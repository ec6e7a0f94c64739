export { type ForkOptions, type ForkTransport, fork } from './fork.js'
export type { ReloadChanges } from './launch/node-launch.js'
export { type ForkServerOptions, forkServer } from './server/fork-server.js'
