import { bullmq, serve } from '@pool/bullmq'
import { createPool } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'

async function main() {
  const options = {
    queue: 'doubling',
    connection: { host: '127.0.0.1', port: Number(process.env.REDIS_PORT) },
  }
  // The fake transport comes with core, so no other adapter is needed.
  const local = createPool(fakeTransport({ tasks: { default: (number) => number * 2 } }))
  const server = await serve(local, options)
  const pool = createPool(bullmq(options))
  const answer = await pool.run(21)
  await pool.close()
  await server.close()
  await local.close()
  return answer
}

main().then(console.log)
