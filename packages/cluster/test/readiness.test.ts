import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { cluster } from '@pool/cluster'
import { forkServer } from '@pool/fork'
import { describe, expect, test } from 'vitest'
import { next, range, rejection, until } from '../../../test/support.js'
import { post } from './load.js'
import { freePort, host, lastingFolderOf, script, serve, watch } from './support.js'

const kinds = [
  ['round-robin', cluster],
  ['shared', (module, options) => cluster(module, { ...options, scheduling: 'shared' })],
  ['forkServer', forkServer],
]

/** An app that listens at once, and is warm when the file that GATE names exists. It says when it is asked cold. */
const WARMS_UP = `const isWarm = () => require('node:fs').existsSync(process.env.GATE)
  require('node:http').createServer((request, response) => {
    if (!isWarm()) process.send('cold ' + request.url)
    response.writeHead(isWarm() ? 200 : 503).end(String(process.pid))
  }).listen(process.env.PORT, '${host}', () => process.send({ port: Number(process.env.PORT) }))
  const timer = setInterval(() => isWarm() && process.send('ready') && clearInterval(timer), 5)`

describe.concurrent.each(kinds)('%s', (_, transport) => {
  test.each([
    ['healthCheck', { healthCheck: '/health', waitForReady: false }],
    ['waitForReady', { waitForReady: true }],
  ])('gives no connection to a worker that %s holds back', async (_, options) => {
    const env = { PORT: String(await freePort()), GATE: lastingFolderOf({})('gate') }
    const { pool, messages, heard } = watch(transport(script(WARMS_UP), { env, ...options }))
    await until(() => messages.length > 0)
    const early = post(Number(env.PORT)).catch(({ code }) => code)
    if (options.healthCheck) await heard('cold /health', 3)
    else await Promise.race([early, new Promise((resolve) => setTimeout(resolve, 200))])
    expect(pool.workers[0].state).toBe('starting')
    writeFileSync(env.GATE, '')
    await pool.ready()
    expect([pool.workers[0].pid, 'ECONNREFUSED']).toContain(await early)
    expect(messages).not.toContain('cold /')
  })

  test('replaces a worker that closes its server and lives on, and keeps the port', async () => {
    // The pause lets the pool learn of the closed server well before the worker reports itself broken.
    const code = `const server = listen(); setInterval(() => {}, 1000)
      process.on('message', () => { setImmediate(Atomics.wait, new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200); server.close() })`
    const env = { PORT: String(await freePort()) }
    const { pool, port, pids, errors } = await serve(transport(script(code), { env }))
    const [old] = pool.workers
    old.send('close')
    await until(() => old.state !== 'ready')
    expect(await post(port)).not.toBe(old.pid)
    await until(() => errors.length > 0)
    expect([errors[0].message, pids()]).toEqual([
      expect.stringMatching(/closed a server/),
      [expect.any(Number)],
    ])
  })
})

describe.concurrent('a reload fails, and says what it waited for, if the new release', () => {
  const reloadError = async (pool, changes) => (await rejection(pool.reload(changes))).message

  test("never sends the 'ready' that the old one sent", async () => {
    const { pool, heard } = await serve(
      cluster(script("listen(); process.env.QUIET || process.send('ready')")),
      {
        startTimeout: 4000,
      },
    )
    await heard('ready')
    expect(await reloadError(pool, { env: { QUIET: '1' } })).toMatch(/process.send\('ready'\)/)
    await pool.reload({ env: { QUIET: '1' }, waitForReady: false })
  })

  test('never opens one of its ports', async () => {
    const { pool } = await serve(cluster(script('listen(); process.env.ONE || listen()'), { listens: 2 }), {
      startTimeout: 4000,
    })
    expect(await reloadError(pool, { env: { ONE: '1' }, listens: true })).toMatch(/on 2 ports, and it has 1/)
    await pool.reload({ env: { ONE: '1' }, listens: 1 })
  })

  test('is never healthy', async () => {
    const env = { PORT: String(await freePort()), GATE: process.execPath }
    const transport = cluster(script(WARMS_UP), { env, healthCheck: '/up', waitForReady: false })
    const { pool } = await serve(transport, { startTimeout: 4000 })
    expect(await reloadError(pool, { env: { GATE: 'missing' } })).toMatch(/\/up with 2xx; it last got 503/)
  })

  test('disconnects as it starts', async () => {
    const { pool } = await serve(
      cluster(script('listen(); process.env.BAD && setTimeout(process.disconnect, 1)')),
    )
    expect(await reloadError(pool, { env: { BAD: '1' } })).toMatch(/has disconnected/)
  })
})

test.concurrent.each([
  ['https', 'createServer'],
  ['http2', 'createServer'],
  ['http2', 'createSecureServer'],
])('healthCheck reaches a server made by %s.%s', async (module, create) => {
  const selfSigned =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout'.split(' ')
  const keyFile = lastingFolderOf({})('key')
  const cert = String(execFileSync('openssl', [...selfSigned, keyFile], { stdio: 'pipe' }))
  const code = `require('node:${module}').${create}(worker.config, (request, response) => {
    process.send(request.url)
    response.end()
  }).listen(0, '${host}')`
  const config = { cert, key: readFileSync(keyFile, 'utf8') }
  const { pool, messages } = watch(cluster(script(code), { config, healthCheck: '/up' }))
  await pool.ready()
  expect(messages).toEqual(['/up'])
})

test.concurrent.skipIf(process.platform === 'darwin')(
  'sticky scheduling keeps each address with one slot, through a reload',
  async () => {
    const module = script('listen(() => process.env.NODE_APP_INSTANCE + process.argv[2] + process.env.NAME)')
    const options = {
      scheduling: 'sticky',
      args: (slot) => [`a${slot}`],
      env: (slot) => ({ NAME: `e${slot}` }),
    }
    const { pool, port } = await serve(cluster(module, options), { size: 2 })
    const from = async (last) => {
      const [response] = await next(
        request({ host, port, localAddress: `127.0.0.${last + 1}`, agent: false }).end(),
        'response',
      )
      return JSON.parse(await text(response))
    }
    const slots = () => Promise.all(range(16).map(from))
    const first = await slots()
    expect(new Set(first)).toEqual(new Set(['0a0e0', '1a1e1']))
    let isReloading = true
    const reloaded = pool.reload().finally(() => {
      isReloading = false
    })
    for (let round = 0; isReloading && round < 300; round++) expect(await slots()).toEqual(first)
    await reloaded
  },
)
