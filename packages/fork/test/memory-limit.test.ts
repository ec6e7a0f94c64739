import { createPool, memoryLimit } from '@pool/core'
import { fork } from '@pool/fork'
import { expect, onTestFinished, test } from 'vitest'

test.runIf(process.platform === 'linux')('two pools keep to one memory budget', async () => {
  const options = { max: 8, globalLimit: false, limits: [memoryLimit({ budget: '500MB' })] }
  const pools = [0, 1].map(() => createPool(fork(new URL('./fixtures/swell.js', import.meta.url)), options))
  const atOnce = []
  for (const pool of pools) {
    onTestFinished(() => pool.destroy())
    pool.on('worker:ready', () => atOnce.push(pools.flatMap(({ workers }) => workers).length))
  }
  await Promise.all(pools.map((pool) => pool.map(Array(6).fill(140))))
  expect([atOnce[0], Math.max(...atOnce)]).toEqual([1, 2])
})
