import { availableParallelism } from 'node:os'
import { cgroupFolders } from './cgroup.js'
import { readSystemFile } from './system-files.js'

/** The container's CPU quota as a number of CPUs, rounded up; Infinity without a quota. */
export function cpuQuota(root = ''): number {
  const quotas = cgroupFolders('cpu', root).map((folder) => {
    const v2 = readSystemFile(`${folder}/cpu.max`)
    const [quota, period] = v2
      ? v2.split(' ')
      : [readSystemFile(`${folder}/cpu.cfs_quota_us`), readSystemFile(`${folder}/cpu.cfs_period_us`)]
    return Math.ceil(Number(quota) / Number(period))
  })
  return Math.min(...quotas.filter((cpus) => cpus > 0))
}

let count: number | undefined

/**
 * The CPUs that this process can use. Node 20's `availableParallelism` ignores cgroup quotas, so they are read
 * here.
 */
export function cpuCount(): number {
  count ??= Math.min(availableParallelism(), cpuQuota())
  return count
}
