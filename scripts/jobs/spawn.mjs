import { createPool } from '@pool/core'
import { spawn } from '@pool/spawn'

async function main() {
  const pool = createPool(spawn((number) => [process.execPath, '-p', `${number} * 2`]))
  const { stdout } = await pool.run(21)
  await pool.close()
  return stdout.trim()
}

main().then(console.log)
