import { once } from 'node:events'
import { cluster } from '@pool/cluster'
import { createPool } from '@pool/core'

async function main() {
  const pool = createPool(cluster('server.cjs'), { size: 1 })
  const [[port]] = await Promise.all([once(pool, 'message'), pool.ready()])
  const answer = await (await fetch(`http://127.0.0.1:${port}/21`)).text()
  await pool.close()
  return answer
}

main().then(console.log)
