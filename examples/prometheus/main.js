// Serves a pool's metrics to Prometheus with prom-client: prints one scrape, or with a port keeps working and serving.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { createPool } from '@pool/core'
import { fork } from '@pool/fork'
import { metricsOf } from './metrics.js'

const [port] = process.argv.slice(2)
if (port !== undefined && !(/^\d+$/.test(port) && port < 65_536)) {
  console.error(`The argument must be a port number, not "${port}".`)
  process.exit(1)
}

const pool = createPool(fork(new URL('./tasks.js', import.meta.url)), { size: 2, recycle: { tasks: 4 } })
const registry = metricsOf(pool)

const server = createServer(async (request, response) => {
  if (request.url !== '/metrics') return response.writeHead(404).end()
  response.writeHead(200, { 'content-type': registry.contentType }).end(await registry.metrics())
}).listen(Number(port ?? 0), '127.0.0.1')
await once(server, 'listening')
const url = `http://127.0.0.1:${server.address().port}/metrics`
console.log(`Metrics are at ${url}`)

// Ten tasks, of which the one with the empty password fails.
const work = () => Promise.allSettled(Array.from({ length: 10 }, (_, length) => pool.run('x'.repeat(length))))

await work()
while (port !== undefined) await sleep(1000).then(work)

await pool.ready()
console.log(await (await fetch(url)).text())
server.close()
await pool.close()
