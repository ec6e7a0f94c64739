import { expect, onTestFinished, vi } from 'vitest'
import { posix } from '../../../../test/support.js'
import { setUp, sleep, test } from '../support.js'

if (posix) {
  test('suspended time does not count for a timeout', async () => {
    // With a listener of the app's, the pool does not stop this process.
    const listener = () => {}
    process.on('SIGTSTP', listener)
    onTestFinished(() => void process.off('SIGTSTP', listener))
    const { pool } = setUp({ timeout: 1000 })
    const done = pool.run({ id: 'done', ms: 5500 })
    await sleep(100)
    process.emit('SIGTSTP')
    vi.advanceTimersByTime(5000)
    expect(pool.stats()).toMatchObject({ paused: 1, running: 1 })
    expect(await done).toBe('done')
  })
}

test('a closed pool no longer listens for Ctrl-Z', async () => {
  const before = process.listenerCount('SIGTSTP')
  const { pool } = setUp()
  await pool.run(1)
  expect(process.listenerCount('SIGTSTP')).toBe(before + Number(posix))
  await pool.close()
  expect(process.listenerCount('SIGTSTP')).toBe(before)
})
