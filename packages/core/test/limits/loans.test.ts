import { countLimit } from '@pool/core'
import { describe, expect } from 'vitest'
import { range } from '../../../../test/support.js'
import { now, setUp, sleep, test } from '../support.js'

/** A limit on running tasks, as a memory budget is. */
function oneTaskAtATime() {
  let running = 0
  return {
    checkTask: () => (running > 0 ? 'one at a time' : undefined),
    taskStarted: () => running++,
    taskEnded: () => running--,
  }
}

async function pipe(source, sink, options?) {
  const outputs = []
  for await (const item of source.task('count').stream(100, options))
    outputs.push(await sink.run(item, options))
  expect(outputs).toEqual(range(100))
}

for (const takes of ['many', 'one']) {
  describe(`a waiting worker lends its permit (${takes})`, () => {
    test("under the pool's own max, and the loan ends", async () => {
      const { pool, fake } = setUp({ max: 1 }, { takes })
      await pipe(pool, pool)
      expect(now()).toBeLessThan(2000)
      await sleep(2000)
      expect(fake.workers).toEqual([])
    })

    for (const [name, limit] of Object.entries({ workers: () => countLimit(1), tasks: oneTaskAtATime })) {
      test(`to another pool under a limit on ${name}`, async () => {
        const limits = [limit()]
        await pipe(setUp({ limits }, { takes }).pool, setUp({ limits }, { takes }).pool)
        expect(now()).toBeLessThan(3000)
      })
    }

    test('through requests that nest', async () => {
      const onRequest = (depth) => (depth === 0 ? pool.run('bottom') : pool.task('ask').run(depth - 1))
      const { pool } = setUp({ max: 1, onRequest }, { takes })
      expect(await Promise.all([3, 1].map((depth) => pool.task('ask').run(depth)))).toEqual([
        'bottom',
        'bottom',
      ])
    })

    test('to a task that was queued before the stream began', async () => {
      const { pool } = setUp({ max: 1 }, { takes })
      pool.pause()
      const older = pool.run('older', { priority: -1 })
      const stream = pool.task('count').stream(100)
      const first = stream.next()
      pool.resume()
      await first
      expect(await older).toBe('older')
    })
  })
}

test('a consumer that is only slow gets no extra worker', async () => {
  const { pool } = setUp({ max: 1 })
  for await (const item of pool.task('count').stream(100)) {
    if (item === 0) pool.run(1)
    await sleep(50)
  }
  await pool.idle()
  expect(pool.stats().spawned).toBe(1)
})

for (const max of [1, 2]) {
  describe(`a key whose worker waits on the parent, with max ${max}`, () => {
    test('moves when the consumer of its stream waits for it, and says so', async () => {
      const { pool } = setUp({ max })
      await pipe(pool, pool, { key: 'a' })
      expect(now()).toBeLessThan(5000)
      expect(pool.faults.map(({ message }) => message)).toEqual([expect.stringMatching(/Keys were moved/)])
    })

    test('moves when the answer to its request waits for it', async () => {
      const { pool } = setUp({ max, onRequest: (id) => pool.run(id, { key: 'a' }) })
      expect(await pool.task('ask').run(5, { key: 'a' })).toBe(5)
    })

    test('stays while the parent is only slow', async () => {
      const { pool, starts } = setUp({ max, onRequest: () => sleep(2000) })
      const asking = pool.task('ask').run(0, { key: 'a' })
      await sleep(100)
      await Promise.all([asking, pool.run(1, { key: 'a' })])
      expect(starts).toMatchObject([{ worker: 1 }])
      expect(pool.faults).toEqual([])
    })
  })
}
