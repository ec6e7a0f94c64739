// An HTTP server that hands slow work to a pool, and answers 503 rather than let its queue grow.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { createPool } from '@pool/core'
import { fork } from '@pool/fork'

const pool = createPool(fork(new URL('./derive-key.js', import.meta.url)), {
  min: 1,
  max: 2,
  maxQueue: 4,
  timeout: 10_000,
})

const server = createServer(async (request, response) => {
  const reply = (status, text, headers) =>
    response.writeHead(status, { 'content-type': 'text/plain', ...headers }).end(`${text}\n`)

  const [, path, password] = request.url.split('/')
  if (path === 'health') return reply(200, 'ok')
  if (path !== 'key' || !password) return reply(404, 'Try /key/WORD or /health.')
  if (pool.needsDrain) return reply(503, 'Too busy. Try again shortly.', { 'retry-after': '1' })

  // A client that leaves gives up its place in the queue.
  const left = new AbortController()
  response.on('close', () => left.abort())
  try {
    reply(200, await pool.run({ password, salt: 'example' }, { signal: left.signal }))
  } catch (error) {
    if (left.signal.aborted) return
    console.error(error)
    reply(500, 'The key could not be derived.')
  }
})

// With a port, it serves until it is stopped. Without one, it sends itself a rush of requests and ends.
const port = process.argv[2]
if (port !== undefined && !(/^\d+$/.test(port) && port < 65_536)) {
  console.error(`The port must be a number below 65536, not "${port}".`)
  process.exit(1)
}
await Promise.all([pool.ready(), once(server.listen(Number(port ?? 0), '127.0.0.1'), 'listening')])
const origin = `http://127.0.0.1:${server.address().port}`
console.log(`Listening on ${origin}/key/WORD`)

if (port === undefined) {
  async function statusOf(path) {
    const response = await fetch(origin + path)
    await response.text()
    return response.status
  }
  const rush = Promise.all(Array.from({ length: 40 }, (_, index) => statusOf(`/key/word${index}`)))
  console.log(`The health check during the rush: ${await statusOf('/health')}`)
  const statuses = await rush
  const total = (wanted) => statuses.filter((status) => status === wanted).length
  console.log(`Of ${statuses.length} requests at once, ${total(200)} were served and ${total(503)} got 503.`)
  console.log(`A request after the rush: ${await statusOf('/key/later')}`)
  server.close()
  await pool.close()
}
