import { rmSync, writeFileSync } from 'node:fs'
import { cluster } from '@pool/cluster'
import { forkServer } from '@pool/fork'
import { describe, expect, test } from 'vitest'
import { rejection, until } from '../../../test/support.js'
import { load, post } from './load.js'
import { app, fixture, freePort, lastingFolderOf, script, serve, takePort, watch } from './support.js'

describe.concurrent('a worker that crashes', () => {
  test.each(['round-robin', 'shared'])('is replaced while connections wait, %s', async (scheduling) => {
    const { port, pids, errors } = await serve(app({}, { scheduling }))
    const [old] = pids()
    await rejection(post(port, { path: '/throw' }))
    const { pid } = await post(port)
    expect(pid).not.toBe(old)
    expect(pids()).toEqual([pid])
    expect(errors).toMatchObject([
      { name: 'RangeError', code: 'E_APP', stack: expect.stringContaining('app.cjs') },
    ])
  })

  test('again and again is replaced more slowly, with its port closed, until the code is mended', async () => {
    const broken = lastingFolderOf({})('broken')
    const code = `if (require('node:fs').existsSync(${JSON.stringify(broken)})) throw new Error('broken'); listen()`
    const env = { PORT: String(await freePort()) }
    const { pool, port, pids, errors } = await serve(cluster(script(code), { env, output: 'ignore' }))
    const times = []
    pool.on('worker:exit', () => times.push(performance.now()))
    writeFileSync(broken, '')
    process.kill(pids()[0], 'SIGKILL')
    await until(() => times.length === 5)
    expect(times[4] - times[3]).toBeGreaterThan(390)
    expect(errors.at(-1)).toMatchObject({ code: 'ERR_POOL_WORKER_START', cause: { message: 'broken' } })
    await expect(post(port)).rejects.toThrow(/ECONN/)
    rmSync(broken)
    await until(() => post(port).catch(() => false))
  })
})

describe.concurrent('a stuck worker', () => {
  test('is replaced, and the connection that was dealt to it goes to another', async () => {
    const options = { heartbeatTimeout: 2000, scheduling: 'round-robin' }
    const { pool, port, pids, errors, heard } = await serve(app({}, options), { size: 2 })
    const [stuck] = pool.workers
    stuck.send({ block: 40_000 })
    await heard('blocking')
    const traffic = load(port, 'http', [false, false])
    await until(() => errors.length > 0)
    expect(errors).toMatchObject([{ code: 'ERR_POOL_TIMEOUT', pid: stuck.pid }])
    expect((await traffic.stop()).failures).toEqual([])
    await pool.ready()
    expect(pids()).toHaveLength(2)
    expect(pids()).not.toContain(stuck.pid)
  })
})

describe.concurrent('a port that is taken', () => {
  const ignores = "listen().on('error', () => {}); setInterval(() => {}, 1000)"
  test.each([
    ['round-robin', (env) => app(env, { scheduling: 'round-robin' })],
    ['shared', (env) => app(env, { scheduling: 'shared' })],
    ['forkServer', (env) => forkServer(fixture('app.cjs'), { env, output: 'ignore' })],
    ['Express', (env) => cluster(fixture('express.js'), { env })],
    ['an app that ignores the error', (env) => cluster(script(ignores), { env })],
  ])('rejects ready with EADDRINUSE: %s', async (_, transport) => {
    const { port, free } = await takePort()
    const { pool } = watch(transport({ PORT: String(port) }))
    expect(await rejection(pool.ready())).toMatchObject({
      code: 'ERR_POOL_WORKER_START',
      cause: { code: 'EADDRINUSE', port },
    })
    await free()
  })

  test('by another pool is not shared with it', async () => {
    const { port } = await serve(app())
    const { pool } = watch(app({ PORT: String(port) }))
    expect(await rejection(pool.ready())).toMatchObject({ cause: { code: 'EADDRINUSE' } })
  })

  test('lets the app try another', async () => {
    const { port: taken, free } = await takePort()
    const code = `const server = listen(undefined, ${taken}).on('error', () => server.close().listen(0, '127.0.0.1'))`
    const { port, pids } = await serve(cluster(script(code)))
    expect([await post(port)]).toEqual(pids())
    await free()
  })
})

describe.concurrent('two clusters in one process', () => {
  test('keep their own modules, ports, settings and scheduling', async () => {
    const code = (name) =>
      `const server = listen(() => ['${name}', process.argv[2], process.env.OWN, 'fd' in server._handle])`
    const [one, two] = await Promise.all([
      serve(cluster(script(code('one')), { args: ['a'], env: { OWN: 'x' }, scheduling: 'shared' })),
      serve(cluster(script(code('two')), { scheduling: 'round-robin' })),
    ])
    expect(await post(one.port)).toEqual(['one', 'a', 'x', true])
    await one.pool.close()
    await expect(post(one.port)).rejects.toThrow(/ECONNREFUSED/)
    expect(await post(two.port)).toEqual(['two', null, null, false])
  })
})

test('a misspelt or impossible option throws at once', () => {
  expect(() => cluster('app.js', { schedulling: 'shared' })).toThrow(/no option 'schedulling'/)
  expect(() => cluster('app.js', { scheduling: 'random' })).toThrow(/'scheduling'.*'sticky' or 'shared'/)
  expect(() => cluster('app.js', { heartbeatTimeout: 0 })).toThrow(/'heartbeatTimeout'/)
  expect(() => forkServer('app.js', { args: '3001' })).toThrow(/'args'/)
  expect(() => forkServer('app.js', { scheduling: 'shared' })).toThrow(/no option 'scheduling'/)
  expect(() => cluster()).toThrow(/module/)
})
