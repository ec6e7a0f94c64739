import { createPool, memoryLimit } from '@pool/core'
import { fork } from '@pool/fork'
import { expect, onTestFinished, test } from 'vitest'
import { startGauge } from '../../../test/memory-gauge.js'

test.runIf(process.platform === 'linux').each([1, 2])(
  'a memory budget over %i pools holds when large tasks follow small ones',
  async (count) => {
    const gauge = await startGauge()
    const options = { max: 8, globalLimit: false, limits: [memoryLimit({ budget: '500MB' })] }
    const sizes = [...Array(40).fill(8), ...Array(6).fill(160)]
    await Promise.all(
      Array.from({ length: count }, () => {
        const pool = createPool(fork(new URL('./fixtures/grow.js', import.meta.url)), options)
        onTestFinished(() => pool.destroy())
        return pool.map(sizes.map((megabytes) => ({ address: gauge.address, megabytes })))
      }),
    )
    expect(gauge.pids.size).toBeGreaterThan(1)
    expect(gauge.peak).toBeLessThan(500 * 1.05)
  },
)
