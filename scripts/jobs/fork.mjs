import { createPool } from '@pool/core'
import { fork } from '@pool/fork'

async function main() {
  const pool = createPool(fork('tasks.cjs'))
  const [answer] = await pool.map([21])
  await pool.close()
  return answer
}

main().then(console.log)
