import nodeCluster from 'node:cluster'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createNetServer } from 'node:net'
import { cluster } from '@pool/cluster'
import { setupPrimary } from '@socket.io/sticky'
import log4js from 'log4js'
import prom from 'prom-client'
import limiter from 'rate-limiter-flexible'
import { io } from 'socket.io-client'
import { afterEach, expect, onTestFinished, test } from 'vitest'
import { eventually, next, range, until } from '../../../test/support.js'
import { post } from './load.js'
import { dial, fixture, host, lastingFolderOf, script, serve, watch } from './support.js'

// These tests share the one `node:cluster` of this process, so they run one at a time.
afterEach(() => void nodeCluster.removeAllListeners())

async function open(module, options, size = 1) {
  const site = await serve(cluster(module, options), { size })
  onTestFinished(() => site.pool.destroy())
  return site
}

test('log4js, prom-client and rate-limiter-flexible talk to the primary, also after a reload', async () => {
  const filename = lastingFolderOf({})('app.log')
  const config = {
    appenders: { file: { type: 'fileSync', filename } },
    categories: { default: { appenders: ['file'], level: 'info' } },
  }
  log4js.configure(config)
  const registry = new prom.AggregatorRegistry()
  new limiter.RateLimiterClusterMaster()
  const { pool, port } = await open(fixture('libraries.cjs'), { config }, 2)
  const answers = [await post(port), await post(port)]
  expect(await registry.clusterMetrics()).toContain('hits 2')
  await pool.reload()
  answers.push(await post(port), await post(port))
  expect(answers).toEqual(['allowed', 'allowed', 'allowed', 'refused'])
  await eventually(() => expect(readFileSync(filename, 'utf8').match(/hit/g)).toHaveLength(4))
})

async function connectTenTimes(port) {
  for (const _ of range(10)) {
    const client = io(`http://${host}:${port}`, { forceNew: true, reconnection: false })
    // If a client left while the next one connects, @socket.io/sticky could route by a count that is about to change.
    onTestFinished(() => void client.close())
    await Promise.race([
      client.emitWithAck('hi'),
      next(client, 'connect_error').then(([error]) => Promise.reject(error)),
    ])
  }
}

test('socket.io works with sticky scheduling', async () => {
  await connectTenTimes((await open(fixture('socket-io.cjs'), { scheduling: 'sticky' }, 2)).port)
})

test('socket.io works with @socket.io/sticky', async () => {
  const front = createServer()
  onTestFinished(() => void front.close())
  setupPrimary(front)
  await once(front.listen(0, host), 'listening')
  const { pool } = watch(cluster(fixture('socket-io.cjs'), { args: ['sticky'], listens: false }), { size: 2 })
  onTestFinished(() => pool.destroy())
  await pool.ready()
  await connectTenTimes(front.address().port)
  await eventually(() =>
    expect(Object.values(nodeCluster.workers).map((each) => each.clientsCount)).toEqual([5, 5]),
  )
})

test("a worker's life has the events of node:cluster, and `disconnect` replaces it", async () => {
  const events = []
  for (const name of ['fork', 'online', 'listening', 'disconnect', 'exit'])
    nodeCluster.on(name, (worker) => worker.id === 1 && events.push(name))
  const { pool, port, heard, pids } = await open(
    script("listen(); require('node:cluster').worker.on('disconnect', () => worker.send('closing'))"),
  )
  const worker = nodeCluster.workers[1]
  expect([worker.process.pid, worker.isConnected(), worker.isDead()]).toEqual([pids()[0], true, false])
  const exited = once(worker.disconnect(), 'exit')
  expect(await post(port)).not.toBe(worker.process.pid)
  expect(await exited).toEqual([0, null])
  await heard('closing')
  await until(() => events.length === 5)
  expect([...events.slice(0, 3), ...events.slice(3).sort()]).toEqual([
    'fork',
    'online',
    'listening',
    'disconnect',
    'exit',
  ])
  expect(worker.exitedAfterDisconnect).toBe(true)
  await pool.ready()
  const [second] = Object.values(nodeCluster.workers)
  second.kill('SIGKILL')
  expect([await once(second, 'exit'), second.exitedAfterDisconnect]).toEqual([[null, 'SIGKILL'], false])
})

test('`cluster.disconnect` calls back when the workers have gone', async () => {
  const { pids } = await open(script('listen()'))
  const [worker] = Object.values(nodeCluster.workers)
  await new Promise((resolve) => nodeCluster.disconnect(resolve))
  expect([worker.isDead(), pids().length > 0]).toEqual([true, true])
})

test('the workers of two pools have different ids', async () => {
  const module = script("listen(() => require('node:cluster').worker.id)")
  const sites = [await open(module), await open(module)]
  const ids = await Promise.all(sites.map(({ port }) => post(port)))
  expect(ids.map((id) => nodeCluster.workers[id].process.pid)).toEqual(sites.flatMap(({ pids }) => pids()))
})

test('a socket crosses both ways, in order with other messages, which may hold functions', async () => {
  await open(
    script(
      "listen(); process.on('message', (message, socket) => process.send({ ...message, no() {} }, socket))",
    ),
  )
  const [worker] = Object.values(nodeCluster.workers)
  const echoes = []
  nodeCluster.on('message', (_, message, socket) => {
    echoes.push(message)
    socket?.end('back')
  })
  const door = createNetServer((socket) => {
    worker.send({ turn: 1 }, socket)
    worker.send({ turn: 2 })
  })
  onTestFinished(() => void door.close())
  await once(door.listen(0, host), 'listening')
  expect(await (await dial(door.address().port)).closed).toBe('back')
  await until(() => echoes.length === 2)
  expect(echoes).toEqual([{ turn: 1 }, { turn: 2 }])
})
