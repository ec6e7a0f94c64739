import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { bullmq, serve } from '@pool/bullmq'
import { createPool } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'
import { expect, onTestFinished, test, vi } from 'vitest'
import { freePort } from '../../../examples/support/redis-server.js'
import { collect, MB, range, rejection, until } from '../../../test/support.js'
import { describeWithRedis, openQueue, ownRedis, sharedRedis } from './support.js'

const tasks = {
  default: (input) => input,
  bytes: (size) => Buffer.alloc(size, 1),
  length: (bytes) => bytes.length,
  async *count(total) {
    yield* range(total)
  },
}

function serveTasks(options, served = tasks, poolOptions = {}) {
  const pool = createPool(fakeTransport({ tasks: served }), { globalLimit: false, max: 2, ...poolOptions })
  const server = serve(pool, options)
  onTestFinished(() => pool.destroy().then(server.close))
  return server.ready()
}

/** A link to Redis that carries this many bytes a second on each connection, or none while it is `frozen`. */
async function slowLink({ port }, rate) {
  const link = { url: '', carried: 0, connections: 0, frozen: false }
  async function carry(from, to) {
    for await (const chunk of from) {
      if (link.frozen) await until(() => !link.frozen)
      to.write(chunk)
      link.carried += chunk.length
      if (chunk.length > 4096) await sleep((chunk.length / rate) * 1000)
    }
  }
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1')
    link.connections++
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      carry(
        from,
        to.on('error', () => {}),
      )
        .catch(() => {})
        .finally(() => to.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return Object.assign(link, { url: `redis://127.0.0.1:${server.address().port}` })
}

describeWithRedis('a slow link', () => {
  const redis = sharedRedis()

  test.each([
    ['submitter', 'length'],
    ['submitter', 'bytes'],
    ['server', 'length'],
    ['server', 'bytes'],
  ])(
    "to the %s carries a value of task '%s' once, though that takes longer than lostAfter",
    async (side, task) => {
      const size = 12 * MB
      const link = await slowLink(redis, 4 * MB)
      const queue = openQueue(redis, { lostAfter: 2000 })
      const via = (who) => (who === side ? { connection: link.url } : {})
      await serveTasks({ ...queue.options, ...via('server') })
      const pool = queue.pool({}, via('submitter'))
      await pool.run(0)
      const { connections } = link
      const output = await pool.task(task).run(task === 'bytes' ? size : Buffer.alloc(size))
      expect([output.length ?? output, link.connections]).toEqual([size, connections])
      expect(link.carried).toBeLessThan(1.1 * size)
    },
  )

  test('that has stopped keeps large results from piling up in Redis, and holds up no other submitter', async () => {
    const link = await slowLink(redis, Number.POSITIVE_INFINITY)
    const queue = openQueue(redis)
    let made = 0
    const slow = queue.pool({}, { connection: link.url })
    const outcomes = collect(slow.task('bytes').settle(Array(150).fill(MB)))
    await until(async () => (await queue.waiting()) >= 150)
    link.frozen = true
    await serveTasks(queue.options, { ...tasks, bytes: (size) => ++made && tasks.bytes(size) })
    await until(() => made >= 32)
    expect(await queue.pool().map(range(20), { priority: -1 })).toEqual(range(20))
    expect(made).toBeLessThan(100)
    link.frozen = false
    expect((await outcomes).filter(({ ok }) => ok)).toHaveLength(150)
    expect(made).toBe(150)
  })
})

describeWithRedis('machines of different releases', () => {
  const redis = sharedRedis()

  test('leave a task to the one that has it, and keep running their own', async () => {
    const queue = openQueue(redis)
    let open = () => {}
    const gate = new Promise((resolve) => {
      open = resolve
    })
    await serveTasks(queue.options)
    await serveTasks(queue.options, { added: (input) => gate.then(() => input) }, { max: 1 })
    const pool = queue.pool()
    const added = pool.task('added').map(range(20))
    expect(await pool.map(range(20))).toEqual(range(20))
    open()
    expect(await added).toEqual(range(20))
  })

  test('tell the caller when none has the task', async () => {
    const queue = openQueue(redis)
    await Promise.all([serveTasks(queue.options), serveTasks(queue.options)])
    const outcomes = await collect(queue.pool().task('misspelt').settle(range(10)))
    expect(outcomes.map(({ error }) => error.code)).toEqual(Array(10).fill('ERR_POOL_UNKNOWN_TASK'))
  })

  test('leave a job of a later format in the queue while another machine may read it', async () => {
    const queue = openQueue(redis)
    const { client, prefix } = queue
    await client.zadd(`${prefix}pool:fit`, Date.now() + 60_000, 'newer')
    const failure = rejection(queue.pool().run(1))
    const [id] = await until(async () => {
      const ids = await client.zrange(`${prefix}prioritized`, 0, -1)
      return ids.length > 0 && ids
    })
    await client.hset(
      prefix + id,
      'data',
      JSON.stringify({ ...JSON.parse(await client.hget(prefix + id, 'data')), v: 2 }),
    )
    await queue.serveHere({}, fakeTransport({ tasks })).server.ready()
    await until(async () => Number(await client.hget(prefix + id, 'ats')) >= 3)
    expect(queue.errors).toEqual([])
    await client.zrem(`${prefix}pool:fit`, 'newer')
    expect((await failure).message).toMatch(/format version 2/)
    expect(queue.errors.splice(0)).toHaveLength(1)
  })
})

describeWithRedis('Redis as people have it', () => {
  async function expectToWork(options) {
    await serveTasks(options)
    const pool = createPool(bullmq(options))
    onTestFinished(() => pool.destroy())
    expect(await pool.task('length').run(Buffer.alloc(MB))).toBe(MB)
    expect(await collect(pool.task('count').stream(200))).toEqual(range(200))
  }

  test('works with options in the URL that we must override', async () => {
    const { url } = await ownRedis()
    await expectToWork({ queue: 'q', connection: `${url}?protocol=3&commandTimeout=1&enableOfflineQueue=` })
  })

  test.each([
    ['an ACL without @dangerous', ['--user', 'default', 'on', 'nopass', '~*', '+@all', '-@dangerous']],
    ['INFO renamed', ['--rename-command', 'INFO', 'SECRET']],
  ])('works quietly with %s', async (_, settings) => {
    const warn = vi.spyOn(console, 'warn')
    onTestFinished(() => warn.mockRestore())
    await expectToWork({ queue: 'q', connection: (await ownRedis(settings)).url })
    expect(warn).not.toHaveBeenCalled()
  })

  test.each([
    ['a node of a cluster', ['--cluster-enabled', 'yes', '--cluster-port', 'PORT'], /Redis Cluster/],
    ['an ACL without scripts', ['--user', 'default', 'on', 'nopass', '~*', '+@all', '-@scripting'], /NOPERM/],
  ])('says at the first call that %s cannot be used', async (_, settings, message) => {
    const port = String(await freePort())
    const { url } = await ownRedis(settings.map((each) => (each === 'PORT' ? port : each)))
    const pool = createPool(bullmq({ queue: 'q', connection: url }))
    onTestFinished(() => pool.destroy())
    const refusal = { code: 'ERR_POOL_WORKER_START', message: expect.stringMatching(message) }
    expect(await rejection(pool.run(1))).toMatchObject(refusal)
    expect(await rejection(serveTasks({ queue: 'q', connection: url }))).toMatchObject(refusal)
  })
})
