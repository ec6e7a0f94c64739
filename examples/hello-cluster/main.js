// A hello server on every core, whose workers report each request to the primary, and which reloads on SIGHUP.
import { createServer } from 'node:http'
import { cluster } from '@pool/cluster'
import { createPool } from '@pool/core'

const port = Number(process.env.PORT ?? 3000)

if (cluster.isPrimary) await runPrimary()
else runWorker()

async function runPrimary() {
  const pool = createPool(cluster(import.meta.url))
  let requests = 0
  pool.on('message', ({ method, url }, worker) => {
    console.log(`Worker ${worker.pid} served ${method} ${url}`)
    worker.send({ requests: ++requests })
  })
  pool.on('error', (error) => console.error(error.message))

  process.on('SIGHUP', () => {
    pool.reload().then(
      () => console.log('Reloaded.'),
      (error) => console.error(error.message),
    )
  })

  try {
    await pool.ready()
  } catch (error) {
    console.error(`${error.message}\nSet PORT to use another port.`)
    process.exitCode = 1
    return
  }
  console.log(`${pool.workers.length} workers listen on http://127.0.0.1:${port}`)
  console.log(`Reload them with: kill -HUP ${process.pid}. Stop with Ctrl-C.`)
}

function runWorker() {
  process.on('message', ({ requests }) =>
    console.log(`Worker ${process.pid} heard that it was request ${requests}`),
  )
  createServer(({ method, url }, response) => {
    process.send({ method, url })
    response.end(`Hello from ${process.pid}\n`)
  }).listen(port, '127.0.0.1')
}
