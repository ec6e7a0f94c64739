// A package loads once for each test file, so this test needs a file that has not imported @pool.
import { expect, onTestFinished, test, vi } from 'vitest'
import { usePool } from '../../../test/fixtures/fake-timers.js'
import { usedPool } from '../../../test/real-pools.js'

test("a pool works under vitest's fake timers, installed before the import", async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const { createPool } = await import('@pool/core')
  const { fork } = await import('@pool/fork')
  const pool = createPool(fork(new URL('./fixtures/sized.js', import.meta.url)))
  expect(await usePool(pool, 3000)).toEqual(usedPool(3000))
})
