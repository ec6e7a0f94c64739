import { beforeEach, describe, expect, test, vi } from 'vitest'

/** A scripted system. `stats` has the text of /proc/PID/stat by id, and listing /proc takes `listingTime`. */
const system = vi.hoisted(() => ({ stats: new Map(), listingTime: 0, scans: [], execFile: vi.fn() }))

vi.mock('node:child_process', () => ({ execFile: system.execFile }))
vi.mock('../../src/support/timers.js', () => ({ systemClock: { now: () => Date.now() } }))
vi.mock('../../src/process/system-files.js', () => ({
  readSystemFile: (path) => system.stats.get(path.split('/')[2]) ?? '',
  readSystemFolder() {
    system.scans.push(Date.now())
    vi.advanceTimersByTime(system.listingTime)
    return [...system.stats.keys()]
  },
}))

beforeEach(() => {
  vi.resetModules()
  vi.useFakeTimers({ now: 0 })
  Object.assign(system, { stats: new Map(), listingTime: 0, scans: [] })
  return () => vi.useRealTimers()
})

function callEveryMillisecond(call) {
  while (Date.now() < 2000) {
    call()
    vi.advanceTimersByTime(1)
  }
}

describe('/proc', () => {
  const load = () => import('../../src/process/proc-table.js')
  const addProcess = (pid, parent, flags = 0) =>
    system.stats.set(`${pid}`, `${pid} (a) b) S ${parent} ${parent} ${parent} 0 -1 ${flags} 0`)

  test.each([
    [0, 20],
    [1, 100],
    [10, 250],
  ])('that takes %i ms to list is scanned every %i ms', async (listingTime, interval) => {
    const { descendantsOf } = await load()
    system.listingTime = listingTime
    callEveryMillisecond(() => descendantsOf(10))
    expect(system.scans.slice(0, 3)).toEqual([0, interval + 1, 2 * (interval + 1)])
  })

  test('is read anew after a long pause, because an id may have been reused', async () => {
    const { descendantsOf } = await load()
    addProcess(20, 1)
    expect(descendantsOf(10)).toEqual([])
    addProcess(20, 10)
    vi.advanceTimersByTime(10_000)
    expect(descendantsOf(10)).toMatchObject([{ pid: 20 }])
  })

  test('tells which children have not called exec yet', async () => {
    const { descendantsOf } = await load()
    addProcess(20, 10, 0x400040)
    addProcess(21, 10, 0x400000)
    expect(descendantsOf(10).map((row) => row.isBeforeExec)).toEqual([true, false])
  })
})

test.each([
  [10, 100],
  [200, 800],
])('a process listing that takes %i ms is followed by a pause of %i ms', async (duration, pause) => {
  const { listedTreeMemory } = await import('../../src/process/process-list.js')
  system.execFile.mockImplementation((_file, _args, _options, done) => {
    system.scans.push(Date.now())
    setTimeout(done, duration, null, '')
  })
  callEveryMillisecond(() => listedTreeMemory(10))
  expect(system.scans.slice(0, 2)).toEqual([0, duration + pause])
})
