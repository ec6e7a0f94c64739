import { expect, test } from 'vitest'
import { allGone, collect, folderOf, isAlive, next, rejection, until } from '../../../test/support.js'
import { commandPool, node, pidsIn, sh } from './support.js'

const onLinux = test.runIf(process.platform === 'linux')
/** Shell code that runs `then` in the background once the command's own process has gone. */
const afterExit = (then) => `(while kill -0 $$ 2>/dev/null; do sleep 0.05; done; ${then}) &`

test("what a command's children write after it has exited is part of the result", async () => {
  const result = await commandPool().run(
    sh(`echo early; ${afterExit('sleep 0.1; echo late; echo note >&2')}`),
  )
  expect(result).toMatchObject({ stdout: 'early\nlate\n', stderr: 'note\n' })
})

onLinux('also from a child that has a process group of its own', async () => {
  const script = `timeout 30 sh -c 'touch "$0"; sleep 0.2; echo late' "$1" & until [ -e "$1" ]; do sleep 0.01; done`
  expect((await commandPool().run(sh(script, folderOf()('started')))).stdout).toBe('late\n')
})

test('a child that has redirected its output does not delay the result', async () => {
  const { stdout } = await commandPool({}, { stopTimeout: 50_000 }).run(
    sh('sleep 50 >/dev/null 2>&1 & echo $!'),
  )
  expect(isAlive(Number(stdout))).toBe(true)
})

test('a child that holds the output past stopTimeout is killed, and an event says so', async () => {
  const pool = commandPool({}, { stopTimeout: 200 })
  const reported = next(pool, 'error')
  const { stdout } = await pool.run(sh('sleep 50 & echo $!'))
  expect((await reported)[0].message).toMatch(/left processes running for over stopTimeout \(200 ms\)/)
  await allGone([Number(stdout)])
})

test("the task's timeout also bounds a child that keeps writing", async () => {
  const pool = commandPool({}, { stopTimeout: 50_000, timeout: 400 })
  const error = await rejection(pool.run(sh('for i in $(seq 3000); do echo; sleep 0.01; done &')))
  expect(error.code).toBe('ERR_POOL_TIMEOUT')
})

test('a child that waits for a slow consumer is not killed for it', async () => {
  const pool = commandPool({ encoding: 'buffer' }, { stopTimeout: 1000 })
  const chunks = pool.stream(sh(afterExit('head -c 30000000 /dev/zero')))[Symbol.asyncIterator]()
  const { value: first } = await chunks.next()
  await new Promise((resolve) => setTimeout(resolve, 1500))
  const rest = await collect({ [Symbol.asyncIterator]: () => chunks })
  expect(rest.reduce((sum, { length }) => sum + length, first.length)).toBe(30_000_000)
})

const DETACH = `const child = require('node:child_process').spawn('sleep', ['50'], { detached: true, stdio: 'inherit' })
  require('node:fs').writeFileSync(process.argv[1], child.pid + '\\n');`

test('a daemon that holds the output is left alone, and delays nothing', async () => {
  const file = folderOf()('pid')
  const pool = commandPool({}, { stopTimeout: 50_000 })
  expect((await pool.run(node(`${DETACH} child.unref(); console.log('done')`, file))).stdout).toBe('done\n')
  await pool.close()
  const [pid] = await pidsIn(file)
  expect(isAlive(pid)).toBe(true)
  process.kill(pid)
})

onLinux.each(['abort', 'destroy'])('%s also ends the detached child of a running command', async (how) => {
  const file = folderOf()('pid')
  const pool = commandPool()
  const controller = new AbortController()
  const task = rejection(pool.run(node(DETACH, file), { signal: controller.signal }))
  const [pid] = await pidsIn(file)
  if (how === 'abort') controller.abort()
  else pool.destroy()
  await task
  await until(() => pool.stats().workers === 0)
  expect(isAlive(pid)).toBe(false)
})
