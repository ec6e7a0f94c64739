import { describe, expect, test } from 'vitest'
import { expectToFollowJobControl } from '../../../test/job-control.js'
import { allGone, posix } from '../../../test/support.js'
import { fixture, runParent } from './support.js'

async function start(mode, signal) {
  const parent = runParent([fixture('parents/signalled.js'), mode, signal])
  return { ...parent, pid: Number(await parent.line()) }
}

describe.runIf(posix).each(['SIGTERM', 'SIGINT'])('%s', (signal) => {
  test('to parent and worker under closeOnSignal cuts the batch short, and accepted calls finish', async () => {
    const { child, line, ended, pid } = await start('closes', signal)
    process.kill(pid, signal)
    child.kill(signal)
    expect(await line()).toBe('heard')
    child.stdin.write('\n')
    expect(JSON.parse(await line())).toEqual({
      batch: [pid],
      error: 'ERR_POOL_CLOSED',
      single: expect.any(Number),
    })
    expect(await ended).toMatchObject({ code: 0, stderr: '' })
  })

  test('to a worker whose parent listens lets its task finish, and the worker is replaced', async () => {
    const { child, line, pid } = await start('listens', signal)
    process.kill(pid, signal)
    child.stdin.write('\n')
    const { batch, single } = JSON.parse(await line())
    expect(batch).toEqual([pid, expect.any(Number), expect.any(Number)])
    expect(single).not.toBe(pid)
  })

  test('ends a worker whose parent does not listen', async () => {
    const { line, pid } = await start('plain', signal)
    process.kill(pid, signal)
    await allGone([pid])
    expect(JSON.parse(await line()).batch[0]).toBe('ERR_POOL_WORKER_EXITED')
  })
})

test.runIf(process.platform === 'linux').each(['ignores', 'listens'])(
  'Ctrl-Z and fg reach the workers when the app %s',
  (mode) => expectToFollowJobControl(fixture('parents/suspended.js'), mode),
)
