import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { symlinkSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { cluster } from '@pool/cluster'
import { forkServer } from '@pool/fork'
import { describe, expect, test } from 'vitest'
import { posix, rejection, until } from '../../../test/support.js'
import { post } from './load.js'
import {
  dial,
  fixture,
  freePort,
  host,
  lastingFolderOf,
  requestText,
  script,
  serve,
  watch,
} from './support.js'

const transports = [
  ['cluster', cluster],
  ['forkServer', forkServer],
]

/** A project that has tsx installed. */
function projectOf(files) {
  const path = lastingFolderOf({ ...files, 'node_modules/.keep': '' })
  const tsx = fileURLToPath(new URL('../../../node_modules/tsx', import.meta.url))
  symlinkSync(tsx, path('node_modules/tsx'), 'junction')
  return path
}

describe.concurrent.each(transports)('an app under %s', (name, make) => {
  test('is the main module, with its own arguments and folder, and starts plain children', async () => {
    const cwd = lastingFolderOf({})()
    const module = script(`
      const { execFileSync } = require('node:child_process')
      const child = execFileSync(process.execPath, [...process.execArgv, '-p', 'typeof process.send'])
      listen(() => [require.main === module, process.argv.slice(1), process.cwd(), String(child).trim(),
        require('node:cluster').isPrimary])`)
    const { port } = await serve(make(module, { args: ['a b', '--c'], cwd }))
    expect(await post(port)).toEqual([true, [module, 'a b', '--c'], cwd, 'undefined', name === 'forkServer'])
  })

  test('exchanges messages and requests, from before it has loaded', async () => {
    const path = lastingFolderOf({
      'app.mjs': `
        import { createServer } from 'node:http'
        import { worker } from ${JSON.stringify(import.meta.resolve('@pool/worker'))}
        const greeting = await worker.request('greeting')
        process.on('message', (message) => process.send([greeting, message]))
        worker.onRequest((message) => (message === 'hang' ? new Promise(() => {}) : [worker.slot, message]))
        createServer((_, response) => response.end('1')).listen(0, '127.0.0.1')`,
    })
    const { pool, messages } = watch(make(path('app.mjs')), { onRequest: (message) => `${message}!` })
    pool.broadcast(new Map([[1n, new Date(0)]]))
    await pool.ready()
    const [worker] = pool.workers
    worker.send('second')
    expect(await worker.request(Buffer.from('x'))).toEqual([0, Buffer.from('x')])
    expect(await rejection(worker.request('hang', { timeout: 20 }))).toMatchObject({
      code: 'ERR_POOL_TIMEOUT',
    })
    await pool.close()
    expect(messages).toEqual([
      ['greeting!', new Map([[1n, new Date(0)]])],
      ['greeting!', 'second'],
    ])
  })

  test('may be a service that never listens', async () => {
    const code = "worker.onStart(() => process.send('started')); worker.onRequest(() => process.pid)"
    const { pool, messages, pids } = watch(make(script(code)))
    await pool.ready()
    const [old] = pids()
    await pool.reload()
    expect(await pool.workers[0].request()).not.toBe(old)
    expect(messages).toEqual(['started', 'started'])
  })

  test('is told so if it starts a pool of itself in every worker', async () => {
    const from = (id) => `require(${JSON.stringify(fileURLToPath(import.meta.resolve(id)))})`
    const code = `const { ${name} } = { ...${from('@pool/cluster')}, ...${from('@pool/fork')} }
      if (!process.env.NESTED) ${from('@pool/core')}.createPool(${name}(__filename, { env: { NESTED: '1' } })).ready().then()`
    const { pool } = watch(make(script(code), { output: 'ignore' }))
    expect((await rejection(pool.ready())).message).toMatch(/cluster\.isPrimary/)
  })
})

describe.concurrent('readiness', () => {
  test.each([
    ['round-robin', (module, env) => cluster(module, { env, scheduling: 'round-robin' })],
    ['shared', (module, env) => cluster(module, { env, scheduling: 'shared' })],
    ['forkServer', (module, env) => forkServer(module, { env })],
  ])('waits for onStart, before which no request comes in: %s', async (_, transport) => {
    const port = await freePort()
    const code = `let hasStarted = false
      worker.onStart(async () => { hasStarted = await worker.request() })
      listen(() => hasStarted)`
    let early: unknown
    async function onRequest() {
      early = post(port).catch((error) => error.code)
      await new Promise((resolve) => setTimeout(resolve, 100))
      return true
    }
    await serve(transport(script(code), { PORT: String(port) }), { onRequest })
    expect([true, 'ECONNREFUSED']).toContain(await early)
    expect(await post(port)).toBe(true)
  })

  test('allows an onStart hook to do the listening', async () => {
    const code = "worker.onStart(() => require('node:events').once(listen(), 'listening'))"
    const { port, pids } = await serve(cluster(script(code), { scheduling: 'shared' }))
    expect([await post(port)]).toEqual(pids())
  })

  test.each([
    ['has loaded node:http', "require('node:http')", {}],
    ['is said to listen', '', { listens: true }],
    [
      'has only probed for a port',
      "const probe = listen().removeAllListeners('listening').on('listening', () => probe.close())",
      {},
    ],
  ])('waits for a slow app that %s', async (_, code, options) => {
    const { pool, messages } = watch(cluster(script(`${code}; setTimeout(listen, 1500)`), options))
    await pool.ready()
    expect(messages).toHaveLength(1)
  })

  test('does not wait for a service that is said not to listen', async () => {
    const { pool } = watch(
      cluster(script("require('node:http'); setInterval(() => {}, 1000)"), { listens: false }),
    )
    await pool.ready()
    expect(pool.workers).toMatchObject([{ state: 'ready' }])
  })

  test('fails for an app that ends, or is missing', async () => {
    const [ends, missing] = [script(''), fixture('missing.js')].map((module) =>
      rejection(watch(cluster(module, { output: 'ignore' })).pool.ready()),
    )
    expect((await ends).message).toMatch(/exited with code 0 before it was ready/)
    expect((await missing).cause).toMatchObject({ code: 'MODULE_NOT_FOUND' })
  })
})

describe.concurrent('an unmodified app', () => {
  test('keeps its uncaughtException handler', async () => {
    const code = `process.on('uncaughtException', ({ message }) => message === 'fatal' ? process.exit(3) : process.send(message))
      process.on('message', (message) => { throw new Error(message) })
      listen()`
    const { pool, port, pids, heard, errors } = await serve(cluster(script(code)))
    pool.broadcast('harmless')
    await heard('harmless')
    expect([await post(port)]).toEqual(pids())
    pool.broadcast('fatal')
    await until(() => errors.length > 0)
    expect(errors).toMatchObject([{ message: 'fatal' }])
  })

  test('is not said to have died of an error that it handled long before', async () => {
    const path = lastingFolderOf({
      'clock.cjs': `const { hrtime } = process
        process.hrtime = Object.assign(() => [hrtime()[0] + (globalThis.skipped ?? 0), hrtime()[1]], hrtime)`,
    })
    const code = `process.on('uncaughtException', () => { globalThis.skipped = 60; process.exit(3) })
      process.on('message', (message) => { throw new Error(message) })
      listen()`
    const { pool, errors } = await serve(
      cluster(script(code), { execArgv: ['--require', path('clock.cjs')] }),
    )
    pool.broadcast('long ago')
    await until(() => errors.length > 0)
    expect(errors).toMatchObject([{ code: 'ERR_POOL_WORKER_EXITED', exitCode: 3 }])
  })

  test('keeps its maxConnections, while further connections wait', async () => {
    const { port, pids } = await serve(
      cluster(script('listen().maxConnections = 1'), { scheduling: 'round-robin' }),
    )
    const first = await dial(port)
    const second = post(port)
    first.socket.write(requestText('/'))
    await until(first.text)
    first.socket.end()
    expect([await second]).toEqual(pids())
  })

  test.runIf(posix)('may serve UDP', async () => {
    const code = `const socket = require('node:dgram').createSocket('udp4')
      socket.on('message', (text, { port, address }) => socket.send('got ' + text, port, address))
      socket.bind(0, '127.0.0.1', () => process.send({ port: socket.address().port }))`
    const { port } = await serve(cluster(script(code), { listens: false }), { size: 2 })
    const client = createSocket('udp4')
    client.send('it', port, host)
    expect(String((await once(client, 'message'))[0])).toBe('got it')
    client.close()
  })

  test.each([
    ['an ES module', { 'package.json': '{ "type": "module" }' }, 'true', []],
    ['CommonJS', {}, 'require.main === module', []],
    ['CommonJS under --import', {}, 'require.main === module', ['--import', 'tsx']],
  ])('may be TypeScript, as %s', async (_, files, isMain, execArgv) => {
    const load = 'package.json' in files ? "await import('node:http')" : "require('node:http')"
    const path = projectOf({
      ...files,
      'app.ts': `const answer: string = JSON.stringify([${isMain}, process.cwd()])
        const server = (${load}).createServer((_, response) => response.end(answer))
        server.listen(0, '127.0.0.1', () => process.send(server.address()))`,
    })
    const { port } = await serve(cluster(path('app.ts'), { execArgv, cwd: path() }))
    expect(await post(port)).toEqual([true, path()])
  })
})
