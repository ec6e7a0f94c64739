import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { expect, onTestFinished, test } from 'vitest'
import { eventually, range, rejection } from '../../../test/support.js'
import { describeWithRedis, openQueue, sharedRedis } from './support.js'

describeWithRedis('stop', () => {
  const redis = sharedRedis()

  test('a submitting pool takes its waiting tasks out of Redis, and the running one goes on', async () => {
    const queue = openQueue(redis)
    const [pool, controller] = [queue.pool(), new AbortController()]
    queue.serveHere()
    const running = rejection(pool.task('wait').run({ label: 'first' }, { signal: controller.signal }))
    const waiting = [pool.task('mark').run('single'), pool.task('mark').map(range(3))].map(rejection)
    await eventually(async () => expect([queue.labels(), await queue.waiting()]).toEqual([['first'], 4]))
    const stopped = pool.stop()
    expect((await Promise.all(waiting)).map(({ code }) => code)).toEqual([
      'ERR_POOL_CLOSED',
      'ERR_POOL_CLOSED',
    ])
    controller.abort('still running')
    expect(await running).toBe('still running')
    await stopped
    expect([queue.labels(), await queue.waiting()]).toEqual([['first'], 0])
  })

  test('a serving pool leaves the tasks that it took ahead to another machine', async () => {
    const queue = openQueue(redis)
    const mark = queue.pool({ concurrency: 2000 }).task('mark')
    const done = Promise.all(range(1500).map((label) => mark.run(label)))
    await eventually(async () => expect(await queue.waiting()).toBe(1500))
    const { pool } = queue.serveHere()
    await new Promise((resolve) => {
      const onQueued = (event) => event.pool === pool && pool.stats().queued > 3 && resolve()
      subscribe('pool:task:queued', onQueued)
      onTestFinished(() => void unsubscribe('pool:task:queued', onQueued))
    })
    await pool.stop()
    queue.serveHere()
    expect(await done).toEqual(range(1500))
    expect(queue.labels()).toHaveLength(1500)
  })
})
