import { cluster } from '@pool/cluster'
import { expect, onTestFinished, test, vi } from 'vitest'
import { post } from './load.js'
import { app, dial, requestText, script, serve } from './support.js'

const CLEAN = [{ reason: 'closed', exitCode: 0, signal: null }]

test('a cluster serves and closes while the primary has fake timers', async () => {
  const { pool, port, pids, exits } = await serve(app({}, { scheduling: 'round-robin' }))
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  expect([(await post(port)).pid]).toEqual(pids())
  await pool.close()
  expect(exits).toEqual(CLEAN)
})

test('an app that fakes its timers starts, reloads and drains', async () => {
  const code = "require('node:test').mock.timers.enable(); performance.now = () => 0; listen()"
  const { pool, port, exits } = await serve(cluster(script(code), { output: 'ignore' }))
  await pool.reload()
  const { socket, closed } = await dial(port)
  await new Promise((resolve) => socket.once('data', resolve).write(requestText('/')))
  await Promise.all([pool.close(), closed])
  expect(exits.map(({ exitCode }) => exitCode)).toEqual([0, 0])
})
