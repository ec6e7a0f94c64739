import { writeFileSync } from 'node:fs'
import { PoolError } from '@pool/core'
import { describe, expect, test } from 'vitest'
import { folderOf, isAlive, linesOf, next, posix, rejection } from '../../../test/support.js'
import { begin, fixture, poolOf, runParent } from './support.js'

describe('a worker that dies mid-task', () => {
  test('by process.exit fails that task with the facts, and queued tasks run', async () => {
    const pool = poolOf({ max: 1 })
    const pid = await pool.task('pid').run()
    const [error, queued] = await Promise.all([
      rejection(pool.task('lastWords').run('goodbye')),
      pool.map([1, 2]),
    ])
    expect(error).toBeInstanceOf(PoolError)
    expect(error).toMatchObject({
      code: 'ERR_POOL_WORKER_EXITED',
      pid,
      exitCode: 7,
      stderr: 'goodbye',
      attempts: 1,
    })
    expect(queued).toEqual([1, 2])
  })

  test('by exiting with 0 is still a failure', async () => {
    expect(await rejection(poolOf().task('exit').run(0))).toMatchObject({
      code: 'ERR_POOL_WORKER_EXITED',
      exitCode: 0,
    })
  })

  test.runIf(posix)('by a signal names it', async () => {
    const { started, done } = begin(poolOf().task('spin'))
    process.kill(await started, 'SIGKILL')
    expect(await done).toMatchObject({ code: 'ERR_POOL_WORKER_EXITED', signal: 'SIGKILL' })
  })

  test('by worker.fatal rejects with that error and is replaced', async () => {
    const pool = poolOf({ max: 1 })
    const pid = await pool.task('pid').run()
    await expect(pool.task('fatal').run('corrupt state')).rejects.toThrow('corrupt state')
    expect(await pool.task('pid').run()).not.toBe(pid)
  })

  test('runs the task again only if retries ask', async () => {
    expect(
      await poolOf()
        .task('attempt')
        .run(3, { retries: { count: 2, delay: 0 } }),
    ).toBe(3)
  })

  test('by writing garbage to the channel is replaced, with a clear error', async () => {
    const pool = poolOf({ max: 1 })
    const error = await rejection(pool.task('garbage').run())
    expect(error).toMatchObject({
      code: 'ERR_POOL_WORKER_EXITED',
      message: expect.stringContaining('not a frame'),
    })
    expect(await pool.run(1)).toBe(1)
  })
})

test.runIf(process.platform === 'linux')(
  'a task given to a worker that has just been killed runs elsewhere',
  async () => {
    const pool = poolOf({ max: 1 }).on('error', () => {})
    const pid = await pool.task('pid').run()
    process.kill(pid, 'SIGKILL')
    expect(await pool.task('pid').run()).not.toBe(pid)
  },
)

test.each(['exit', 'kill', 'reject'])(
  'in a burst, a crash by %s fails only its task, and none runs twice',
  async (act) => {
    const log = folderOf()('log')
    const logged = poolOf().task('logged')
    const ids = Array.from({ length: 6000 }, (_, id) => id)
    const culprits = [1500, 1501, 4321]
    const outcomes = await Promise.allSettled(
      ids.map((id) => logged.run({ log, id, act: culprits.includes(id) && act })),
    )

    expect(ids.filter((id) => outcomes[id].value !== id)).toEqual(culprits)
    expect(
      linesOf(log)
        .map(Number)
        .sort((a, b) => a - b),
    ).toEqual(ids)
  },
)

describe('a module that cannot load', () => {
  test.each([
    ['is missing', undefined, { code: expect.stringContaining('MODULE_NOT_FOUND') }],
    ['has a syntax error', 'export default (', { name: 'SyntaxError' }],
    ['throws', 'throw new TypeError("at load")', { name: 'TypeError', message: 'at load' }],
    ['throws after an await', 'await 0; throw new TypeError("at load")', { message: 'at load' }],
    [
      'leaves a rejection',
      'Promise.reject(new Error("at load")); export default n => n',
      { message: 'at load' },
    ],
  ])('because it %s fails all waiting tasks, and works once it is mended', async (_name, source, cause) => {
    const path = folderOf(source && { 'a.mjs': source })('a.mjs')
    const pool = poolOf({}, {}, path)
    const errors = await Promise.all(Array.from({ length: 200 }, () => rejection(pool.run(1))))
    for (const error of new Set(errors)) expect(error).toMatchObject({ code: 'ERR_POOL_WORKER_START', cause })
    expect(pool.stats().spawned).toBeLessThanOrEqual(2)

    writeFileSync(path, 'export default n => n')
    expect(await pool.run(1)).toBe(1)
  })

  test('because it never finishes is killed at startTimeout', async () => {
    const path = folderOf({ 'a.mjs': 'await new Promise(() => {})' })('a.mjs')
    const error = await rejection(poolOf({ size: 1, startTimeout: 300 }, {}, path).ready())
    expect(error).toMatchObject({
      code: 'ERR_POOL_WORKER_START',
      message: expect.stringContaining('startTimeout'),
    })
    expect(isAlive(error.pid)).toBe(false)
  })

  test('because Node refuses a flag shows what Node said', async () => {
    const error = await rejection(poolOf({}, { execArgv: ['--no-such-flag'], output: 'ignore' }).run(1))
    expect(error).toMatchObject({
      code: 'ERR_POOL_WORKER_START',
      message: expect.stringContaining('--no-such-flag'),
    })
  })
})

