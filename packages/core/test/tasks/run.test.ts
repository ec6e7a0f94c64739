import { AsyncLocalStorage } from 'node:async_hooks'
import { getEventListeners } from 'node:events'
import { PoolError } from '@pool/core'
import { describe, expect } from 'vitest'
import { collect, range, rejection } from '../../../../test/support.js'
import { now, setUp, sleep, test } from '../support.js'

describe.each(['many', 'one'])('workers that take %s', (takes) => {
  test('run resolves with the output and rejects with what was thrown', async () => {
    const { pool } = setUp({}, { takes })
    expect(await pool.run(1)).toBe(1)
    await expect(pool.run({ id: 'a', fails: 1 })).rejects.toThrow('a failed')
    await expect(pool.task('nope').run()).rejects.toMatchObject({ code: 'ERR_POOL_UNKNOWN_TASK' })
    expect(pool.faults).toEqual([])
  })

  test('the input is captured at the call, and one that cannot be fails alone', async () => {
    const { pool } = setUp({}, { takes })
    const input = { id: 'before' }
    const [good, bad] = [pool.run(input), rejection(pool.run({ id() {} }))]
    input.id = 'after'
    expect(await good).toBe('before')
    expect((await bad).code).toBe('ERR_POOL_SERIALIZE')
  })

  test('a crash fails its own task, with the facts, and the queue goes on', async () => {
    const { pool } = setUp({ max: 1 }, { takes })
    const [error, next] = await Promise.all([rejection(pool.run({ crash: true })), pool.run(2)])
    expect(error).toBeInstanceOf(PoolError)
    expect(error).toMatchObject({
      code: 'ERR_POOL_WORKER_EXITED',
      exitCode: 7,
      stderr: 'last words',
      attempts: 1,
    })
    expect(next).toBe(2)
    expect(pool.faults).toEqual([])
  })

  test('higher priorities go first, and equal ones in order', async () => {
    const { pool, started } = setUp({ max: 1 }, { takes })
    pool.pause()
    const all = [0, 5, -1, 5, 0, 9].map((priority, id) => pool.run(id, { priority }))
    pool.resume()
    await Promise.all(all)
    expect(started()).toEqual([5, 1, 3, 0, 4, 2])
  })

  test('a timeout counts neither queueing nor start-up', async () => {
    const { pool, starts } = setUp({ max: 1, timeout: 100 }, { takes, onStart: () => sleep(500) })
    expect(await Promise.all([1, 2].map((id) => pool.run({ id, ms: 80 })))).toEqual([1, 2])
    expect((await rejection(pool.run({ ms: 1000 }))).code).toBe('ERR_POOL_TIMEOUT')
    expect(now() - starts[2].at).toBeCloseTo(100, -1)
  })

  test('a task that ignores its timeout has its worker killed, and the next task waits for a new one', async () => {
    const { pool, starts } = setUp({ max: 1 }, { takes })
    await Promise.all([rejection(pool.run({ ms: 60_000, deaf: true }, { timeout: 50 })), pool.run(2)])
    expect(starts[1].worker).toBe(2)
    expect(starts[1].at).toBeLessThan(600)
    expect(pool.faults).toEqual([])
  })

  test('an abort rejects with its reason, and a waiting task never runs', async () => {
    const { pool, started } = setUp({ max: 1 }, { takes })
    const controller = new AbortController()
    const both = [1, 2].map((id) => rejection(pool.run({ id, ms: 1000 }, { signal: controller.signal })))
    await sleep(20)
    controller.abort('enough')
    expect(await Promise.all(both)).toEqual(['enough', 'enough'])
    expect(await rejection(pool.run(3, { signal: controller.signal }))).toBe('enough')
    await pool.close()
    expect(started()).toEqual([1])
  })

  test('a task that is aborted while its worker starts is no fault of the pool', async () => {
    const { pool } = setUp({ max: 1 }, { takes, onStart: () => sleep(2000) })
    const controller = new AbortController()
    const aborted = rejection(pool.run({ ms: 10 }, { signal: controller.signal }))
    await sleep(20)
    controller.abort('enough')
    expect(await aborted).toBe('enough')
    expect(await pool.run(2)).toBe(2)
    expect(pool.faults).toEqual([])
  })

  test('retries back off, doubling the delay', async () => {
    const { pool, starts } = setUp({ retries: { count: 3, delay: 100 } }, { takes })
    expect(await pool.run({ id: 'a', fails: 3 })).toBe('a')
    expect(starts.slice(1).map(({ at }, index) => Math.floor((at - starts[index].at) / 100))).toEqual([
      1, 2, 4,
    ])
    expect((await rejection(pool.run({ crash: true }, { retries: 1 }))).attempts).toBe(2)
  })

  test('a retry after a timeout waits for the first attempt to end', async () => {
    const { pool, starts } = setUp({ max: 2 }, { takes })
    await rejection(pool.run({ ms: 300, deaf: true }, { timeout: 50, retries: { count: 1, delay: 0 } }))
    expect(starts[1].at - starts[0].at).toBeGreaterThanOrEqual(300)
  })
})

