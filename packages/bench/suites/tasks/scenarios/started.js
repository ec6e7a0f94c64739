import { openPool } from '../pools/index.js'
import { range } from './timing.js'

/** Hands `measure` a pool whose workers have all started, and closes it afterwards. */
export async function withPool(who, measure, workers = 2) {
  const pool = await openPool(who, workers)
  const pid = pool.task('pid')
  const seen = new Set()
  // Threads share one pid, and a pool need not spread tasks this short, so the wait has an end.
  const end = performance.now() + (who.contender === 'piscina' ? 100 : 250 * workers)
  while (seen.size < workers && performance.now() < end) {
    for (const each of await Promise.all(range(workers * 32).map(() => pid(0)))) seen.add(each)
  }
  try {
    return await measure(pool)
  } finally {
    await pool.close()
  }
}
