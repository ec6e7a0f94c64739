import { expect, test, vi } from 'vitest'
import { systemClock } from '../../src/support/timers.js'

test('a delay that is too long for a timer of Node does not end at once', async () => {
  const callback = vi.fn()
  const timer = systemClock.after(2 ** 31, callback)
  // Node turns such a delay into 1 ms, and timers of equal delay fire in order.
  await new Promise((resolve) => systemClock.after(1, resolve).ref())
  timer.close()
  expect(callback).not.toHaveBeenCalled()
})
