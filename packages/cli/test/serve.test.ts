import { chmodSync, mkdirSync, readdirSync, renameSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { freePort } from '../../../examples/support/redis-server.js'
import { allGone, until } from '../../../test/support.js'
import { shell } from './support.js'

const app = (text) =>
  `require('node:http').createServer((_, response) => response.end(${text})).listen(process.env.PORT, '127.0.0.1')`

async function serve({ start }, args, options) {
  const port = await freePort()
  const server = start(['serve', '--env', `PORT=${port}`, ...args], options)
  let log = ''
  server.child.stderr.on('data', (chunk) => {
    log += chunk
  })
  await until(() => log.includes('Serving') || server.child.exitCode !== null)
  expect(log).toContain('Serving')
  return { ...server, get: async () => (await fetch(`http://127.0.0.1:${port}`)).text() }
}

const pidsOf = async ({ pool }, ...args) =>
  JSON.parse((await pool(['status', '--json', ...args])).stdout).workers.map(({ pid }) => pid)

test('a server is listed, scaled and stopped from its folder', async () => {
  const here = shell({ 'app.cjs': app('process.argv[2]') })
  const { get, ended } = await serve(here, ['app.cjs', '-i', '2', '--', '--flag'])
  expect(await get()).toBe('--flag')
  expect(await pidsOf(here)).toHaveLength(2)
  expect(await here.pool(['scale', '3'])).toMatchObject({ code: 0, stdout: 'Running 3 workers.\n' })
  const pids = await pidsOf(here)
  const { stdout } = await here.pool(['status'])
  for (const pid of pids) expect(stdout).toMatch(new RegExp(`${pid} .* \\d+ MB`))
  expect(await here.pool(['stop'])).toMatchObject({ code: 0 })
  await allGone(pids)
  expect(await ended).toMatchObject({ code: 0 })
  expect(readdirSync(here.env.POOL_SOCKETS)).toEqual([])
})

test("a reload that fails gives the release's own error, and the old one serves on", async () => {
  const here = shell({ 'app.cjs': app("'one'") })
  const { get } = await serve(here, ['app.cjs', '-i', '2'])
  writeFileSync(here.path('app.cjs'), "throw new Error('DATABASE_URL is not set')")
  const { code, stderr } = await here.pool(['reload'])
  expect(code).toBe(1)
  expect(stderr).toMatch(/DATABASE_URL is not set.*app\.cjs:1/s)
  expect(await get()).toBe('one')
  writeFileSync(here.path('app.cjs'), app('process.env.WORD'))
  expect(await here.pool(['reload', '--env', 'WORD=two'])).toMatchObject({ code: 0 })
  expect(await get()).toBe('two')
})

test.each([
  ['in the path', 'current/app.cjs', ''],
  ["in the shell's folder", 'app.cjs', 'current'],
])('a reload follows a link %s', async (_, file, folder) => {
  const here = shell({ '1/app.cjs': app("'one'"), '2/app.cjs': app("'two'") })
  symlinkSync('1', here.path('current'))
  const options = { cwd: here.path(folder), env: { ...here.env, PWD: here.path(folder) } }
  const { get } = await serve(here, [file, '-i', '1'], options)
  symlinkSync('2', here.path('next'))
  renameSync(here.path('next'), here.path('current'))
  expect(await here.pool(['reload'], options)).toMatchObject({ code: 0, stderr: '' })
  expect(await get()).toBe('two')
})

test("a name has one server, and a killed server's socket is cleared", async () => {
  const here = shell({ 'app.cjs': app("'one'") })
  const args = ['app.cjs', '-i', '1', '--name', 'shop']
  const first = await serve(here, args)
  expect(await here.pool(['serve', ...args])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already running'),
  })
  expect(await here.pool(['status', '--name', 'shop'], { cwd: '/' })).toMatchObject({ code: 0 })
  const pids = await pidsOf(here, '--name', 'shop')
  first.child.kill('SIGKILL')
  await allGone([first.child.pid, ...pids])
  expect((await here.pool(['status', '--name', 'shop'])).stderr).toContain('No server is running')
  const second = await serve(here, args)
  expect(await second.get()).toBe('one')
  second.child.kill('SIGTERM')
  await second.ended
  expect(readdirSync(here.env.POOL_SOCKETS)).toEqual([])
})

test.each([['reload'], ['scale', '2'], ['status'], ['stop']])(
  '%s says that no server runs',
  async (...args) => {
    const { code, stderr } = await shell().pool(args)
    expect(code).toBe(1)
    expect(stderr).toContain('No server is running')
  },
)

test('only the owner can reach the socket', async () => {
  const here = shell({ 'app.cjs': app("'one'") })
  const folder = here.env.POOL_SOCKETS
  await serve(here, ['app.cjs', '-i', '1'])
  const modes = [folder, join(folder, readdirSync(folder)[0])].map((path) => statSync(path).mode & 0o777)
  expect(modes).toEqual([0o700, 0o600])

  const other = shell({ 'app.cjs': app("'one'") })
  mkdirSync(other.env.POOL_SOCKETS)
  chmodSync(other.env.POOL_SOCKETS, 0o777)
  expect((await other.pool(['serve', 'app.cjs'])).stderr).toContain('yours alone')
})

test('an app that cannot start ends the server with its error', async () => {
  const { code, stderr } = await shell({ 'app.cjs': "throw new Error('no config')" }).pool([
    'serve',
    'app.cjs',
  ])
  expect(code).toBe(1)
  expect(stderr).toMatch(/^pool: .*no config/m)
})
