export { childProgram } from '../launch/child-program.js'
export type { ReloadChanges } from '../launch/node-launch.js'
export { ServerLaunch, type ServerOptions, serverOptionRules } from './server-launch.js'
export { ServerProcess } from './server-process.js'
