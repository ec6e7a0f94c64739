// What the tests of Ctrl-Z share.
import { readFileSync } from 'node:fs'
import { expect, onTestFinished } from 'vitest'
import { isAlive, runNode, until } from './support.js'

// The system ignores SIGTSTP in an orphaned process group. So the script gets a group under a parent, as a shell
// would give it.
const SHELL = 'import os, subprocess, sys; sys.exit(subprocess.call(sys.argv[1:], preexec_fn=os.setpgrp))'

const isStopped = (pid) => /\) T /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))

/**
 * Stops and continues a script twice, and expects its workers to follow. The script prints its own id and theirs on
 * one line, and has to exit with 0 when its stdin ends.
 */
export async function expectToFollowJobControl(...args) {
  const { child, line, ended } = runNode(['-c', SHELL, process.execPath, ...args], { program: 'python3' })
  const pids = (await line()).trim().split(' ').map(Number)
  const [parent] = pids
  onTestFinished(() => void (isAlive(parent) && process.kill(parent, 'SIGKILL')))
  expect(pids.length).toBeGreaterThan(1)
  for (let round = 0; round < 2; round++) {
    process.kill(-parent, 'SIGTSTP')
    await until(() => pids.every(isStopped))
    process.kill(-parent, 'SIGCONT')
    await until(() => !pids.some(isStopped))
  }
  child.stdin.end()
  expect(await ended).toMatchObject({ code: 0, stderr: '' })
}
