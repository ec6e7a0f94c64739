// Nothing tells a server of these situations, so each test fails without one of the server's timers.
import { countLimit, createPool } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'
import { expect, onTestFinished, test } from 'vitest'
import { eventually, range, until } from '../../../test/support.js'
import { describeWithRedis, openQueue, ownRedis, sharedRedis } from './support.js'

/** A task that ends when the test says so. */
function gated() {
  const gate = { starts: 0 }
  const opened = new Promise((resolve) => {
    gate.open = resolve
  })
  gate.task = (input) => {
    gate.starts++
    return opened.then(() => input)
  }
  return gate
}

const serving = (tasks) => fakeTransport({ tasks })

describeWithRedis('a server', () => {
  const redis = sharedRedis()

  test('lets go of a job that it lacks the task for, though it has not seen the rest of the queue', async () => {
    const queue = openQueue(redis)
    const gate = gated()
    await queue.client.zadd(`${queue.prefix}pool:fit`, Date.now() + 600_000, 'newer')
    const pool = queue.pool()
    const added = pool.task('added').run(1)
    const others = Promise.all(range(5).map((input) => pool.run(input)))
    await eventually(async () => expect(await queue.waiting()).toBe(6))
    queue.serveHere({}, serving({ default: gate.task }))
    await until(() => gate.starts === 1)
    queue.serveHere({}, serving({ added: (input) => input, default: (input) => input }))
    expect(await added).toBe(1)
    gate.open()
    expect(await others).toEqual(range(5))
  })

  test('lets go of a job for which a shared limit gives it no worker', async () => {
    const queue = openQueue(redis)
    const gate = gated()
    const limits = [countLimit(1)]
    const neighbour = createPool(serving({ default: gate.task }), { limits, globalLimit: false })
    onTestFinished(() => neighbour.destroy())
    const held = neighbour.run(0)
    await until(() => gate.starts === 1)
    const { pool } = queue.serveHere({ limits }, serving({ default: () => 'blocked' }))
    const result = queue.pool().run(0)
    await until(() => pool.stats().queued === 1)
    queue.serveHere({}, serving({ default: () => 'free' }))
    expect(await result).toBe('free')
    gate.open()
    await held
  })

  test('that is idle closes with its pool', async () => {
    const queue = openQueue(redis, { lostAfter: 600_000 })
    const { pool } = queue.serveHere({}, serving({}))
    const healthy = () => queue.client.zcard(`${queue.prefix}pool:fit`)
    await eventually(async () => expect(await healthy()).toBe(1))
    await pool.close()
    await eventually(async () => expect(await healthy()).toBe(0))
  })

  test('closes though Redis is away and a result is unsent', async () => {
    const own = await ownRedis()
    const queue = openQueue(own, { lostAfter: 1000 })
    const gate = gated()
    const { server } = queue.serveHere({}, serving({ default: gate.task }))
    const result = queue.pool().run(0)
    await until(() => gate.starts === 1)
    await own.crash()
    gate.open()
    await Promise.all([server.close(), expect(result).rejects.toThrow('has not answered')])
    queue.errors.length = 0
  })
})
