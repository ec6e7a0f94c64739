import { expect } from 'vitest'
import { setUp, sleep, test } from '../support.js'

for (const [startUp, keepAlive, lives] of [
  [10, undefined, 500],
  [3000, undefined, 30_000],
  [3000, 100, 100],
]) {
  test(`a worker that starts in ${startUp} ms, with keepAlive ${keepAlive}, idles for ${lives} ms`, async () => {
    const { pool } = setUp({ keepAlive }, { onStart: () => sleep(startUp) })
    await pool.run({ id: 0, ms: 0 })
    await sleep(lives - 20)
    expect(pool.workers).toHaveLength(1)
    await sleep(40)
    expect(pool.workers).toHaveLength(0)
  })
}
