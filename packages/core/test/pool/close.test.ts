import { expect } from 'vitest'
import { collect, range, rejection } from '../../../../test/support.js'
import { now, setUp, sleep, test } from '../support.js'

for (const takes of ['many', 'one']) {
  test(`close finishes queued, paused and batched work, and refuses more (${takes})`, async () => {
    const { pool, fake } = setUp({ max: 2 }, { takes })
    pool.pause()
    const work = [pool.run({ id: 1, fails: 1 }, { retries: 1 }), pool.map(range(50))]
    const closed = pool.close()
    for (const late of [pool.run(2), pool.map([2]), collect(pool.stream(2)), pool.resize(3)].map(rejection))
      expect((await late).code).toBe('ERR_POOL_CLOSED')
    await Promise.all([closed, pool.close()])
    expect(fake.workers).toEqual([])
    expect(await Promise.all(work)).toEqual([1, range(50)])
  })

  test(`destroy rejects work wherever it is and kills at once (${takes})`, async () => {
    const { pool, fake } = setUp({ max: 2 }, { takes })
    const work = [
      pool.run({ fails: 1 }, { retries: { count: 1, delay: 5000 } }),
      ...range(3).map(() => pool.run({ ms: 60_000, deaf: true })),
      pool.map(range(50)),
      collect(pool.task('count').stream(5)),
    ].map(rejection)
    await sleep(100)
    await pool.destroy()
    expect(now()).toBeLessThan(110)
    expect(fake.workers).toEqual([])
    for (const error of await Promise.all(work)) expect(error.code).toBe('ERR_POOL_CLOSED')
    expect(pool.faults).toEqual([])
  })
}

test('close during start-up is quiet', async () => {
  const { pool, fake } = setUp({ size: 2 }, { onStart: () => sleep(1000) })
  pool.ready()
  await pool[Symbol.asyncDispose]()
  expect(fake.workers).toEqual([])
  expect(pool.faults).toEqual([])
})

test('a worker that ignores the request to stop is killed after stopTimeout', async () => {
  const { pool } = setUp({ size: 1, stopTimeout: 2000 }, { onStop: () => new Promise(() => {}) })
  await pool.ready()
  await pool.close()
  expect(now()).toBeCloseTo(2000, -2)
})

test('a stream that nobody reads does not keep a closing pool open', async () => {
  const { pool } = setUp()
  const stream = pool.task('count').stream(1e9)
  await stream.next()
  await pool.close()
  expect((await rejection(collect(stream))).code).toBe('ERR_POOL_CLOSED')
})

test('a settle that is being read slowly finishes although the pool closes', async () => {
  const { pool } = setUp({ max: 1 })
  const values = []
  for await (const { value } of pool.settle(range(20))) {
    values.push(value)
    await sleep(100)
    pool.close()
  }
  await pool.close()
  expect(values).toEqual(range(20))
})

test('a settle that nobody reads does not keep a closing pool open', async () => {
  const { pool } = setUp({ max: 1 })
  const outcomes = pool.settle(range(20))
  await outcomes.next()
  await pool.close()
  expect((await rejection(collect(outcomes))).code).toBe('ERR_POOL_CLOSED')
})
