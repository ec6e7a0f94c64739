import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { describe, expect, test } from 'vitest'
import { allGone, folderOf, isAlive, posix, rejection } from '../../../test/support.js'
import { begin, poolOf, runParent } from './support.js'

describe('busy workers and their descendants are gone when the parent', () => {
  test.each([
    ['gets SIGKILL', (child) => child.kill('SIGKILL')],
    ['gets SIGTERM', (child) => child.kill('SIGTERM')],
    ['calls process.exit', (child) => child.stdin.write('exit')],
    ['crashes', (child) => child.stdin.write('crash')],
    ...(posix ? [['dies of Ctrl-C', (child) => process.kill(-child.pid, 'SIGINT')]] : []),
    ...(posix ? [['has its whole group killed', (child) => process.kill(-child.pid, 'SIGKILL')]] : []),
  ])('%s', async (_name, end) => {
    const parent = runParent(['parents/busy.js'])
    const pids = JSON.parse(await parent.line())
    expect(pids.map(isAlive)).toEqual([true, true])
    end(parent.child)
    await allGone(pids)
  })
})

describe.runIf(posix)('Ctrl-C to the process group of a parent that drains', () => {
  async function interrupted() {
    const until = folderOf()('go')
    const parent = runParent(['parents/drains.js', until])
    const pid = Number(await parent.line())
    process.kill(-parent.child.pid, 'SIGINT')
    expect(await parent.line()).toBe('signalled')
    return { parent, pid, until }
  }

  test('lets the running task finish', async () => {
    const { parent, until } = await interrupted()
    writeFileSync(until, '')
    expect(await parent.line()).toBe('spun')
    expect((await parent.ended).code).toBe(0)
  })

  test('kills it the second time', async () => {
    const { parent, pid } = await interrupted()
    // Signals that come close together count as one.
    const signals = setInterval(() => parent.child.kill('SIGINT'), 200)
    expect(await parent.ended.finally(() => clearInterval(signals))).toMatchObject({
      stdout: expect.stringContaining('ERR_POOL_CLOSED'),
    })
    expect(isAlive(pid)).toBe(false)
  })
})

describe('a grandchild that holds the pipes', () => {
  test.each(['close', 'destroy'])('is gone when %s resolves', async (end) => {
    const pool = poolOf()
    const pids = await pool.task('withGrandchild').run()
    await pool[end]()
    expect(pids.filter(isAlive)).toEqual([])
  })

  test.each(['wait', 'spin'])('is gone after its task is cancelled in a %s', async (then) => {
    const controller = new AbortController()
    const pids = await begin(poolOf({ size: 1 }).task('withGrandchild'), then, { signal: controller.signal })
      .started
    controller.abort()
    await allGone(pids)
  })

  test.runIf(posix)('does not delay the news of a crash', async () => {
    const { started, done } = begin(poolOf().task('withGrandchild'), 'exit')
    expect((await done).code).toBe('ERR_POOL_WORKER_EXITED')
    expect((await started).filter(isAlive)).toEqual([])
  })
})

test('a script that ends without close waits for its tasks, then exits and leaves nothing', async () => {
  const { code, stdout, stderr } = await runParent(['parents/forgets-to-close.js']).ended
  expect({ code, stdout, stderr }).toEqual({ code: 0, stdout: expect.stringMatching(/^\d+\n$/), stderr: '' })
  expect(isAlive(Number(stdout))).toBe(false)
})

describe('close', () => {
  test('during start-up, and twice, is quiet', async () => {
    const pool = poolOf({ size: 2 })
    const errors = []
    const pids = pool.on('error', (error) => errors.push(error)).workers.map((worker) => worker.pid)
    await Promise.all([pool.close(), pool.close()])
    expect([pids.length, pids.filter(isAlive), errors]).toEqual([2, [], []])
  })

  test('finishes queued tasks and refuses later ones', async () => {
    const pool = poolOf()
    const queued = Promise.all([1, 2, 3].map((input) => pool.run(input)))
    const closed = pool[Symbol.asyncDispose]()
    expect((await rejection(pool.run(4))).code).toBe('ERR_POOL_CLOSED')
    expect(await queued).toEqual([1, 2, 3])
    await closed
    expect(pool.workers).toEqual([])
  })

  test('by destroy rejects a running task and kills its worker', async () => {
    const pool = poolOf()
    const { started, done } = begin(pool.task('spin'))
    const pid = await started
    await pool.destroy()
    expect([(await done).code, isAlive(pid)]).toEqual(['ERR_POOL_CLOSED', false])
  })
})

describe('workers start properly when the parent runs under', () => {
  const script = "import('./parents/once.js')"

  test.each([
    ['-e', ['-e', script]],
    ['-p -e', ['-p', '-e', script]],
    ['--eval=', [`--eval=${script}`]],
    ['--input-type', ['--input-type', 'module', '-e', script]],
    ['--inspect', ['--inspect=127.0.0.1:0', 'parents/once.js']],
    ['--inspect in NODE_OPTIONS', ['parents/once.js'], { NODE_OPTIONS: '--inspect=127.0.0.1:0' }],
    ['--test', ['--test', '--test-reporter', 'spec', 'parents/once.js']],
  ])('%s', async (name, args, env) => {
    const { code, stdout, stderr } = await runParent(['--no-deprecation', ...args], {
      env: { ...process.env, NODE_OPTIONS: '', ...env },
    }).ended
    expect(stdout).toMatch(/ran with ".*--no-deprecation/)
    expect(stdout).not.toMatch(/ran with .*(?:import\(|--input-type|--test )/)
    expect(stderr.match(/Debugger listening/g)?.length ?? 0).toBe(name.startsWith('--inspect') ? 2 : 0)
    expect(code).toBe(0)
  })

  test('--watch', async () => {
    const parent = runParent(['--watch', '--watch-preserve-output', 'parents/once.js'])
    expect(await parent.line()).toMatch(/^ran with/)
    parent.child.kill()
    expect((await parent.ended).stderr).not.toMatch(/Error/)
  })

  test.each([
    ['tsx', [createRequire(import.meta.url).resolve('tsx/cli')]],
    ['--import tsx', ['--import', 'tsx']],
  ])('%s', async (_name, args) => {
    expect(await runParent([...args, 'parents/typed.ts']).ended).toMatchObject({ code: 0, stdout: '4\n' })
  })
})
