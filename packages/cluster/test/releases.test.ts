import { renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { folderOf, next, range, runNode, until } from '../../../test/support.js'
import { post } from './load.js'
import { freePort, host } from './support.js'

const from = (name) => `require(${JSON.stringify(fileURLToPath(import.meta.resolve(name)))})`
const APP = `require('node:http').createServer((_, response) => response.end(JSON.stringify(
  { preload: globalThis.preload, changed: process.env.CHANGED, added: process.env.ADDED, dropped: process.env.DROPPED,
    given: process.env.GIVEN, pid: process.pid }))).listen(process.env.PORT, '${host}')`

/** A primary that reloads for each line on its stdin. */
const primary = (module, options) => `const pool = ${from('@pool/core')}.createPool(
    ${from('@pool/cluster')}.cluster(${JSON.stringify(module)}, ${JSON.stringify(options)}), { size: 1 })
  pool.on('error', () => {}).ready().then(() => console.log('ready'))
  process.stdin.on('data', () => pool.reload().then(() => console.log('reloaded'), (error) => console.log(error.message)))`

test.each([
  ["the primary's flags", ['-r', './pre.cjs', '--env-file=.env'], [], ''],
  ['execArgv', [], ['--import=./pre.cjs', '--env-file', '.env'], ''],
  ['a library in the primary', [], ['-r', './pre.cjs'], "process.loadEnvFile('.env');"],
])('a release has its own preload and .env, given in %s', async (_, flags, execArgv, prelude) => {
  const release = (name, env) => ({
    [`${name}/pre.cjs`]: `globalThis.preload = '${name}'`,
    [`${name}/.env`]: `CHANGED=${name}\r\nGIVEN=${name}\r\n${env}=yes\r\n`,
    [`${name}/app.cjs`]: APP,
  })
  const path = folderOf({ ...release('one', 'DROPPED'), ...release('two', 'ADDED') })
  symlinkSync(path('one'), path('current'))
  writeFileSync(
    path('primary.cjs'),
    prelude + primary(path('current/app.cjs'), { cwd: path('current'), execArgv }),
  )
  const port = await freePort()
  const env = { ...process.env, PORT: String(port), GIVEN: 'outside' }
  const { child, line } = runNode([...flags, path('primary.cjs')], { cwd: path('current'), env })
  expect(await line()).toBe('ready')
  symlinkSync(path('two'), path('next'))
  renameSync(path('next'), path('current'))
  child.stdin.write('\n')
  expect(await line()).toBe('reloaded')
  const expected = { preload: 'two', changed: 'two', added: 'yes', given: 'outside', pid: expect.any(Number) }
  const answer = await post(port)
  expect(answer).toEqual(expected)
  rmSync(path('one'), { recursive: true })
  process.kill(answer.pid, 'SIGKILL')
  expect(
    await until(() =>
      post(port).then(
        (each) => each.pid !== answer.pid && each,
        () => false,
      ),
    ),
  ).toEqual(expected)
})

test.each(['round-robin', 'shared'])(
  'service returns after a spike past the descriptor limit, %s',
  async (scheduling) => {
    const path = folderOf({ 'app.cjs': APP })
    const port = await freePort()
    const args = [
      '-c',
      'ulimit -n 128; exec "$0" -e "$1"',
      process.execPath,
      primary(path('app.cjs'), { scheduling }),
    ]
    const { line } = runNode(args, { program: 'sh', env: { ...process.env, PORT: String(port) } })
    expect(await line()).toBe('ready')
    const { pid } = await post(port)
    const sockets = range(400).map(() =>
      connect(port, host)
        .on('error', () => {})
        .resume(),
    )
    // With no descriptor left, Node closes the connections that wait.
    await Promise.race(sockets.map((socket) => next(socket, 'close')))
    for (const socket of sockets) socket.destroy()
    expect((await until(() => post(port).catch(() => false))).pid).toBe(pid)
  },
)
