export { releaseGuard } from './guard.js'
export { type OutputMode, processOptionRules, routeOutput } from './output.js'
export { OwnedProcess, type OwnedProcessOptions } from './owned-process.js'
export { ownGroup } from './tree.js'
