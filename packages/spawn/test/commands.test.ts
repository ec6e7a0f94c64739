import { randomBytes } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { getPriority } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, onTestFinished, test } from 'vitest'
import { isAlive, MB, rejection, tempFolder } from '../../../test/support.js'
import { commandPool, node, pidsIn, python3, sh, textOf } from './support.js'

function open(options = {}, poolOptions = {}) {
  const pool = commandPool(options, poolOptions)
  return { pool, run: (command, taskOptions = {}) => pool.run(command, taskOptions) }
}

describe('a command', () => {
  test('gets its arguments as given', async () => {
    const args = ['a b', '"q" \'s\'', '$(touch x) `id` $HOME *', 'two\nlines', '日本語 🎉', '', '-n', '\\']
    const { stdout } = await open().run(['printf', '%s\\0', ...args, 42])
    expect(stdout.split('\0')).toEqual([...args, '42', ''])
  })

  test('succeeds with untrimmed output although it wrote to stderr', async () => {
    expect(await open().run(sh('echo " out "; echo warning >&2'))).toEqual({
      stdout: ' out \n',
      stderr: 'warning\n',
      exitCode: 0,
      duration: expect.toSatisfy((duration) => duration > 0),
      peakRss: expect.any(Number),
      skipped: false,
    })
  })

  test('fails on stderr with failOnStderr', async () => {
    const error = await rejection(open({ failOnStderr: true }).run(sh('echo warning >&2')))
    expect(error).toMatchObject({ code: 'ERR_POOL_COMMAND_FAILED', exitCode: 0, stderr: 'warning\n' })
  })

  test('fails with the command, code and output', async () => {
    const command = sh('echo out; echo bad header >&2; exit 3')
    const error = await rejection(open().run(command))
    expect(error).toMatchObject({ code: 'ERR_POOL_COMMAND_FAILED', command, exitCode: 3, attempts: 1 })
    expect(error).toMatchObject({ stdout: 'out\n', stderr: 'bad header\n', pid: expect.any(Number) })
    expect(error.message).toMatch(/^`sh -c .* exited with code 3:\nbad header$/)
  })

  test('is quoted from stdout if it fails with text there and nothing on stderr', async () => {
    const { run } = open()
    expect((await rejection(run(sh('echo type error; exit 2')))).message).toMatch(/code 2:\ntype error$/)
    expect((await rejection(run(sh('printf "a\\0"; exit 2')))).message).toMatch(/code 2\.$/)
  })

  test('is named by its timeout, with its output so far', async () => {
    const command = sh('echo out; echo err >&2; sleep 30')
    const error = await rejection(open().run(command, { timeout: 1500 }))
    expect(error).toMatchObject({ code: 'ERR_POOL_TIMEOUT', command, stdout: 'out\n', stderr: 'err\n' })
    for (const text of [error.message, error.stack]) expect(text).toContain('It ran `sh -c')
  })

  test('may exit with any of okExitCodes, but not by a signal', async () => {
    const { run } = open({ okExitCodes: [0, 1] })
    expect(await run(['false'])).toMatchObject({ exitCode: 1 })
    expect(await rejection(run(sh('kill -USR1 $$')))).toMatchObject({ exitCode: null, signal: 'SIGUSR1' })
  })

  test('says why it could not start', async () => {
    const cwd = tempFolder()
    writeFileSync(join(cwd, 'plain'), '')
    writeFileSync(join(cwd, 'dos'), '#!/bin/sh\r\necho\r\n', { mode: 0o755 })
    const { run } = open()
    for (const [spec, code, why] of [
      [['no-such-program'], 'ENOENT', "the program 'no-such-program' was not found on PATH"],
      [['ls -l'], 'ENOENT', 'give each argument as an item of its own'],
      [{ command: ['true'], cwd: join(cwd, 'no') }, 'ENOENT', `working directory ${cwd}/no does not exist`],
      [{ command: ['true'], cwd: join(cwd, 'plain') }, 'ENOTDIR', 'plain is a file'],
      [{ command: ['./no'], cwd }, 'ENOENT', `the program ${cwd}/no does not exist`],
      [{ command: ['dos'], cwd }, 'ENOENT', "Write './dos'"],
      [{ command: ['./dos'], cwd }, 'ENOENT', 'must not end in CRLF'],
      [{ command: ['./plain'], cwd }, 'EACCES', 'chmod +x'],
      [['true', 'x'.repeat(4 * MB)], 'E2BIG', 'Pass the data through stdin'],
    ]) {
      const error = await rejection(run(spec))
      expect(error.message).toContain(why)
      expect([error.code, error.cause.code]).toEqual(['ERR_POOL_WORKER_START', code])
    }
    expect(await run(['true'])).toMatchObject({ exitCode: 0 })
  })

  test('finds a relative program from its cwd, and a bare one on its own PATH', async () => {
    const cwd = tempFolder()
    mkdirSync(join(cwd, 'bin'))
    writeFileSync(join(cwd, 'bin/tool'), '#!/bin/sh\npwd\n', { mode: 0o755 })
    const { run } = open({ cwd: pathToFileURL(cwd) })
    expect((await run(['bin/tool'])).stdout).toBe(`${cwd}\n`)
    expect((await run({ command: ['tool'], cwd: '/', env: { PATH: join(cwd, 'bin') } })).stdout).toBe('/\n')
  })

  test("gets the parent's environment with the transport's and its own on top", async () => {
    const { run } = open({ env: { A: 'transport', B: 'transport', HOME: undefined } })
    const { stdout } = await run({ command: sh('echo "$A $B [$HOME] $PATH"'), env: { B: 'task' } })
    expect(stdout).toBe(`transport task [] ${process.env.PATH}\n`)
  })

  test('runs at its nice level', async () => {
    const nice = Math.min(getPriority() + 5, 19)
    const { stdout } = await open({ nice }).run({ command: sh('cat; nice'), stdin: '' })
    expect(Number(stdout)).toBe(nice)
  })

  test('reads text or bytes, and end of file when given neither', async () => {
    const bytes = randomBytes(50_000)
    const { run } = open({ encoding: 'buffer' })
    expect((await run({ command: ['cat'], stdin: bytes })).stdout.equals(bytes)).toBe(true)
    expect(String((await run({ command: ['cat'], stdin: 'é\n' })).stdout)).toBe('é\n')
    expect((await run(['cat'])).stdout).toEqual(Buffer.alloc(0))
  })

  test('may close stdin early', async () => {
    const { run } = open()
    for (const size of [60_000, 20 * MB]) {
      expect((await run({ command: sh('exec <&-; echo ok'), stdin: Buffer.alloc(size) })).stdout).toBe('ok\n')
    }
  })

  test('is killed when it floods stdout or stderr', async () => {
    const { run } = open({ maxBuffer: '1MB' })
    expect((await run(['head', '-c', MB, '/dev/zero'])).stdout).toHaveLength(MB)
    for (const [stream, script] of [
      ['stdout', 'yes'],
      ['stderr', 'yes >&2'],
    ]) {
      const error = await rejection(run(sh(script)))
      expect([error.code, error[stream].length]).toEqual(['ERR_POOL_TOO_LARGE', MB])
      expect(error.message).toContain(`to ${stream}`)
    }
  })

  test('gives whole characters, without a byte order mark', async () => {
    const split = sh("printf '\\357\\273\\277\\346\\227'; sleep 0.03; printf '\\245'")
    expect((await open().run(split)).stdout).toBe('日')
    expect((await open({ encoding: 'utf16le' }).run(['printf', '\\377\\376a\\0'])).stdout).toBe('a')
  })

  test('settles when it exits; what it left running keeps the slot until it finishes', async () => {
    const folder = tempFolder()
    const { pool, run } = open({ cwd: folder }, { max: 1, stopTimeout: 30_000 })
    const waiter = 'for i in $(seq 2000); do [ -e go ] && break; sleep 0.01; done; echo late; touch finished'
    expect((await run(sh(`(${waiter}) >/dev/null 2>&1 & echo early`))).stdout).toBe('early\n')
    const next = pool.run(['ls', 'finished'])
    expect(pool.stats()).toMatchObject({ queued: 1, workers: 1 })
    writeFileSync(join(folder, 'go'), '')
    expect((await next).stdout).toBe('finished\n')
  })

  test('has what it left running killed at stopTimeout, but not a daemon', async () => {
    const daemon =
      "const c = child_process.spawn('sleep', ['30'], { detached: true, stdio: 'inherit' }); c.unref()"
    const { pool, run } = open({}, { stopTimeout: 50 })
    const { stdout } = await run(
      sh('sleep 30 & echo $!; "$@"', ...node(`${daemon}; console.log('%s', c.pid)`)),
    )
    const [survivor, escaped] = stdout.trim().split('\n').map(Number)
    onTestFinished(() => void process.kill(escaped))
    await pool.close()
    expect([isAlive(survivor), isAlive(escaped)]).toEqual([false, true])
  })

  test('gets SIGTERM when cancelled, and loses its descendants even if they ignore it', async () => {
    const cwd = tempFolder()
    const controller = new AbortController()
    const { pool, run } = open({ cwd })
    const stubborn = `timeout 30 sh -c 'trap "" TERM; echo $PPID $$ > pids; exec sleep 30'`
    const script = `trap 'echo tidy > cleaned; exit' TERM; ${stubborn} & wait`
    const failure = rejection(run(sh(script), { signal: controller.signal }))
    const pids = await pidsIn(join(cwd, 'pids'))
    controller.abort('enough')
    expect(await failure).toBe('enough')
    await pool.close()
    expect(textOf(join(cwd, 'cleaned'))).toBe('tidy\n')
    expect(pids.filter(isAlive)).toEqual([])
  })

  test('is killed at its timeout although it ignores SIGTERM', async () => {
    const { pool, run } = open()
    const error = await rejection(run(sh('trap "" TERM; sleep 100'), { timeout: 100 }))
    expect(error.code).toBe('ERR_POOL_TIMEOUT')
    await pool.close()
    expect(isAlive(error.pid)).toBe(false)
  })

  test('dies with its descendants when the pool is destroyed', async () => {
    const cwd = tempFolder()
    const { pool, run } = open({ cwd })
    const failure = rejection(run(sh('sleep 30 & echo $$ $! > pids; wait')))
    const pids = await pidsIn(join(cwd, 'pids'))
    await pool.destroy()
    expect(pids.filter(isAlive)).toEqual([])
    expect((await failure).code).toBe('ERR_POOL_CLOSED')
  })

  test('is retried with the same stdin', async () => {
    const command = sh('cat; [ -e tried ] || { touch tried; exit 1; }')
    const result = await open({ cwd: tempFolder() }).run({ command, stdin: 'again' }, { retries: 1 })
    expect(result.stdout).toBe('again')
  })

  test.runIf(process.platform === 'linux')("reports a descendant's short peak", async () => {
    const spike = 'import time; b = b"x" * 150 * 2**20; del b; time.sleep(0.4)'
    const { peakRss } = await open().run(sh('"$1" -c "$2"; true', python3, spike))
    expect(peakRss).toBeGreaterThan(150 * MB)
    expect(peakRss).toBeLessThan(200 * MB)
  })

  test('is killed when its tree passes maxRss', async () => {
    const hog = 'import time; b = b"x" * 70 * 2**20; time.sleep(30)'
    const both = sh('"$1" -c "$2" & "$1" -c "$2"; wait', python3, hog)
    const error = await rejection(open({}, { maxRss: '120MB' }).run(both))
    expect(error).toMatchObject({ code: 'ERR_POOL_OUT_OF_MEMORY', command: both, stdout: '' })
    expect(error.message).toMatch(/past maxRss.*It ran `sh /)
  })
})

test('`receive` gets the output of each attempt, past maxBuffer, and its error fails the task', async () => {
  const sizes = []
  function receive() {
    const size = { stdout: 0, stderr: 0 }
    sizes.push(size)
    return (stream, chunk) => {
      size[stream] += chunk.length
    }
  }
  const { run } = open({ maxBuffer: 10 })
  const command = sh('head -c 100000 /dev/zero; echo why >&2; exit 1')
  expect(await rejection(run({ command, receive }, { retries: 1 }))).toMatchObject({
    stdout: '',
    stderr: 'why\n',
  })
  expect(sizes).toEqual(Array(2).fill({ stdout: 100_000, stderr: 4 }))
  const full = new Error('The disk is full.')
  const refuse = () => () => {
    throw full
  }
  expect(await rejection(run({ command: ['yes'], receive: refuse }))).toBe(full)
})
