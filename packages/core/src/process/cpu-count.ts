import { availableParallelism } from 'node:os'
import { cgroupFolders } from './cgroup.js'
import { readSystemFile } from './system-files.js'

/** The container's CPU quota in whole CPUs, and at least 1; Infinity without a quota. */
export function cpuQuota(root = ''): number {
  const quotas = cgroupFolders('cpu', root).map((folder) => {
    const v2 = readSystemFile(`${folder}/cpu.max`)
    const [quota, period] = v2
      ? v2.split(' ')
      : [readSystemFile(`${folder}/cpu.cfs_quota_us`), readSystemFile(`${folder}/cpu.cfs_period_us`)]
    return Number(quota) / Number(period)
  })
  const lowest = Math.min(...quotas.filter((cpus) => cpus > 0))
  return Math.max(Math.floor(lowest), 1)
}

let count: number | undefined

/**
 * The CPUs that this process can use. Under cgroup v1, `availableParallelism` can miss the quota, so the quota is read
 * here too, and rounded down as Node rounds it.
 */
export function cpuCount(): number {
  count ??= Math.min(availableParallelism(), cpuQuota())
  return count
}