test('a worker whose task heeds its signal is kept', async () => {
  const { pool, starts } = setUp({ max: 1 })
  await Promise.all([rejection(pool.run({ ms: 60_000 }, { timeout: 50 })), pool.run(2)])
  expect(starts.map(({ worker }) => worker)).toEqual([1, 1])
})

test('retries.when chooses, and a failure that would repeat is not retried', async () => {
  const { pool, started } = setUp({ retries: 5 })
  await rejection(
    pool.run({ id: 'a', fails: 9 }, { retries: { count: 5, when: (_, attempts) => attempts < 2 } }),
  )
  expect(started()).toEqual(['a', 'a'])
  expect((await rejection(pool.task('nope').run())).attempts).toBe(1)
  const when = () => {
    throw new Error('bad rule')
  }
  await expect(pool.run({ fails: 1 }, { retries: { count: 1, when } })).rejects.toThrow('bad rule')
})

test('an abort ends the wait for a retry', async () => {
  const { pool, started } = setUp()
  const controller = new AbortController()
  const options = { signal: controller.signal, retries: { count: 1, delay: 1000 } }
  const aborted = rejection(pool.run({ id: 'a', fails: 1 }, options))
  await sleep(100)
  expect(pool.stats().limitedBy).toMatch(/retry/)
  controller.abort('enough')
  expect(await aborted).toBe('enough')
  await sleep(2000)
  expect(started()).toEqual(['a'])
})

test('with reportsStart the clock starts at the report', async () => {
  const { pool } = setUp({ timeout: 100 }, { reportsStart: true })
  expect(await pool.run({ id: 1, ms: 50 })).toBe(1)
  expect((await rejection(pool.run({ ms: 500 }))).code).toBe('ERR_POOL_TIMEOUT')
})

test('concurrency runs that many tasks in a worker', async () => {
  const { pool, starts } = setUp({ size: 2, concurrency: 3 })
  await pool.ready()
  const all = range(7).map((id) => pool.run({ id, ms: 100 }))
  await sleep(50)
  expect(starts.map(({ worker }) => worker).sort()).toEqual([1, 1, 1, 2, 2, 2])
  expect(await Promise.all(all)).toEqual(range(7))
})

test('thousands of tasks in two pools put one listener on a shared signal, and take it off', async () => {
  const pools = [setUp().pool, setUp().pool]
  const { signal } = new AbortController()
  const all = range(2000).map((id) => pools[id % 2].run(id, { signal }))
  expect(getEventListeners(signal, 'abort')).toHaveLength(1)
  await Promise.all([
    ...all,
    pools[0].map([1], { signal }),
    collect(pools[0].task('count').stream(2, { signal })),
  ])
  expect(getEventListeners(signal, 'abort')).toHaveLength(0)
})

test("callbacks see their own call's AsyncLocalStorage store", async () => {
  const storage = new AsyncLocalStorage()
  const seen = []
  const note = (what) => seen.push(`${storage.getStore()} ${what}`)
  const flaky = (_, { progress, attempt }) => {
    progress()
    if (attempt === 1) throw new Error('again')
  }
  const { pool } = setUp({ max: 1, retries: { count: 1, when: () => note('when') } }, { tasks: { flaky } })
  function* inputs() {
    for (const input of range(10)) yield input
    note('inputs')
  }
  const call = async () => {
    await pool.task('flaky').run(0, { onProgress: () => note('progress') })
    await pool.map(inputs(), { onSettled: ({ done }) => done === 10 && note('settled') })
  }
  await Promise.all(['a', 'b'].map((store) => storage.run(store, call)))
  const each = ['inputs', 'progress', 'progress', 'settled', 'when']
  expect(seen.sort()).toEqual(['a', 'b'].flatMap((store) => each.map((what) => `${store} ${what}`)))
})

test('a throw from onProgress fails that task', async () => {
  const report = (_, { progress, signal }) => {
    progress(1)
    return sleep(1000, signal)
  }
  const { pool } = setUp({}, { tasks: { report } })
  const onProgress = () => {
    throw new Error('bad listener')
  }
  await expect(pool.task('report').run(0, { onProgress })).rejects.toThrow('bad listener')
})

test('by default a retry waits 50 ms, and the delay doubles up to 30 s', async () => {
  const { pool, starts } = setUp({ size: 1, retries: 12 })
  await pool.run({ id: 'a', fails: 12 })
  const delays = starts.slice(1).map(({ at }, index) => Math.floor((at - starts[index].at) / 50) * 50)
  expect(delays.slice(0, 2)).toEqual([50, 100])
  expect(delays.slice(-3)).toEqual([25_600, 30_000, 30_000])
})

test("a crash's message quotes the last 12 lines of stderr, and its stderr field has them all", async () => {
  const stderr = range(100).join('\n')
  const tasks = { default: (_, { worker }) => worker.crash({ exitCode: 1, stderr }) }
  const error = await rejection(setUp({}, { tasks }).pool.run(1))
  expect(error.message.split('\n').slice(1).map(Number)).toEqual(range(100).slice(-12))
  expect(error.stderr).toBe(stderr)
})
