import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, test } from 'vitest'
import { folderOf } from '../../../test/support.js'
import { runParent } from './support.js'

test.each(['a flag', 'NODE_OPTIONS'])('under --inspect as %s, workers of all pools count up', async (how) => {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  const module = folderOf({ 'a.cjs': 'module.exports = () => process.debugPort' })('a.cjs')
  const script = `const { createPool } = require('@pool/core'), { fork } = require('@pool/fork')
    const pools = [0, 1].map(() => createPool(fork(${JSON.stringify(module)}), { size: 1 }))
    Promise.all(pools.map((pool) => pool.run())).then((ports) => console.log(ports.join()))`
  const flag = `--inspect=127.0.0.1:${port}`
  const env = { ...process.env, NODE_OPTIONS: how === 'a flag' ? '' : flag }
  const { stdout } = await runParent([...(how === 'a flag' ? [flag] : []), '-e', script], { env }).ended
  expect(stdout).toBe(`${port + 1},${port + 2}\n`)
})

const MODULE = `const stopAt = (stage) => { if (stage === process.env.STAGE) debugger }
  stopAt('start')
  globalThis[Symbol.for('@pool/worker')].onStop(() => stopAt('stop'))
  if (process.env.STAGE === 'heartbeat') process.once('message', () => stopAt('heartbeat'))
  module.exports = (ms, { signal }) => {
    stopAt('task')
    stopAt('cancel')
    return require('timers/promises').setTimeout(ms, 'done', { signal })
  }`

test.each([
  // This case also shows that timeouts run again once the debugger has left.
  ['start', 'done\nERR_POOL_TIMEOUT\n'],
  ['task', 'done\n'],
  ['cancel', 'AbortError\n'],
  ['stop', 'done\n'],
  ['heartbeat', ''],
])('time at a breakpoint kills no worker: %s', async (stage, printed) => {
  const flags = 'WebSocket' in globalThis ? [] : ['--experimental-websocket']
  const module = folderOf({ 'a.cjs': MODULE })('a.cjs')
  const { stdout, stderr } = await runParent([...flags, 'parents/debugs.js', stage, module]).ended
  expect(stdout, stderr).toBe(`${printed}signal null\n`)
})
