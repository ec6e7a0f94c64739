import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { fileURLToPath } from 'node:url'
import { cluster } from '@pool/cluster'
import { createPool } from '@pool/core'
import { afterAll } from 'vitest'
import { folderOf, until } from '../../../test/support.js'

export const host = '127.0.0.1'

export const fixture = (name) => fileURLToPath(new URL(`./fixtures/${name}`, import.meta.url))

// Tests run side by side, as they mostly wait, so what they leave is cleared at the end of the file.
const leftovers = []
afterAll(async () => {
  for (const clear of leftovers.splice(0).reverse()) await clear()
})

/** A pool, with what it has said so far. */
export function watch(transport, options) {
  const pool = createPool(transport, { size: 1, closeOnSignal: false, ...options })
  leftovers.push(() => pool.destroy())
  const [messages, errors, exits] = [[], [], []]
  pool.on('message', (message) => messages.push(message))
  pool.on('error', (error) => errors.push(error))
  pool.on('worker:exit', (_, exit) => exits.push(exit))
  const heard = (message, count = 1) =>
    until(() => messages.filter((each) => each === message).length >= count)
  return { pool, messages, errors, exits, heard, pids: () => pool.workers.map(({ pid }) => pid) }
}

/** The same once it is ready, with the port that its app has reported. */
export async function serve(transport, options) {
  const watched = watch(transport, options)
  await watched.pool.ready()
  await until(() => watched.messages.some((message) => message.port))
  return { ...watched, port: watched.messages.find((message) => message.port).port }
}

export const app = (env, options) => cluster(fixture('app.cjs'), { env, output: 'ignore', ...options })

export const lastingFolderOf = (files) => folderOf(files, (clear) => leftovers.push(clear))

/** A CommonJS app with `worker` and `listen` in scope. */
export function script(code) {
  const prelude = `const { worker } = require(${JSON.stringify(fileURLToPath(import.meta.resolve('@pool/worker')))})
    const listen = (answer = () => process.pid, port = process.env.PORT ?? 0) => {
      const server = require('node:http').createServer((_, response) => response.end(JSON.stringify(answer())))
      return server.listen(port, '${host}', () => process.send({ port: server.address().port }))
    };`
  return lastingFolderOf({ 'app.cjs': `${prelude}\n${code}` })('app.cjs')
}

/** Holds a port below those that the system hands out by itself. */
export async function takePort() {
  for (;;) {
    const server = createServer().listen(randomInt(10_000, 30_000), host).unref()
    const isFree = await once(server, 'listening').catch(() => false)
    if (isFree) return { port: server.address().port, free: () => once(server.close(), 'close') }
  }
}

export async function freePort() {
  const { port, free } = await takePort()
  await free()
  return port
}

/** A raw connection, with all that it has received. */
export async function dial(port) {
  const socket = connect(port, host)
  leftovers.push(() => socket.destroy())
  const chunks = []
  socket.on('data', (chunk) => chunks.push(chunk))
  const text = () => Buffer.concat(chunks).toString()
  await once(socket, 'connect')
  const closed = new Promise((resolve) => socket.on('error', resolve).on('close', () => resolve(text())))
  return { socket, text, closed }
}

export const requestText = (path, body = '') =>
  `POST ${path} HTTP/1.1\r\nHost: test\r\nContent-Length: ${body.length}\r\n\r\n${body}`
