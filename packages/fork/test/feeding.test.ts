import { expect, test } from 'vitest'
import { next, range } from '../../../test/support.js'
import { poolOf } from './support.js'

test.each(['the same', 'another'])(
  'quiet streams that fill the global limit let their consumers run tasks of %s pool',
  async (which) => {
    const watchers = poolOf()
    const work = which === 'another' ? poolOf() : watchers
    const streams = range(2).map(() => watchers.task('countThen').stream({ limit: 1, act: 'wait' }))
    await Promise.all(streams.map((stream) => stream.next()))
    expect(await Promise.all([work.run('a'), work.run('b')])).toEqual(['a', 'b'])
    // The streams are still open, so their end is not what let the tasks run.
    expect(watchers.workers.filter(({ running }) => running > 0)).toHaveLength(2)
  },
)

test('a slow onRequest under max: 1 is reported, and starts no second worker', async () => {
  // The report comes after every wait at which the pool could have started a worker.
  const pool = poolOf({ max: 1, onRequest: (message) => reported.then(() => message) })
  const reported = next(pool, 'error')
  expect(await pool.task('ask').map(range(3).map((message) => ({ message })))).toEqual(range(3))
  expect((await reported)[0]).toMatchObject({ code: 'ERR_POOL_DEADLOCK' })
  expect(pool.stats().spawned).toBe(1)
})

test('an onRequest under max: 1 can run tasks of its own pool, all on one further worker', async () => {
  const pool = poolOf({ max: 1, onRequest: (message) => pool.run(message * 2) })
  expect(await pool.task('ask').map(range(10).map((message) => ({ message })))).toEqual(
    range(10).map((message) => message * 2),
  )
  expect(pool.stats().spawned).toBe(2)
})

test('five pools that are used in turn start one process each', async () => {
  // On a busy machine a round may outlast the default keepAlive.
  const pools = range(5).map(() => poolOf({ keepAlive: 60_000 }))
  for (const round of range(10)) for (const pool of pools) await pool.run(round)
  expect(pools.map((pool) => pool.stats().spawned)).toEqual([1, 1, 1, 1, 1])
})
