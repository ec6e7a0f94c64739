import { expect } from 'vitest'
import { rejection } from '../../../../test/support.js'
import { now, setUp, setUpServers, sleep, test } from '../support.js'

/** The gaps between the times, rounded down to 100 ms. */
const gapsOf = (times) => times.slice(1).map((at, index) => Math.floor((at - times[index]) / 100) * 100)

test('a task pool whose workers fail to start tries again at least once a second', async () => {
  const launches = []
  function onStart() {
    launches.push(now())
    throw new Error('syntax')
  }
  const { pool } = setUp({ max: 1 }, { onStart })
  while (launches.length < 9) await rejection(pool.run(1)).then(() => sleep(20))
  expect(gapsOf(launches).slice(-3)).toEqual([1000, 1000, 1000])
})

test('a server that crashes after ten good seconds is restarted at once, whatever came before', async () => {
  const launches = []
  function onStart(worker) {
    launches.push(now())
    setTimeout(() => worker.crash(), worker.id === 5 ? 11_000 : 10)
  }
  setUpServers({ size: 1 }, { onStart })
  await sleep(15_000)
  expect(gapsOf(launches).slice(0, 6)).toEqual([0, 100, 200, 400, 11_000, 100])
})

test('a server whose replacements fail to start stays, and another is tried at least every 30 s', async () => {
  const launches = []
  function onStart({ id }) {
    if (id === 1) return
    launches.push(now())
    throw new Error('syntax')
  }
  const { pool } = setUpServers({ size: 1, recycle: { age: 1000 } }, { onStart })
  await sleep(120_000)
  expect(gapsOf(launches).slice(-3)).toEqual([25_600, 30_000, 30_000])
  expect(pool.workers).toMatchObject([{ id: 1, state: 'ready' }])
})

test('a server is not recycled for a replacement that crashes just after it is ready', async () => {
  const onStart = (worker) => worker.id > 1 && setTimeout(() => worker.crash(), 100)
  const { pool } = setUpServers({ size: 1, recycle: { age: 1000 } }, { onStart })
  await sleep(2000)
  expect(pool.faults).not.toEqual([])
  expect(pool.workers[0]).toMatchObject({ id: 1, state: 'ready' })
})
