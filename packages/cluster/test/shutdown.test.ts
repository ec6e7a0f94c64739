import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { createServer } from 'node:net'
import { cluster } from '@pool/cluster'
import { forkServer } from '@pool/fork'
import { describe, expect, test } from 'vitest'
import { next, until } from '../../../test/support.js'
import { post } from './load.js'
import { dial, freePort, host, lastingFolderOf, requestText, script, serve } from './support.js'

const pathOf = (name) => JSON.stringify(createRequire(import.meta.url).resolve(name))

describe.concurrent.each([
  ['cluster', cluster],
  ['forkServer', forkServer],
])("with shutdown: 'app', %s", (_, transport) => {
  test('serves until the app closes its port, and lets the app end its own requests', async () => {
    const code = `const polls = []
      const server = require('node:http').createServer((request, response) =>
        request.url === '/poll' ? polls.push(response) && process.send('polled') : response.end('1'))
      server.listen(process.env.PORT, '${host}', () => process.send({ port: server.address().port }))
      process.on('SIGTERM', () => {
        for (const response of polls) response.end('goodbye')
        process.once('message', () => server.close()).send('signalled')
      })`
    const env = { PORT: String(await freePort()) }
    const { pool, port, heard, exits } = await serve(transport(script(code), { shutdown: 'app', env }))
    const [worker] = pool.workers
    const poll = await dial(port)
    poll.socket.write(requestText('/poll'))
    await heard('polled')
    const closed = pool.close()
    await heard('signalled')
    await until(() => poll.text().includes('goodbye'))
    expect(await post(port)).toBe(1)
    process.kill(worker.pid, 'SIGKILL')
    await closed
    expect(exits).toHaveLength(1)
  })
})

describe.concurrent('the handler that runs is', () => {
  const library = lastingFolderOf({ 'node_modules/library.cjs': "process.on('SIGTERM', () => {})" })
  const on = (signal) => `process.on('${signal}', () => { process.send('${signal}'); process.exit() });`
  test.each([
    [
      'SIGINT beside signal-exit',
      `require(${pathOf('signal-exit')}).onExit(() => {}); ${on('SIGINT')}`,
      'SIGINT',
    ],
    [
      'SIGINT beside a SIGTERM library',
      `require(${JSON.stringify(library('node_modules/library.cjs'))}); ${on('SIGINT')}`,
      'SIGINT',
    ],
    ['SIGTERM if the app has both', on('SIGINT') + on('SIGTERM'), 'SIGTERM'],
  ])('%s', async (_, code, signal) => {
    const { pool, messages } = await serve(cluster(script(`listen(); ${code}`)))
    await pool.close()
    expect(messages.slice(1)).toEqual([signal])
  })
})

describe.concurrent('an app with no handler, an interval, a poller and an idle connection', () => {
  const works = {
    'a timer': 'setTimeout(done, 300)',
    'file operations':
      "require('node:fs/promises').readdir('/').then(() => require('node:fs').stat('/', done))",
    'a child process': "require('node:child_process').execFile('sleep', ['0.3'], done)",
    "a database's answer": "database.write('query'); database.once('data', done)",
  }
  test.each(Object.keys(works))('exits once it has finished %s after its last response', async (work) => {
    const database = createServer((socket) => {
      socket
        .on('data', () => setTimeout(() => socket.write('rows'), 300))
        .on('error', () => {})
        .unref()
        .write('hello')
    }).unref()
    await next(database.listen(0, host), 'listening')
    const file = lastingFolderOf({})('done')
    const code = `const database = require('node:net').connect(${database.address().port}, '${host}').resume()
      const done = () => require('node:fs').writeFileSync(${JSON.stringify(file)}, '')
      setInterval(() => {}, 50); (function poll() { setTimeout(poll, 50) })()
      const server = require('node:http').createServer((_, response) => {
        process.once('message', () => { response.end('1'); setTimeout(() => {}, 3_600_000); ${works[work]} })
        process.send('asked')
      })
      database.once('data', () => server.listen(0, '${host}', () => process.send({ port: server.address().port })))`
    const { pool, port, heard, exits } = await serve(cluster(script(code)), { stopTimeout: 600_000 })
    const [worker] = pool.workers
    const answer = post(port)
    await heard('asked')
    const closed = pool.close()
    await until(() =>
      dial(port).then(
        ({ socket }) => void socket.destroy(),
        () => true,
      ),
    )
    worker.send('answer')
    await Promise.all([answer, closed])
    expect([existsSync(file), exits[0].exitCode]).toEqual([true, 0])
  })
})

test("winston's last lines reach its file", async () => {
  const filename = lastingFolderOf({})('app.log')
  const code = `const winston = require(${pathOf('winston')})
    const log = winston.createLogger({ transports: [new winston.transports.File({ filename: ${JSON.stringify(filename)} })] })
    listen(); worker.onStop(() => { for (let line = 0; line < 500; line++) log.info('x'.repeat(400)) })`
  await (await serve(cluster(script(code)))).pool.close()
  expect(readFileSync(filename, 'utf8').split('\n')).toHaveLength(501)
})
