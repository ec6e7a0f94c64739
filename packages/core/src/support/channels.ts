import { channel } from 'node:diagnostics_channel'

/** Publishers check `hasSubscribers` first, so that nothing is built while nobody listens. */
export const channels = {
  taskQueued: channel('pool:task:queued'),
  taskStart: channel('pool:task:start'),
  taskEnd: channel('pool:task:end'),
  workerLaunch: channel('pool:worker:launch'),
  workerReady: channel('pool:worker:ready'),
  workerExit: channel('pool:worker:exit'),
}
