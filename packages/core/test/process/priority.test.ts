import { spawn } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { OwnedProcess } from '@pool/core/process'
import { describe, expect, onTestFinished, test } from 'vitest'
import { eventually, range, runNode } from '../../../../test/support.js'

const sessionOf = (pid) => readFileSync(`/proc/${pid}/autogroup`, 'utf8')

function sleeper(detached) {
  const owned = new OwnedProcess(() => spawn('sleep', ['60'], { detached }), { nice: 19, onGone() {} })
  onTestFinished(() => owned.kill())
  return owned.pid
}

describe.runIf(existsSync('/proc/self/autogroup'))('where Linux shares the CPU between sessions', () => {
  test("each child's session gets the child's priority", async () => {
    const pids = range(3).map(() => sleeper(true))
    for (const pid of pids) await eventually(() => expect(sessionOf(pid)).toMatch(/ nice 19\n/))
  })

  test("the parent's own session is left alone", async () => {
    const before = sessionOf('self')
    sleeper(false)
    const later = sleeper(true)
    await eventually(() => expect(sessionOf(later)).toMatch(/ nice 19\n/))
    expect(sessionOf('self')).toBe(before)
  })

  test('the children of a parent that has lowered its priority do not outrank it', async () => {
    const script = `os.setPriority(19)
      const { OwnedProcess } = require('@pool/core/process')
      const { pid } = new OwnedProcess(() => child_process.spawn('sleep', ['60'], { detached: true }), { onGone() {} })
      console.log(pid)
      process.stdin.resume()`
    const pid = await runNode(['-e', script], { cwd: import.meta.dirname }).line()
    await eventually(() => expect(sessionOf(pid)).toMatch(/ nice 19\n/))
  })
})
