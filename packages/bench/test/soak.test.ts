import { spawn } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PoolError } from '@pool/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { checkedStream } from '../src/soak/checked-calls.js'
import { Findings } from '../src/soak/findings.js'
import { checkFlat, heldResources, leftOver } from '../src/soak/leaks.js'
import { OutcomeChecker } from '../src/soak/outcome-checker.js'
import { Kills } from '../src/soak/servers/kills.js'
import { Backlog } from '../src/soak/slow-consumers.js'
import { TaskTracker } from '../src/soak/task-tracker.js'
import { Watchdog } from '../src/soak/watchdog.js'

// The soak proves something only if each of its checks can fail.

function logOf(ids: number[]) {
  const folder = mkdtempSync(join(tmpdir(), 'pool-tracker-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'log'), ids.map((id) => `${id.toString(16).padStart(7, '0')}\n`).join(''))
  return join(folder, 'log')
}

test('the tracker finds tasks that were lost, run twice, never run, settled twice or made up', async () => {
  const findings = new Findings()
  const tracker = new TaskTracker(10, findings)
  while (tracker.issued < 7) tracker.issue()
  for (const id of [0, 2, 3, 4, 4]) tracker.settle(id, 1, 1)
  tracker.settle(5, 0, 1)
  tracker.settle(6, 1, 3)
  await tracker.audit(logOf([0, 1, 2, 2, 4, 6, 6, 255]))
  expect(findings.faults).toEqual([
    'Task 4 settled twice.',
    'A worker started task "00000ff", which was never submitted.',
    'Task 1 never settled. Starts: 1.',
    'Task 2 has 2 starts, where its outcome allows 1 to 1.',
    'Task 3 has 0 starts, where its outcome allows 1 to 1.',
  ])
})

test("the checker refuses another's result, and more failures than a killed worker explains", () => {
  const findings = new Findings()
  const target = { name: 'plain', takes: 'modules', harmed: new Map([[42, 1]]) }
  const checker = new OutcomeChecker(target as never, new TaskTracker(10, findings), findings)
  const died = (pid: number) => new PoolError('ERR_POOL_WORKER_EXITED', 'died', { pid })
  checker.value({ id: 0, kind: 'quick' }, {}, '0:')
  checker.value({ id: 1, kind: 'quick' }, {}, '0:')
  checker.error({ id: 2, kind: 'quick' }, {}, died(42))
  checker.error({ id: 3, kind: 'quick' }, {}, died(42))
  checker.error({ id: 4, kind: 'quick' }, {}, died(43))
  checker.error({ id: 5, kind: 'throw' }, {}, new Error('thrown by 5'))
  checker.error({ id: 6, kind: 'throw' }, {}, new Error('thrown by 66'))
  expect(findings.faults.map((fault) => fault.match(/task (\d+)/)?.[1])).toEqual(['1', '3', '4', '6'])
})

test.skipIf(process.platform === 'win32')(
  'a process and its pipes are found until they are gone',
  async () => {
    const marker = logOf([])
    heldResources(marker)
    const before = heldResources(marker)
    const child = spawn('cat')
    expect(leftOver(before, heldResources(marker))).toEqual([
      `A process is left: ${child.pid} cat`,
      expect.stringMatching(/^Descriptors left open/),
    ])
    child.stdin.end()
    await once(child, 'close')
    expect(heldResources(marker).processes).toEqual(before.processes)
  },
)

test('steady growth is a leak, and warming up and spikes are not', () => {
  const faultsOf = (megabytesAt: (index: number) => number) => {
    const findings = new Findings()
    checkFlat(
      Array.from({ length: 40 }, (_, index) => ({ heap: megabytesAt(index) * 2 ** 20, rss: 0 })),
      findings,
    )
    return findings.faults
  }
  expect(faultsOf((index) => Math.min(index, 8) + (index % 3) * 20)).toEqual([])
  expect(faultsOf((index) => index / 2)).toEqual(["The parent's memory grew: heap from 5.0 to 15.0 MB."])
})

test('outputs that wait unread are a fault only past the bound', () => {
  const faultsAfter = (call, made: number) => {
    const findings = new Findings()
    const backlog = new Backlog({ findings, target: { name: 'slow' } } as never, call)
    backlog.read()
    backlog.made(made + 1)
    backlog.check()
    return findings.faults
  }
  expect([...faultsAfter('stream', 18), ...faultsAfter('settle', 82)]).toEqual([])
  expect(faultsAfter('stream', 20)).toEqual(['In slow, 10 MB of a stream waited unread, where 9 MB may.'])
  expect(faultsAfter('settle', 84)).toEqual(['In slow, 42 MB of a settle waited unread, where 41 MB may.'])
})

test.each([
  { pause: 1000, changes: 1, faults: 0 },
  { pause: 1000, changes: 0, faults: 1 },
  { pause: 100, changes: 1, faults: 1 },
])("a stream's timeout needs both a long pause and a change: %j", async ({ pause, changes, faults }) => {
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => void vi.useRealTimers())
  async function* stream() {
    yield '0:0'
    throw new PoolError('ERR_POOL_TIMEOUT', 'unread')
  }
  const findings = new Findings()
  const target = {
    pool: { task: () => ({ stream }) },
    harmed: new Map(),
    changes: { begun: changes, ended: 0 },
  }
  const checker = new OutcomeChecker(target as never, new TaskTracker(1, findings), findings)
  for await (const _ of checkedStream(checker, { count: 2 })) vi.advanceTimersByTime(pause)
  expect(findings.faults).toHaveLength(faults)
})

test('a kill explains one lost connection of a client, if the killed worker can have had it', () => {
  const kills = new Kills()
  const [client, other] = [{}, {}]
  const early = kills.witness()
  expect(kills.explain(client, early)).toBe(false)
  kills.sent(42)
  const whileDying = kills.witness()
  kills.exited(42)
  expect(kills.explain(client, kills.witness())).toBe(false)
  expect(kills.explain(client, { ...early, pid: 43 })).toBe(false)
  expect(kills.explain(client, { ...early, pid: 42 })).toBe(true)
  expect(kills.explain(client, whileDying)).toBe(false)
  expect(kills.explain(other, whileDying)).toBe(true)
})

test('a deadlock is a fault, even if it names a worker that was harmed', () => {
  const findings = new Findings()
  const pool = new EventEmitter()
  new Watchdog([{ name: 'chain', pool, harmed: new Map([[42, 1]]) }] as never, findings)
  pool.emit('error', new PoolError('ERR_POOL_WORKER_EXITED', 'killed', { pid: 42 }))
  pool.emit('error', new PoolError('ERR_POOL_DEADLOCK', 'stuck', { pid: 42 }))
  expect(findings.faults).toEqual([expect.stringMatching(/^chain emitted .*stuck/)])
})
