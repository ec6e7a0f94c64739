import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { cpuQuota } from '../../src/process/cpu-count.js'
import { cgroupMemoryInfo } from '../../src/process/free-memory.js'

/** A root with this /proc/self/cgroup and these files under /sys/fs/cgroup. */
function fakeRoot(membership, files) {
  const root = mkdtempSync(join(tmpdir(), 'pool-cgroup-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const entries = Object.entries(files).map(([path, text]) => [`sys/fs/cgroup/${path}`, text])
  for (const [path, text] of [['proc/self/cgroup', membership], ...entries]) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), `${text}\n`)
  }
  return root
}

const V1 = '5:cpuset:/other\n4:memory:/docker/a\n2:cpu,cpuacct:/docker/a\n0::/'

describe('the CPU quota', () => {
  test.each([
    ['v2, rounded down', '0::/', { 'cpu.max': '250000 100000' }, 2],
    ['v2, none', '0::/', { 'cpu.max': 'max 100000' }, Infinity],
    ['v2, of a parent', '0::/a/b', { 'a/b/cpu.max': '800000 100000', 'a/cpu.max': '50000 100000' }, 1],
    ['v1, in a container', V1, { 'cpu/cpu.cfs_quota_us': 300000, 'cpu/cpu.cfs_period_us': 100000 }, 3],
    ['v1, none', V1, { 'cpu/cpu.cfs_quota_us': -1, 'cpu/cpu.cfs_period_us': 100000 }, Infinity],
    ['no cgroups', '', {}, Infinity],
  ])('%s', (_, membership, files, cpus) => {
    expect(cpuQuota(fakeRoot(membership, files))).toBe(cpus)
  })
})

describe('the memory limit', () => {
  test.each([
    [
      'v2 counts idle cache as free',
      '0::/',
      { 'memory.max': 1000, 'memory.current': 700, 'memory.stat': 'active_file 9\ninactive_file 200' },
      [{ total: 1000, free: 500 }],
    ],
    [
      'v2 stays under memory.high',
      '0::/',
      { 'memory.max': 'max', 'memory.high': 600, 'memory.current': 700 },
      [{ total: 600, free: 0 }],
    ],
    [
      'v2 has one for each limited level',
      '0::/a/b/c',
      {
        'a/b/c/memory.max': 'max',
        'a/b/memory.max': 500,
        'a/b/memory.current': 100,
        'a/memory.max': 1000,
        'a/memory.current': 900,
      },
      [
        { total: 500, free: 400 },
        { total: 1000, free: 100 },
      ],
    ],
    [
      "v1 in a container takes the subtree's cache",
      V1,
      {
        'memory/memory.limit_in_bytes': 1000,
        'memory/memory.usage_in_bytes': 700,
        'memory/memory.stat': 'inactive_file 5\ntotal_inactive_file 100',
      },
      [{ total: 1000, free: 400 }],
    ],
    ['v1 without a limit', V1, { 'memory/docker/a/memory.limit_in_bytes': '9223372036854771712' }, []],
    ['no cgroups', '', {}, []],
  ])('%s', (_, membership, files, expected) => {
    expect(cgroupMemoryInfo(fakeRoot(membership, files))).toEqual(expected)
  })
})
