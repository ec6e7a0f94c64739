import { once } from 'node:events'
import { cluster } from '@pool/cluster'
import { forkServer } from '@pool/fork'
import { describe, expect, test } from 'vitest'
import { WebSocket } from 'ws'
import { until } from '../../../test/support.js'
import { post } from './load.js'
import { app, dial, fixture, host, requestText, script, serve } from './support.js'

const CLEAN = [{ reason: 'closed', exitCode: 0, signal: null }]

const bodiesOf = (text) => [...text.matchAll(/"body":"(\w*)"/g)].map(([, body]) => body)
const headersOf = (text) => text.match(/^connection: .*/gim)

/** Resolves once the port is closed, by when a worker that owns it has begun to drain. */
async function beginClosing({ pool, port }) {
  const closed = pool.close()
  await until(() =>
    post(port).then(
      () => false,
      () => true,
    ),
  )
  return { closed }
}

describe.concurrent('closing', () => {
  test.each([
    ['round-robin', () => app({}, { scheduling: 'round-robin' })],
    ['shared', () => app({}, { scheduling: 'shared' })],
    ['forkServer', () => forkServer(fixture('app.cjs'))],
  ])('answers connections that no worker has read yet, %s', async (_, transport) => {
    const { pool, port, heard, exits } = await serve(transport())
    pool.broadcast({ block: 500 })
    await heard('blocking')
    const clients = await Promise.all(Array.from({ length: 50 }, () => dial(port)))
    for (const [index, { socket }] of clients.entries()) socket.write(requestText('/', `n${index}`))
    await pool.close()
    const texts = await Promise.all(clients.map(({ closed }) => closed))
    expect(texts.flatMap(bodiesOf)).toEqual(clients.map((_, index) => `n${index}`))
    expect(exits).toEqual(CLEAN)
  })

  test('answers pipelined requests, and closes with the last', async () => {
    const site = await serve(forkServer(fixture('app.cjs')))
    const { socket, closed } = await dial(site.port)
    socket.write(requestText('/hold', 'a') + requestText('/', 'b'))
    await site.heard('holding')
    await beginClosing(site)
    socket.write(requestText('/', 'c') + requestText('/hold', 'd') + requestText('/', 'e'))
    await site.heard('holding', 2)
    site.pool.broadcast('release')
    const text = await closed
    expect(bodiesOf(text)).toEqual(['a', 'b', 'c', 'd', 'e'])
    expect(headersOf(text)).toEqual([...Array(4).fill('Connection: keep-alive'), 'Connection: close'])
  })

  test('waits for slow handlers, slow senders and slow readers, while it drops idle connections', async () => {
    const site = await serve(app())
    const [idle, silent, handler, head, body, reader] = await Promise.all(
      Array.from({ length: 6 }, () => dial(site.port)),
    )
    const request = requestText('/', 'slow')
    idle.socket.write(request)
    head.socket.write(request.slice(0, 10))
    body.socket.write(request.slice(0, -2))
    reader.socket.pause().write(requestText('/large'))
    handler.socket.write(requestText('/hold', 'slow'))
    await site.heard('holding')
    const closed = site.pool.close()
    expect(await silent.closed).toBe('')
    expect(bodiesOf(await idle.closed)).toEqual(['slow'])

    head.socket.write(request.slice(10))
    body.socket.write(request.slice(-2))
    site.pool.broadcast('release')
    for (const client of [handler, head, body]) {
      expect(bodiesOf(await client.closed)).toEqual(['slow'])
      expect(headersOf(client.text())).toEqual(['Connection: close'])
    }
    reader.socket.resume()
    expect((await reader.closed).split('\r\n\r\n')[1].length).toBe(32 * 1024 * 1024)
    await closed
    expect(site.exits).toEqual(CLEAN)
  })

  test('ends a connection that the app asks to keep alive, and runs nothing after its last response', async () => {
    const site = await serve(forkServer(fixture('app.cjs')))
    const { socket, text } = await dial(site.port)
    const request = requestText('/keep-alive')
    socket.allowHalfOpen = true
    socket.write(request.slice(0, 10))
    const { closed } = await beginClosing(site)
    socket.write(request.slice(10))
    await once(socket, 'end')
    socket.end(requestText('/hold'))
    await closed
    expect(headersOf(text())).toEqual(['Connection: close'])
    expect(site.messages).not.toContain('holding')
  })

  test('cuts a request that never ends, and still runs onStop', async () => {
    const code = `worker.onStop(() => process.send('stopped'))
      listen().removeAllListeners('request').on('request', () => process.send('asked'))`
    const { pool, port, heard, messages } = await serve(cluster(script(code)), { stopTimeout: 4000 })
    const { socket, closed } = await dial(port)
    socket.write(requestText('/'))
    await heard('asked')
    await pool.close()
    expect(await closed).toBe('')
    expect(messages).toContain('stopped')
  })

  test('cuts an event stream at stopTimeout', async () => {
    const { pool, port } = await serve(app(), { stopTimeout: 1000 })
    const { socket, text, closed } = await dial(port)
    socket.write(requestText('/events'))
    await until(() => text().includes('hello'))
    const began = performance.now()
    await pool.close()
    await closed
    expect(performance.now() - began).toBeGreaterThan(950)
  })
})

describe.concurrent('a WebSocket', () => {
  async function open(port) {
    const socket = new WebSocket(`ws://${host}:${port}`)
    await once(socket, 'open')
    const echo = () => {
      socket.send('hi')
      return once(socket, 'message').then(([text]) => String(text))
    }
    return { echo, closed: once(socket, 'close') }
  }

  test('works through a reload, and is cut at stopTimeout', async () => {
    const { pool, port, pids, heard } = await serve(cluster(fixture('websocket.js')), { stopTimeout: 3000 })
    const [old] = pids()
    const before = await open(port)
    const reloaded = pool.reload()
    await heard('stopping')
    expect(await before.echo()).toBe(`hi from ${old}`)
    const after = await open(port)
    expect((await before.closed)[0]).toBe(1006)
    await reloaded
    expect(await after.echo()).toBe(`hi from ${pids()[0]}`)
  })

  test('can be closed in order by onStop', async () => {
    const { pool, port, exits } = await serve(cluster(fixture('websocket.js'), { env: { GOODBYE: '1' } }))
    const { closed } = await open(port)
    await pool.close()
    expect((await closed)[0]).toBe(1001)
    expect(exits).toEqual(CLEAN)
  })
})
