import { channel } from 'node:diagnostics_channel'

/** The channels of tasks are checked for subscribers first, so that no message is built while nobody listens. */
export const channels = {
  taskQueued: channel('pool:task:queued'),
  taskStart: channel('pool:task:start'),
  taskEnd: channel('pool:task:end'),
  workerLaunch: channel('pool:worker:launch'),
  workerOverflow: channel('pool:worker:overflow'),
  workerReady: channel('pool:worker:ready'),
  workerExit: channel('pool:worker:exit'),
}

export type ChannelName = keyof typeof channels