describe('memory', () => {
  test('a full heap is ERR_POOL_OUT_OF_MEMORY', async () => {
    const pool = poolOf({}, { execArgv: ['--max-old-space-size=32'], output: 'ignore' })
    expect((await rejection(pool.task('fillHeap').run())).code).toBe('ERR_POOL_OUT_OF_MEMORY')
    expect(await pool.run(1)).toBe(1)
  })

  test('so is passing maxRss', async () => {
    const error = await rejection(
      poolOf({ maxRss: '150MB' }).task('grow').run({ megabytes: 200, stay: true }),
    )
    expect(error).toMatchObject({
      code: 'ERR_POOL_OUT_OF_MEMORY',
      message: expect.stringContaining('maxRss'),
    })
  })
})

describe('an uncaught error', () => {
  test.each(['exception', 'rejection'])(
    'as an %s rejects the running task, and the worker is replaced',
    async (how) => {
      const pool = poolOf({ max: 1 })
      const pid = await pool.task('pid').run()
      expect(await rejection(pool.task('uncaught').run(how))).toMatchObject({
        name: 'TypeError',
        message: 'stray',
      })
      expect(await pool.task('pid').run()).not.toBe(pid)
    },
  )

  test("in an idle worker is an 'error' event, and the worker is replaced", async () => {
    const pool = poolOf({ size: 1 })
    const pid = await pool.task('throwOnMessage').run()
    pool.broadcast('now')
    const [[error], [replacement]] = await Promise.all([next(pool, 'error'), next(pool, 'worker:ready')])
    expect(error.message).toBe('while idle')
    expect(replacement.pid).not.toBe(pid)
  })
})

describe('cancelling', () => {
  test('a busy loop rejects before the worker is gone, and no other task goes there', async () => {
    const pool = poolOf({ max: 1 })
    const controller = new AbortController()
    const { started, done } = begin(pool.task('spin'), undefined, { signal: controller.signal })
    const pid = await started
    controller.abort('enough')
    expect(await done).toBe('enough')
    expect(isAlive(pid)).toBe(true)
    expect(await pool.task('pid').run()).not.toBe(pid)
    expect(isAlive(pid)).toBe(false)
  })

  test('by a timeout works on a busy loop', async () => {
    expect((await rejection(poolOf().task('spin').run(undefined, { timeout: 50 }))).code).toBe(
      'ERR_POOL_TIMEOUT',
    )
  })

  test.runIf(process.platform === 'linux')('a task that listens to its signal keeps the worker', async () => {
    const pool = poolOf({ size: 1 })
    const controller = new AbortController()
    const pid = await begin(pool.task('wait'), undefined, { signal: controller.signal }).started
    controller.abort(new Error('enough'))
    expect((await next(pool, 'message'))[0].aborted.message).toBe('enough')
    expect(await pool.task('pid').run()).toBe(pid)
  })

  test('a worker that ignores the request to stop is killed after stopTimeout', async () => {
    const pool = poolOf({ stopTimeout: 100 })
    const pid = await pool.task('hangOnStop').run()
    await pool.close()
    expect(isAlive(pid)).toBe(false)
  })
})

describe('recycling', () => {
  test('by one task gives each a fresh process', async () => {
    expect(
      new Set(
        await poolOf({ recycle: { tasks: 1 } })
          .task('pid')
          .map([1, 2, 3, 4, 5]),
      ).size,
    ).toBe(5)
  })

  test('by tasks is exact in a burst', async () => {
    const pids = await poolOf({ max: 1, recycle: { tasks: 400 } })
      .task('pid')
      .map(new Array(1000).fill())
    expect([...new Set(pids)].map((pid) => pids.filter((each) => each === pid).length)).toEqual([
      400, 400, 200,
    ])
  })

  test.runIf(process.platform === 'linux')('by memory happens between tasks', async () => {
    const grow = poolOf({ size: 1, recycle: { rss: '150MB' } }).task('grow')
    const pids = [
      await grow.run({ megabytes: 1 }),
      await grow.run({ megabytes: 200 }),
      await grow.run({ megabytes: 1 }),
    ]
    expect(pids.map((pid) => pid === pids[0])).toEqual([true, true, false])
  })
})

test.runIf(posix)(
  'when the system refuses to start a process, the task rejects and the pool recovers',
  async () => {
    const script = `ulimit -n 128 && exec "$0" "$1"`
    const { ended } = runParent(['-c', script, process.execPath, fixture('parents/no-descriptors.js')], {
      program: '/bin/sh',
    })
    expect(await ended).toMatchObject({
      code: 0,
      stdout: 'ERR_POOL_WORKER_START EMFILE\nrecovered\n',
      stderr: '',
    })
  },
)
