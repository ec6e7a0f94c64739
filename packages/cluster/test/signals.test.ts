import { cluster } from '@pool/cluster'
import { forkServer } from '@pool/fork'
import { describe, expect, test } from 'vitest'
import { posix, until } from '../../../test/support.js'
import { load, post } from './load.js'
import { app, fixture, lastingFolderOf, script, serve } from './support.js'

describe.concurrent('an unmodified app', () => {
  test.each(['SIGTERM', 'SIGINT'])('has its %s handler run once it is drained', async (signal) => {
    const code = `const server = listen()
      process.on('${signal}', () => server.close((error) => setTimeout(() => process.send(error ?? 'closed'), 50)))`
    const { pool, messages, exits } = await serve(cluster(script(code)))
    await pool.close()
    expect(messages.at(-1)).toBe('closed')
    expect(exits).toMatchObject([{ exitCode: 0 }])
  })

  test.runIf(posix)('drains on a SIGTERM from outside, and is replaced', async () => {
    const { port, pids, exits } = await serve(app(), { size: 2 })
    const traffic = load(port)
    await until(() => traffic.outcome.answered > 10)
    process.kill(pids()[0], 'SIGTERM')
    await until(() => exits.length > 0 && pids().length === 2)
    expect((await traffic.stop()).failures).toEqual([])
    expect(exits).toMatchObject([{ exitCode: 0 }])
  })
})

describe.runIf(posix).concurrent('a signal to every process of the service', () => {
  const exitsOn = (signal) => `process.on('${signal}', () => { process.send('handled'); process.exit() })`

  test.each([
    ['SIGTERM', 'a handler', cluster, exitsOn('SIGTERM')],
    ['SIGINT', 'a handler', forkServer, exitsOn('SIGINT')],
    ['SIGINT', 'no handler', cluster, ''],
  ])('lets requests finish: %s, to an app with %s', async (signal, _, transport, handler) => {
    const module = script(`require(${JSON.stringify(fixture('app.cjs'))}); ${handler}`)
    const { pool, port, pids, heard, messages, exits } = await serve(transport(module))
    const held = post(port, { path: '/hold', body: 'held' })
    await heard('holding')
    process.kill(pids()[0], signal)
    await until(() =>
      post(port).then(
        () => false,
        () => true,
      ),
    )
    pool.broadcast('release')
    const closed = pool.close()
    expect(await held).toMatchObject({ body: 'held' })
    await closed
    expect(messages.filter((message) => message === 'handled')).toHaveLength(handler ? 1 : 0)
    expect(exits).toMatchObject([{ exitCode: 0 }])
  })

  test('runs a preloaded handler once, after onStop', async () => {
    const path = lastingFolderOf({ 'preload.cjs': "process.on('SIGTERM', () => process.send('handled'))" })
    const module = script("listen(); worker.onStop(() => process.send('stopped'))")
    const { pids, messages, exits } = await serve(cluster(module, { execArgv: ['-r', path('preload.cjs')] }))
    process.kill(pids()[0], 'SIGTERM')
    await until(() => exits.length > 0)
    expect(messages.filter((message) => !message.port)).toEqual(['stopped', 'handled'])
  })
})
