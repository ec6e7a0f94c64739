import { expect, test } from 'vitest'
import { runExample } from './support.js'

test("two pools stay within the global limit and the second pool's own slot, and background mode lowers it", async () => {
  const { stdout, stderr, exitCode } = await runExample('global-limit')
  expect({ stderr, exitCode }).toEqual({ stderr: '', exitCode: 0 })
  const runs = [...stdout.matchAll(/limit is (\d+)\n +(\d+) passwords and (\d+) reports .*: (\d+)/g)].map(
    (match) => match.slice(1).map(Number),
  )
  expect(runs).toHaveLength(2)
  expect(runs[1][0]).toBe(runs[0][0] - 1)
  for (const [limit, passwords, reports, peak] of runs) {
    expect([passwords, reports]).toEqual([limit * 6, limit * 6])
    expect(peak).toBeGreaterThan(0)
    expect(peak).toBeLessThanOrEqual(limit + 1)
  }
})
