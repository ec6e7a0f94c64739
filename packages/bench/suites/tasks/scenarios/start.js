import { openPool } from '../pools/index.js'
import { check } from './timing.js'

/** One worker, so that a pool that starts all of its workers at once pays for no more than the rest. */
export async function firstResult(who) {
  const began = performance.now()
  const pool = await openPool(who, 1)
  check(await pool.task('double')(21), 42)
  const value = performance.now() - began
  await pool.close()
  return { value }
}
