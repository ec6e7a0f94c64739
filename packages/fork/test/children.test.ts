import { existsSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { createPool } from '@pool/core'
import { fork } from '@pool/fork'
import { describe, expect, onTestFinished, test } from 'vitest'
import { allGone, folderOf, isAlive, rejection, runNode, until } from '../../../test/support.js'

const module = fileURLToPath(new URL('./fixtures/children.js', import.meta.url))

function open() {
  const pool = createPool(fork(module), { size: 1 })
  onTestFinished(() => pool.destroy())
  return pool.on('error', () => {})
}

async function pidsIn(file) {
  await until(() => existsSync(file) && readFileSync(file, 'utf8') !== '')
  return readFileSync(file, 'utf8').split(' ').map(Number)
}

describe.runIf(process.platform === 'linux')("a worker's detached child goes", () => {
  test.each([
    ['when the pool kills the worker', 'spin', (pool) => pool.destroy()],
    ['when another process kills the worker', 'spin', (_, pid) => process.kill(pid, 'SIGKILL')],
    ['when the worker exits', 'exit', () => {}],
    ['when the pool closes', 'return', () => {}],
  ])('%s', async (_, ending, end) => {
    const pool = open()
    const file = folderOf()('pids')
    const task = Promise.allSettled([pool.task('browser').run({ file, ending })])
    const [worker, browser] = await pidsIn(file)
    await end(pool, worker)
    await task
    await pool.close()
    expect(isAlive(browser)).toBe(false)
  })

  test.each(['spin', 'return'])('when the parent is killed (the task: %s)', async (ending) => {
    const file = folderOf()('pids')
    const source = `import { createPool } from '@pool/core'; import { fork } from '@pool/fork'
      const pool = createPool(fork(process.argv[1]), { size: 1 })
      const task = pool.task('browser').run({ file: process.argv[2], ending: '${ending}' })
      if (${ending === 'return'}) await task
      console.log('started'); process.stdin.resume()`
    const { child, line } = runNode(['--input-type=module', '-e', source, module, file], {
      cwd: new URL('.', import.meta.url),
    })
    await line()
    const pids = await pidsIn(file)
    child.kill('SIGKILL')
    await allGone(pids)
  })
})

test.runIf(process.platform === 'linux').each([
  ['nothing', true],
  ['killsChild', true],
  ['leavesChild', false],
  ['leavesGrandchild', false],
])('after a cancelled task that %s, its worker with an older child stays: %s', async (way, stays) => {
  const pool = open()
  const before = await pool.task('keep').run()
  const controller = new AbortController()
  await rejection(
    pool.task('obey').run(way, { signal: controller.signal, onProgress: () => controller.abort() }),
  )
  expect((await pool.task('pid').run()) === before).toBe(stays)
})

test('a parent that holds much memory starts workers that work like any other', async () => {
  const ballast = Buffer.alloc(400 * 2 ** 20, 1)
  const pool = open()
  const pid = await pool.task('pid').run(ballast.subarray(0, 2 ** 22))
  const error = await rejection(pool.task('browser').run({ file: folderOf()('pids'), ending: 'exit' }))
  expect(error).toMatchObject({ code: 'ERR_POOL_WORKER_EXITED', pid, exitCode: 1 })
})
