import { freemem, totalmem } from 'node:os'
import { cgroupFolders } from './cgroup.js'
import { numberAfter, readSystemFile } from './system-files.js'

/** Bytes that a host or container has in all, and has left. */
export interface Room {
  readonly total: number
  readonly free: number
}

/** Cgroup v1 says "no limit" as a number near 2^63. */
const NO_LIMIT = 2 ** 62

function roomIn(folder: string): Room[] {
  const read = (name: string): string => readSystemFile(`${folder}/memory.${name}`)
  const limits = ['max', 'high', 'limit_in_bytes'].map((name) => Number.parseInt(read(name), 10))
  const total = Math.min(...limits.filter((limit) => limit < NO_LIMIT))
  if (total === Number.POSITIVE_INFINITY) return []
  const stat = read('stat')
  // The kernel drops idle file cache before it kills anything. Only v1 has `total_`, for a whole subtree.
  const cache = numberAfter('total_inactive_file ', stat) || numberAfter('inactive_file ', stat)
  const used = Number(read('current') || read('usage_in_bytes')) - cache
  return [{ total, free: Math.max(total - Math.max(used, 0), 0) }]
}

/** The room under each cgroup memory limit that binds this process. */
export function containerRooms(root = ''): Room[] {
  return cgroupFolders('memory', root).flatMap(roomIn)
}

/** The host's room, given that `own` bytes of what is in use are the caller's. */
export function hostRoom(own: number): Room {
  const total = totalmem()
  // macOS fills its memory with cache and does not count that as free.
  return { total, free: process.platform === 'darwin' ? Math.max(freemem(), total / 2 - own) : freemem() }
}
