export { type ForkOptions, type ForkTransport, fork } from './fork.js'
export type { ReloadChanges } from './launch/node-launch.js'
