import { AsyncLocalStorage } from 'node:async_hooks'
import { execFile } from 'node:child_process'
import { chmodSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { spawn } from '@pool/spawn'
import { describe, expect, onTestFinished, test } from 'vitest'
import { folderOf, range, rejection, runNode } from '../../../test/support.js'
import { windowsSpawn } from '../src/process/start.js'
import { commandPool, fixture, poolOf, sh } from './support.js'

const isLinux = process.platform === 'linux'
const usesPosixSpawn = isLinux && !process.execArgv.includes('--no-addons')
const stdoutOf = async (command, options) => (await commandPool(options).run(command)).stdout

function programs(files) {
  const path = folderOf(files)
  for (const name of Object.keys(files)) if (!name.startsWith('denied')) chmodSync(path(name), 0o755)
  return path
}

async function script(source, flags = []) {
  const header = `import { createPool } from '@pool/core'; import { spawn } from '@pool/spawn'
    const pool = createPool(spawn((command) => command));`
  const { stdout, stderr } = await runNode([...flags, '--input-type=module', '-e', header + source], {
    cwd: fixture('.'),
  }).ended
  return stdout || stderr
}

test.runIf(isLinux)('a command gets pipes from posix_spawn, and sockets from child_process', async () => {
  expect(await stdoutOf(['readlink', '/proc/self/fd/1'])).toMatch(usesPosixSpawn ? /^pipe:/ : /^socket:/)
})

test.runIf(usesPosixSpawn)('a command can open its streams by name', async () => {
  const command = sh('cat /dev/stdin > /dev/stdout; echo b > /dev/stderr')
  expect(await commandPool().run({ command, stdin: 'a' })).toMatchObject({ stdout: 'a', stderr: 'b\n' })
})

describe.runIf(isLinux)('a command starts', () => {
  test('with no signal ignored or blocked', async () => {
    const masks = await stdoutOf(['grep', '-E', '^Sig(Blk|Ign)', '/proc/self/status'])
    // `child_process` leaves alone the signals from 32 up, which the C library keeps for itself.
    expect(masks).toMatch(/^SigBlk:\t0{16}\nSigIgn:\t.{8}[08]0{7}\n$/)
  })

  test('with no descriptor of the parent or of another command', async () => {
    const [shell, ...list] = sh('ls /proc/$$/fd; true')
    const { stdout: inherited } = await promisify(execFile)(shell, list)
    const pool = commandPool()
    pool.run({ command: ['sleep', 30], stdin: 'x' }).catch(() => {})
    expect((await pool.run([shell, ...list])).stdout).toBe(inherited)
  })

  test('as the leader of a session', async () => {
    const [pid, , , , group, session] = (await stdoutOf(['cat', '/proc/self/stat'])).split(' ')
    expect([group, session]).toEqual([pid, pid])
  })

  test('and leaves no descriptor or listener behind, even if it fails to', async () => {
    const pool = commandPool()
    await pool.run(['true'])
    const before = readdirSync('/proc/self/fd').length
    await pool.map(range(50).map(() => ({ command: ['cat'], stdin: 'x' })))
    await rejection(pool.run(['./no-such-program']))
    await pool.close()
    expect(readdirSync('/proc/self/fd').length).toBeLessThanOrEqual(before)
    await expect.poll(() => process.listenerCount('SIGCHLD')).toBe(0)
  })
})

describe('the program', () => {
  test("is looked for on the command's PATH, past a file that cannot be run", async () => {
    const path = programs({ 'denied/tool': 'echo no', 'bin/tool': '#!/bin/sh\necho yes' })
    expect(await stdoutOf(['tool'], { env: { PATH: `${path('denied')}:${path('bin')}` } })).toBe('yes\n')
  })

  test("is looked for in a relative PATH from the command's folder", async () => {
    const path = programs({ 'bin/tool': '#!/bin/sh\necho yes' })
    expect(await stdoutOf(['tool'], { cwd: path(), env: { PATH: 'bin' } })).toBe('yes\n')
  })

  test.runIf(isLinux)('goes to the shell if it has no #! line', async () => {
    expect(await stdoutOf([programs({ tool: 'echo "$1"' })('tool'), 'a b'])).toBe('a b\n')
  })
})

test('long arguments in any script arrive whole', async () => {
  const args = range(40).map((index) => '€😀'.repeat(index * 20))
  expect(await stdoutOf(['printf', '%s,', ...args])).toBe(`${args.join(',')},`)
})

test('a variable that holds a NUL is refused, and not cut short', async () => {
  const error = await rejection(stdoutOf(['env'], { env: { A: 'b\0c' } }))
  expect(error).toMatchObject({ code: 'ERR_POOL_WORKER_START', message: expect.stringMatching(/null bytes/) })
})

test("a command follows the parent's environment, also if a test replaces that object", async () => {
  const { env } = process
  onTestFinished(() => {
    process.env = env
    delete env.POOL_TEST
  })
  const pool = commandPool()
  const read = async () => (await pool.run(sh('printf %s "$POOL_TEST"'))).stdout
  const seen = [await read()]
  env.POOL_TEST = 'set'
  seen.push(await read())
  process.env = { ...env, POOL_TEST: 'replaced' }
  seen.push(await read())
  expect(seen).toEqual(['', 'set', 'replaced'])
})

test("a command runs in the parent's folder after that folder is renamed", async () => {
  const path = folderOf({ 'app/version': 'old' })
  const cwd = process.cwd()
  onTestFinished(() => process.chdir(cwd))
  process.chdir(path('app'))
  process.cwd()
  renameSync(path('app'), path('moved'))
  expect(await stdoutOf(['cat', 'version'])).toBe(readFileSync(path('moved/version'), 'utf8'))
})

test("commands and Node's own children each get their own exit codes", async () => {
  const pool = commandPool({ okExitCodes: range(60) }, { max: 8 })
  const exit = (code) => sh(`exit ${code}`)
  const plain = (code) =>
    promisify(execFile)('sh', exit(code).slice(1)).then(
      () => 0,
      (error) => error.code,
    )
  const pooled = async (code) => (await pool.run(exit(code))).exitCode
  expect(await Promise.all(range(60).map((code) => (code % 2 ? plain : pooled)(code)))).toEqual(range(60))
})

test('commands run in a worker thread', async () => {
  const inThread = `const pool = require('@pool/core').createPool(require('@pool/spawn').spawn(() => ['echo', 'hi']))
    pool.run().then(({ stdout }) => require('node:worker_threads').parentPort.postMessage(stdout))`
  const source = `import { Worker } from 'node:worker_threads'
    new Worker(${JSON.stringify(inThread)}, { eval: true, execArgv: [] }).on('message', (text) => process.stdout.write(text))`
  expect(await script(source)).toBe('hi\n')
})

test("a stdin function, and the generator that it returns, run in their own call's async context", async () => {
  const store = new AsyncLocalStorage()
  async function* chunks(first) {
    yield first
    await new Promise(setImmediate)
    yield store.getStore()
  }
  const pool = poolOf(spawn(() => ({ command: ['cat'], stdin: () => chunks(store.getStore()) })))
  const results = await Promise.all([...'abcdef'].map((name) => store.run(name, () => pool.run())))
  expect(results.map(({ stdout }) => stdout).join()).toBe('aa,bb,cc,dd,ee,ff')
})

test('the function that starts programs on Windows loads, and starts one', async () => {
  expect(await text(windowsSpawn()(process.execPath, ['-p', '6 * 7 + "!"']).stdout)).toBe('42!\n')
})
