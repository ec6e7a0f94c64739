import { writeFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { prioritize } from '../../src/process/priority.js'

vi.mock('node:fs', () => ({ writeFileSync: vi.fn(), readFileSync: (path) => path }))
vi.mock('node:os', () => ({ setPriority() {} }))
vi.mock('../../src/support/timers.js', () => ({
  systemClock: { after: (delay, callback) => setTimeout(callback, delay) },
}))

test.runIf(process.platform === 'linux')(
  "a change of a session's priority that Linux refuses is tried again when Linux allows the next",
  () => {
    vi.useFakeTimers({ now: 0 })
    onTestFinished(() => vi.useRealTimers())
    const tries = []
    vi.mocked(writeFileSync).mockImplementation(() => {
      if (tries.push(Date.now()) === 1) throw Object.assign(new Error('too soon'), { code: 'EAGAIN' })
    })
    prioritize(10, 19)
    vi.advanceTimersByTime(1000)
    expect(tries).toEqual([0, 100])
  },
)
