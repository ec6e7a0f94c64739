import { statSync } from 'node:fs'
import { join } from 'node:path'
import { memoryLimit } from '@pool/core'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { isAlive, rejection, tempFolder, until } from '../../../test/support.js'
import { childrenOf, commandPool, launchersOf, pidsIn, sh, warmLaunchers } from './support.js'

const parents = async (pool, count, script = '') => {
  const results = await pool.map(Array(count).fill(sh(`echo $PPID; ${script}`)))
  return new Set(results.map(({ stdout }) => Number(stdout)))
}

describe.runIf(process.platform === 'linux')('launchers', () => {
  test('are not started for long commands, however many start together', async () => {
    expect(await parents(commandPool({}, { max: 30 }), 60, 'sleep 0.3')).toEqual(new Set([process.pid]))
    expect(launchersOf()).toEqual([])
  })

  test('give each command its own result, and leave when idle', async () => {
    const pool = commandPool({}, { max: 8 })
    await warmLaunchers(pool)
    const numbers = Array.from({ length: 200 }, (_, index) => `${index}\n`)
    const results = await pool.map(numbers.map((stdin) => ({ command: ['cat'], stdin })))
    expect(results.map(({ stdout }) => stdout)).toEqual(numbers)
    await until(() => launchersOf().length === 0)
  })

  test('are gone, with their guards, when the pool has closed', async () => {
    const pool = commandPool()
    await warmLaunchers(pool)
    const helpers = childrenOf(process.pid).flatMap((pid) => [pid, ...childrenOf(pid)])
    await pool.close()
    expect(helpers.filter(isAlive)).toEqual([])
  })

  test("follow the parent's environment, working directory and umask", async () => {
    const folder = tempFolder()
    const pool = commandPool()
    await warmLaunchers(pool)
    const before = process.cwd()
    onTestFinished(() => {
      process.chdir(before)
      vi.unstubAllEnvs()
    })
    process.chdir(folder)
    for (const value of ['one', 'two', undefined]) {
      vi.stubEnv('CHANGING', value)
      expect((await pool.run(sh('echo "$CHANGING"; pwd'))).stdout).toBe(`${value ?? ''}\n${folder}\n`)
    }
    await warmLaunchers(pool)
    const umask = process.umask(0o077)
    await pool.run(['touch', 'private']).finally(() => process.umask(umask))
    expect(statSync(join(folder, 'private')).mode & 0o777).toBe(0o600)
  })

  test('take their commands with them when killed, and the pool goes on', async () => {
    const cwd = tempFolder()
    const pool = commandPool({ cwd })
    await warmLaunchers(pool)
    const failure = rejection(pool.run(sh('sleep 30 & echo $PPID $$ $! > pids; wait')))
    const [launcher, ...tree] = await pidsIn(join(cwd, 'pids'))
    await until(() => pool.workers[0]?.pid !== undefined)
    expect(launchersOf()).toContain(launcher)
    process.kill(launcher, 'SIGKILL')
    expect(await failure).toMatchObject({ code: 'ERR_POOL_WORKER_EXITED', signal: 'SIGKILL' })
    await until(() => !tree.some(isAlive))
    await warmLaunchers(pool)
  })

  test('cannot hold up destroy by being stopped', async () => {
    const pool = commandPool()
    await warmLaunchers(pool)
    for (const pid of launchersOf()) process.kill(pid, 'SIGSTOP')
    const failure = rejection(pool.run(['sleep', 100]))
    await pool.destroy()
    expect([(await failure).code, launchersOf()]).toEqual(['ERR_POOL_CLOSED', []])
  })
})
