import { readdirSync, statSync } from 'node:fs'
import { cluster } from '@pool/cluster'
import { forkServer } from '@pool/fork'
import { describe, expect, test } from 'vitest'
import { posix, rejection, until } from '../../../test/support.js'
import { post } from './load.js'
import { lastingFolderOf, script, watch } from './support.js'

async function serveOnFile(transport, { before = '', size = 1, ...options } = {}) {
  const path = lastingFolderOf({})
  const socketPath = path('app.sock')
  const module = script(`${before}
    require('node:http').createServer((_, response) => response.end(String(process.pid))).listen({ path: process.argv[2], readableAll: true, writableAll: true })`)
  const watched = watch(transport(module, { args: [socketPath], output: 'ignore', ...options }), { size })
  await watched.pool.ready()
  return {
    ...watched,
    socketPath,
    ask: () => post(undefined, { socketPath }),
    files: () => readdirSync(path()),
  }
}

describe.runIf(posix).concurrent('a Unix socket', () => {
  test.each([
    ['cluster', cluster],
    ['forkServer', forkServer],
  ])(
    'keeps its mode, is served through a reload and a crash, and leaves no file: %s',
    async (_, transport) => {
      const { pool, pids, errors, ask, files, socketPath } = await serveOnFile(transport)
      await pool.reload()
      expect([await ask()]).toEqual(pids())
      expect(statSync(socketPath).mode & 0o666).toBe(0o666)
      process.kill(pids()[0], 'SIGKILL')
      await until(() => errors.length > 0)
      await pool.ready()
      expect([await ask()]).toEqual(pids())
      await pool.close()
      expect(files()).toEqual([])
    },
  )

  test.each(['round-robin', 'shared'])('outlasts an app that removes its file, %s', async (scheduling) => {
    const before = `const remove = () => require('node:fs').rmSync(process.argv[2], { force: true })
      remove()
      process.on('exit', remove)
      if (process.env.BROKEN) throw new Error('broken')`
    const { pool, pids, ask, files } = await serveOnFile(cluster, { before, scheduling, size: 2 })
    expect(pids()).toContain(await ask())
    await pool.reload()
    expect(pids()).toContain(await ask())
    await rejection(pool.reload({ env: { BROKEN: '1' } }))
    expect(pids()).toContain(await ask())
    await pool.close()
    expect(files()).toEqual([])
  })
})
