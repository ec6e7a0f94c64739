// Three supervised copies of an advice service, on ports 3001, 3002 and 3003.
import { createPool } from '@pool/core'
import { forkServer } from '@pool/fork'

const ports = (process.env.PORTS ?? '3001,3002,3003').split(',')
const service = forkServer(new URL('./service.js', import.meta.url), { args: (slot) => [ports[slot]] })
const pool = createPool(service, { size: ports.length })

pool.on('worker:ready', ({ pid, slot }) =>
  console.log(`Process ${pid} listens on http://127.0.0.1:${ports[slot]}`),
)
pool.on('error', (error) => console.error(error.message))

try {
  await pool.ready()
  console.log('Kill one of them and it comes back on its port. Stop with Ctrl-C.')
} catch (error) {
  console.error(`${error.message}\nSet PORTS to use other ports, as in PORTS=4001,4002.`)
  process.exitCode = 1
  await pool.close()
}
