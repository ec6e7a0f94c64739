import { freemem, totalmem } from 'node:os'
import { cgroupFolders } from './cgroup.js'
import { numberAfter, readSystemFile } from './system-files.js'

/** The total and free bytes of a host or a cgroup. */
export interface MemoryInfo {
  readonly total: number
  readonly free: number
}

/** Cgroup v1 says "no limit" as a number near 2^63. */
const NO_LIMIT = 2 ** 62

function memoryInfoOf(folder: string): MemoryInfo[] {
  const read = (name: string): string => readSystemFile(`${folder}/memory.${name}`)
  const limits = ['max', 'high', 'limit_in_bytes'].map((name) => Number.parseInt(read(name), 10))
  const total = Math.min(...limits.filter((limit) => limit < NO_LIMIT))
  if (total === Number.POSITIVE_INFINITY) return []
  const stat = read('stat')
  // The kernel drops inactive file cache before it kills a process, so that cache counts as free. In cgroup v1, only
  // the `total_` figure includes child cgroups.
  const cache = numberAfter('total_inactive_file ', stat) || numberAfter('inactive_file ', stat)
  const used = Number(read('current') || read('usage_in_bytes')) - cache
  return [{ total, free: Math.max(total - Math.max(used, 0), 0) }]
}

/** The total and free bytes under each cgroup memory limit that applies to this process. */
export function cgroupMemoryInfo(root = ''): MemoryInfo[] {
  return cgroupFolders('memory', root).flatMap(memoryInfoOf)
}

/** The host's total and free bytes. `own` is the bytes that the caller's workers use now. */
export function hostMemoryInfo(own: number): MemoryInfo {
  const total = totalmem()
  // macOS fills its memory with cache and does not count cache as free, so workers may use at least half the total.
  return { total, free: process.platform === 'darwin' ? Math.max(freemem(), total / 2 - own) : freemem() }
}
