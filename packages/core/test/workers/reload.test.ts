import { countLimit } from '@pool/core'
import { describe, expect } from 'vitest'
import { range, rejection } from '../../../../test/support.js'
import { setUp, setUpServers, sleep, test } from '../support.js'

const ids = (pool) => pool.workers.map(({ id }) => id)
const releases = (fake) => fake.workers.map(({ changes }) => changes.at(-1))

function onStart(worker) {
  if (worker.changes.at(-1) === 'broken') throw new Error('bad release')
  if (worker.changes.at(-1) === 'short-lived') setTimeout(() => worker.crash(), 300)
  return sleep(50)
}

describe('a task pool', () => {
  for (const takes of ['many', 'one']) {
    test(`whose workers take ${takes} loses nothing, and later tasks run the new code`, async () => {
      const { pool, starts } = setUp({ max: 2 }, { takes, onStart })
      const all = pool.map(range(100).map((id) => ({ id, ms: 20 })))
      await sleep(200)
      await pool.reload('v2')
      const before = starts.length
      expect(await all).toEqual(range(100))
      expect(starts).toHaveLength(100)
      expect(new Set(starts.slice(before + 2).map(({ changes }) => changes.join()))).toEqual(new Set(['v2']))
    })
  }

  test('keeps its workers when the new code fails to start', async () => {
    const { pool } = setUp({ size: 2 }, { onStart })
    await pool.ready()
    const error = await rejection(pool.reload('broken'))
    expect(error).toMatchObject({ code: 'ERR_POOL_RELOAD_FAILED', cause: new Error('bad release') })
    expect(ids(pool)).toEqual([1, 2])
    expect(await pool.run(1)).toBe(1)
    expect(pool.faults).toEqual([])
  })

  test('with no worker alive still finds out that the new code is broken', async () => {
    const { pool } = setUp({}, { onStart })
    expect((await rejection(pool.reload('broken'))).code).toBe('ERR_POOL_RELOAD_FAILED')
    expect(await pool.run(1)).toBe(1)
  })

  test('that closes meanwhile rejects the reload', async () => {
    const { pool } = setUp({ size: 2 }, { onStart })
    await pool.ready()
    const reload = rejection(pool.reload())
    await sleep(10)
    await pool.close()
    expect((await reload).code).toBe('ERR_POOL_CLOSED')
    expect((await rejection(pool.reload())).code).toBe('ERR_POOL_CLOSED')
  })
})

for (const sharesSlot of [true, false]) {
  describe(`servers that ${sharesSlot ? 'share' : 'own'} a slot`, () => {
    test('end at their size and on the newest code when reloads overlap', async () => {
      const { pool, fake } = setUpServers({ size: 3 }, { sharesSlot, onStart })
      await pool.ready()
      const first = pool.reload('v2')
      await sleep(100)
      await Promise.all([first, pool.reload('v3'), pool.reload('v4')])
      expect(releases(fake)).toEqual(['v4', 'v4', 'v4'])
      expect(pool.workers.map(({ slot, state }) => `${slot} ${state}`)).toEqual([
        '0 ready',
        '1 ready',
        '2 ready',
      ])
    })

    for (const release of ['broken', 'short-lived']) {
      test(`stay on the old code when the new is ${release}`, async () => {
        const { pool, fake } = setUpServers({ size: 2 }, { sharesSlot, onStart })
        await pool.ready()
        expect((await rejection(pool.reload(release))).code).toBe('ERR_POOL_RELOAD_FAILED')
        await pool.ready()
        expect(releases(fake)).toEqual([undefined, undefined])
        expect(ids(pool)).toEqual([1, 2])
      })
    }

    test('are recycled by age one at a time', async () => {
      const { pool } = setUpServers({ size: 2, recycle: { age: 5000 } }, { sharesSlot, onStart })
      const serving = []
      pool.on('worker:exit', () => serving.push(pool.stats().idle))
      await sleep(7000)
      expect(ids(pool).sort()).toEqual([3, 4])
      expect(serving).toEqual(sharesSlot ? [2, 2] : [1, 1])
    })
  })
}

test('a slot that cannot be shared is handed over once it is released, not when the old worker has drained', async () => {
  const { pool } = setUpServers({ size: 1 }, { sharesSlot: false, onStop: () => sleep(20_000) })
  await pool.ready()
  const reload = pool.reload()
  await sleep(1100)
  expect(pool.workers.map(({ state }) => state)).toEqual(['stopping', 'ready'])
  await reload
  expect(ids(pool)).toEqual([2])
})

for (const sharesSlot of [true, false]) {
  test(`a long drain does not hold up the other slots (sharesSlot: ${sharesSlot})`, async () => {
    const { pool } = setUpServers({ size: 3 }, { sharesSlot, onStop: () => sleep(20_000) })
    await pool.ready()
    const reload = pool.reload()
    await sleep(3000)
    expect(pool.workers.filter(({ state }) => state === 'ready').map(({ id }) => id)).toEqual([4, 5, 6])
    await reload
    expect(ids(pool)).toEqual([4, 5, 6])
  })
}

test('under a limit, a reload has one worker more at a time', async () => {
  const { pool } = setUpServers(
    { size: 3, limits: [countLimit(3)] },
    { sharesSlot: true, onStop: () => sleep(20_000) },
  )
  await pool.ready()
  const reload = pool.reload()
  await sleep(3000)
  expect(ids(pool).sort()).toEqual([1, 2, 3, 4])
  await reload
})

test('a server that keeps crashing is restarted at once, then with capped back-off', async () => {
  const launches = []
  const crashSoon = (worker) => {
    launches.push(Date.now())
    setTimeout(() => worker.crash(), 10)
  }
  const { pool } = setUpServers({ size: 1 }, { onStart: crashSoon })
  await sleep(30_000)
  const gaps = launches.slice(1).map((at, index) => Math.floor((at - launches[index]) / 100))
  expect(gaps.slice(0, 9)).toEqual([0, 1, 2, 4, 8, 16, 32, 50, 50])
  expect(pool.faults).toHaveLength(launches.length)
})

test('a server that answers no ping is replaced', async () => {
  const { pool, fake } = setUpServers({ size: 2 }, { heartbeatTimeout: 1000 })
  await pool.ready()
  fake.workers[0].freeze()
  await sleep(2000)
  expect(ids(pool)).toEqual([3, 2])
  expect(pool.faults).toMatchObject([{ code: 'ERR_POOL_TIMEOUT' }])
  expect(pool.run).toBeUndefined()
})
