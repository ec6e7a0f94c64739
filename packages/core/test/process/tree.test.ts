import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { OwnedProcess, ownGroup } from '@pool/core/process'
import { expect, onTestFinished, test, vi } from 'vitest'
import { MB } from '../../../../test/support.js'
import { findDescendants } from '../../src/process/descendants.js'
import { listedTreeMemory, parseProcessList } from '../../src/process/process-list.js'

const HOG = 'globalThis.held = Buffer.alloc(100 * 2 ** 20, 1); console.log(); setTimeout(() => {}, 30000)'
const pids = (rows) => rows.map(({ pid }) => pid).sort((a, b) => a - b)

test("a tree has children in any order and its group's orphans, and no unrelated process", () => {
  const listing = '  7 30 7 1\n 10  1 10 2\n 20  1 10 3\n 30 10 30 4\n 40  1 40 5\n\n'
  const rows = parseProcessList(listing)
  expect(pids(findDescendants(10, rows))).toEqual([7, 20, 30])
  expect(rows[1]).toMatchObject({ pid: 10, rss: 2048, highWater: 0 })
})

test("on Windows a process that is older than its parent's id is not its child", () => {
  const rows = parseProcessList('10 4 -1 100 150 2000\r\n11 10 -1 1 1 1000\r\n12 10 -1 1 1 3000\r\n')
  expect(pids(findDescendants(10, rows))).toEqual([12])
  expect(rows[0]).toMatchObject({ rss: 102_400, highWater: 153_600 })
})

async function hogUnderShell() {
  const args = ['-c', '("$0" -e "$1" &); exec sleep 30', process.execPath, HOG]
  const owned = new OwnedProcess(() => spawn('sh', args, { detached: ownGroup }), { onGone() {} })
  onTestFinished(() => owned.kill())
  await once(owned.child.stdout, 'data')
  return owned
}

test.runIf(ownGroup)("a tree's memory includes an orphan, as ps also finds", async () => {
  const owned = await hogUnderShell()
  const listed = () => listedTreeMemory(owned.pid).reduce((sum, { rss }) => sum + rss, 0)
  await vi.waitUntil(() => owned.memory().rss > 100 * MB && listed() > 100 * MB, { timeout: 20_000 })
  expect(Math.abs(owned.memory().rss - listed())).toBeLessThan(20 * MB)
  expect(owned.hasDescendants()).toBe(true)
})

test.runIf(process.platform === 'linux')(
  'a child between fork and exec does not double the memory',
  async () => {
    const forks = `${HOG}; for (let i = 0; i < 40; i++) child_process.spawnSync('true'); process.exit()`
    const { promise, resolve } = Promise.withResolvers()
    const owned = new OwnedProcess(() => spawn(process.execPath, ['-e', forks], { detached: true }), {
      onSample() {},
      onGone: resolve,
    })
    await promise
    expect(owned.peakRss).toBeGreaterThan(100 * MB)
    expect(owned.peakRss).toBeLessThan(200 * MB)
  },
)
