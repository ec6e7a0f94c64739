import { beforeEach, describe, expect, test, vi } from 'vitest'

/** A scripted system. `stats` has the text of /proc/PID/stat by id. */
const system = vi.hoisted(() => ({ stats: new Map(), lastId: 0, scans: [], execFile: vi.fn() }))

vi.mock('node:fs', () => ({ existsSync: (path) => system.stats.has(path.split('/')[2]) }))
vi.mock('node:child_process', () => ({ execFile: system.execFile }))
vi.mock('../../src/support/timers.js', () => ({ systemClock: { now: () => Date.now() } }))
vi.mock('../../src/process/system-files.js', () => ({
  readSystemFile: (path) =>
    path === '/proc/loadavg' ? `0 0 0 1/1 ${system.lastId}` : (system.stats.get(path.split('/')[2]) ?? ''),
  readSystemFolder() {
    system.scans.push(Date.now())
    return [...system.stats.keys()]
  },
}))

beforeEach(() => {
  vi.resetModules()
  vi.useFakeTimers({ now: 0 })
  Object.assign(system, { stats: new Map(), lastId: 0, scans: [] })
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
  function addProcess(pid, parent, flags = 0) {
    system.lastId = pid
    system.stats.set(`${pid}`, `${pid} (a) b) S ${parent} ${parent} ${parent} 0 -1 ${flags} 0`)
  }

  test('is listed once, and after that only new processes are read', async () => {
    const { descendantsOf } = await load()
    for (let pid = 1; pid <= 10; pid++) addProcess(pid, 0)
    expect(descendantsOf(10)).toEqual([])
    addProcess(11, 10)
    expect(descendantsOf(10)).toMatchObject([{ pid: 11 }])
    expect(system.scans).toHaveLength(1)
  })

  test('finds a process whose id was published before its folder appeared', async () => {
    const { descendantsOf } = await load()
    for (let pid = 1; pid <= 10; pid++) addProcess(pid, 0)
    descendantsOf(10)
    system.lastId = 11
    expect(descendantsOf(10)).toEqual([])
    addProcess(11, 10)
    expect(descendantsOf(10)).toMatchObject([{ pid: 11 }])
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
