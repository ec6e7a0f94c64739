import { copyFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'
import { describe, expect, test } from 'vitest'
import { allGone, folderOf, linesOf, posix, runNode, until } from '../../../test/support.js'
import { load, post } from './load.js'
import { app, fixture, lastingFolderOf, watch } from './support.js'

const tsx = createRequire(import.meta.url).resolve('tsx/cli')

async function startPrimary(env = {}, [program, ...args] = [process.execPath, 'primary.js']) {
  const primary = runNode(args, { program, cwd: fixture(''), env: { ...process.env, ...env } })
  const [one, two] = [JSON.parse(await primary.line()), JSON.parse(await primary.line())]
  expect(one.port).toBe(two.port)
  return { ...primary, port: one.port, pids: [...one.pids, ...two.pids] }
}

describe.runIf(posix)('the primary', () => {
  test.each([
    ['SIGTERM', 'round-robin', ({ child }) => child.kill('SIGTERM')],
    ['Ctrl-C', 'shared', ({ child }) => process.kill(-child.pid, 'SIGINT')],
  ])('finishes accepted requests on %s, %s, and leaves no process', async (_, scheduling, signal) => {
    const log = folderOf({ log: '' })('log')
    const primary = await startPrimary({ SCHEDULING: scheduling, ACCEPTED_LOG: log })
    const traffic = load(primary.port, 'http', [true, true, true])
    await until(() => traffic.outcome.answered > 20)
    const slow = post(primary.port, { path: '/slow', body: 'slow' })
    await primary.line()
    signal(primary)
    expect(await slow).toMatchObject({ body: 'slow' })
    expect(await primary.ended).toMatchObject({ code: 0, stderr: '' })
    const { failures, failedPorts } = await traffic.stop()
    // The system resets a connection that it completes between the last accept and the close. No worker has seen it.
    const allowed = ['ECONNREFUSED', 'ECONNRESET', 'EPIPE']
    expect(new Set(failures)).toContain('ECONNREFUSED')
    expect(failures.filter((code) => !allowed.includes(code))).toEqual([])
    expect(linesOf(log).filter((port) => failedPorts.includes(Number(port)))).toEqual([])
    await allGone(primary.pids)
  })

  test('takes a signal that a launcher repeats for one', async () => {
    const { child, port, line, ended } = await startPrimary({ ECHO_SIGNAL: '1' })
    const slow = post(port, { path: '/slow', body: 'slow' })
    await line()
    child.kill('SIGINT')
    expect(await slow).toMatchObject({ body: 'slow' })
    expect(await ended).toMatchObject({ code: 0, stderr: '' })
  })

  test.each([
    ['npm', ['npm', 'exec', '--offline', '--call', 'exec node primary.js']],
    ['tsx', [process.execPath, tsx, 'primary.js']],
  ])('finishes accepted requests on Ctrl-C under %s', async (_, command) => {
    const { child, port, pids, line, ended } = await startPrimary({}, command)
    const slow = post(port, { path: '/slow', body: 'slow' })
    await line()
    process.kill(-child.pid, 'SIGINT')
    expect(await slow).toMatchObject({ body: 'slow' })
    await ended
    await allGone(pids)
  })

  test('kills its workers, and so their requests, on a second signal', async () => {
    const { child, port, pids, line, ended } = await startPrimary()
    const spinning = post(port, { path: '/spin' }).catch((error) => error.code)
    await line()
    // Signals that come close together may count as one.
    const signals = setInterval(() => child.kill('SIGTERM'), 200)
    await ended.finally(() => clearInterval(signals))
    await allGone(pids)
    expect(await spinning).toBe('ECONNRESET')
  })

  test('takes busy workers and their children with it on SIGKILL', async () => {
    const { child, port, pids, line } = await startPrimary()
    const spinning = post(port, { path: '/spin' }).catch((error) => error.code)
    await line()
    child.kill('SIGKILL')
    await allGone(pids)
    expect(await spinning).toBe('ECONNRESET')
  })
})

describe('a parent', () => {
  const main = `
    import { cluster } from '@pool/cluster'
    import { createPool } from '@pool/core'
    const pool = createPool(cluster(${JSON.stringify(fixture('echo.js'))}), { size: 1 })
    pool.ready().then(() => pool.workers[0].request('served')).then(console.log).then(() => pool.close())`

  test('starts workers under -e, --input-type and --inspect, and exits after close', async () => {
    const args = ['--inspect=127.0.0.1:0', '--input-type=module', '-e', main]
    const { code, stdout, stderr } = await runNode(args, { cwd: fixture('') }).ended
    expect({ code, stdout }).toEqual({ code: 0, stdout: 'served\n' })
    expect(stderr.match(/Debugger listening/g)).toHaveLength(2)
  })

  test.each([
    ['--test', ['--test', 'once.js']],
    ['tsx', [tsx, 'typed-primary.ts']],
    ['--import tsx', ['--import', 'tsx', 'typed-primary.ts']],
  ])('starts workers under %s', async (_, args) => {
    const { code, stdout } = await runNode(args, { cwd: fixture('') }).ended
    expect(stdout).toMatch(/cluster served.*forkServer served/s)
    expect(code).toBe(0)
  })

  test('starts workers under --watch', async () => {
    const { child, line, ended } = runNode(['--watch', '--watch-preserve-output', 'once.js'], {
      cwd: fixture(''),
    })
    expect([await line(), await line()]).toEqual(['cluster served', 'forkServer served'])
    child.kill()
    expect((await ended).stderr).not.toMatch(/Error/)
  })

  test('that is bundled is told what its workers need', async () => {
    const path = lastingFolderOf({ 'app.cjs': "require('node:http').createServer().listen(0, '127.0.0.1')" })
    const contents = main
      .replace(JSON.stringify(fixture('echo.js')), "'app.cjs'")
      .replace("pool.workers[0].request('served')", "'served'")
    const stdin = { contents, resolveDir: fixture('') }
    buildSync({ stdin, bundle: true, platform: 'node', outfile: path('main.cjs'), logLevel: 'silent' })
    const run = () =>
      runNode(['main.cjs'], { cwd: path(), env: { ...process.env, NODE_PATH: undefined } }).ended
    expect((await run()).stderr).toMatch(/copy its dist\/pool-cluster\.cjs/)
    copyFileSync(
      fileURLToPath(new URL('../dist/pool-cluster.cjs', import.meta.url)),
      path('pool-cluster.cjs'),
    )
    expect(await run()).toMatchObject({ code: 0, stdout: 'served\n' })
  })

  test('can close a pool that is starting, twice, in silence', async () => {
    const { pool, errors, exits } = watch(app(), { size: 2 })
    await Promise.all([pool.close(), pool.close()])
    expect(errors).toEqual([])
    expect(exits).toMatchObject([{ exitCode: 0 }, { exitCode: 0 }])
  })
})
