import { forkServer } from '@pool/fork'
import { describe, expect, test } from 'vitest'
import { rejection, until } from '../../../test/support.js'
import { load, post } from './load.js'
import { dial, fixture, freePort, requestText, script, serve, takePort, watch } from './support.js'

async function serveOn(module, options) {
  const env = { PORT: String(await freePort()) }
  return serve(forkServer(fixture(module), { env, output: 'ignore' }), options)
}

describe.concurrent('forkServer', () => {
  test('gives each slot its own port, which it keeps through a crash and a reload', async () => {
    const ports = [await freePort(), await freePort()]
    const module = script('listen(() => [process.pid, process.env.NAME], process.argv[2])')
    const options = { args: (slot) => [String(ports[slot])], env: (slot) => ({ NAME: `slot ${slot}` }) }
    const { pool, pids, errors } = await serve(forkServer(module, options), { size: 2 })
    const answers = () => Promise.all(ports.map((port) => post(port)))
    process.kill(pids()[1], 'SIGKILL')
    await until(() => errors.length > 0)
    await pool.ready()
    expect(await answers()).toEqual(pids().map((pid, slot) => [pid, `slot ${slot}`]))
    await pool.reload({ env: { NAME: 'new' } })
    expect(await answers()).toEqual(pids().map((pid) => [pid, 'new']))
  })

  test.each(['app.cjs', 'express.js', 'fastify.js'])(
    'loses no request and refuses no connection in a reload of %s',
    async (module) => {
      const { pool, port, pids, exits } = await serveOn(module)
      const traffic = load(port, 'http', [true, true, false, false])
      await until(() => traffic.outcome.answered > 10)
      await pool.reload()
      await until(() => traffic.outcome.pids.has(pids()[0]))
      expect((await traffic.stop()).failures).toEqual([])
      expect(exits).toEqual([{ reason: 'reloaded', exitCode: 0, signal: null }])
    },
  )

  test.each(['throws', 'dies', 'never listens'])(
    'never closes the port for new code that %s',
    async (fault) => {
      const { pool, port, pids } = await serveOn('app.cjs', { startTimeout: 5000 })
      const old = pids()
      const traffic = load(port, 'http', [true, false])
      await until(() => traffic.outcome.answered > 0)
      expect(await rejection(pool.reload({ env: { FAULT: fault } }))).toMatchObject({
        code: 'ERR_POOL_RELOAD_FAILED',
      })
      expect(await traffic.stop()).toMatchObject({ failures: [], pids: new Set(old) })
      expect(pids()).toEqual(old)
    },
  )

  test('keeps the old release if the port of the new one is taken', async () => {
    const { pool, port } = await serveOn('app.cjs')
    const taken = await takePort()
    const error = await rejection(pool.reload({ env: { PORT: String(taken.port), RELEASE: 'second' } }))
    expect(error).toMatchObject({ code: 'ERR_POOL_RELOAD_FAILED', cause: { code: 'EADDRINUSE' } })
    expect(await post(port)).toMatchObject({ release: 'first' })
    await taken.free()
  })

  test('serves the new release while the old worker still has a connection', async () => {
    const { pool, port, messages } = await serveOn('app.cjs')
    const [old] = pool.workers
    const { socket, text } = await dial(port)
    socket.write(requestText('/events'))
    await until(text)
    const reloaded = pool.reload({ env: { RELEASE: 'second' } })
    await until(async () => (await post(port).catch(() => ({}))).release === 'second')
    await until(() => old.state === 'stopping')
    socket.destroy()
    await reloaded
    expect(messages).toEqual([{ port }, { port }])
  })

  test('names a function that gives no arguments', async () => {
    const { pool } = watch(forkServer(fixture('app.cjs'), { args: (slot) => [3001 + slot] }))
    expect((await rejection(pool.ready())).message).toMatch(
      /'args' of forkServer returns must be an array of strings/,
    )
  })
})
