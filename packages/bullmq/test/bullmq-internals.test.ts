// What this package relies on in BullMQ beyond its documented API. No code of ours runs here, so a failure
// means that BullMQ differs, and its message names the source that must follow.

import { createRequire } from 'node:module'
import { createRedisBackend, ErrorCode, PRIORITY_LIMIT, Queue } from 'bullmq'
import { expect, onTestFinished, test, vi } from 'vitest'
import { describeWithRedis, openQueue, sharedRedis } from './support.js'

const { version } = createRequire(import.meta.url)('bullmq/package.json')
const BAND = 2 ** 32

const reliedOnBy = (source) => (actual) =>
  expect(actual, `BullMQ ${version} differs from what src/${source} relies on. Adapt it, or narrow the range`)

describeWithRedis(`the internals of BullMQ ${version}`, () => {
  const redis = sharedRedis()

  async function open() {
    const { options, client, prefix } = openQueue(redis)
    const defined = vi.spyOn(client, 'defineCommand')
    const settings = { connection: client, lockDuration: 20_000, stalledInterval: 1, maxStalledCount: 9 }
    const backend = createRedisBackend(options.queue, { ...settings, prefix: 'bull' })
    const queue = new Queue(options.queue, { connection: client })
    onTestFinished(() => queue.close())
    await backend.waitUntilReady()
    const add = (jobId, priority = 1) => queue.add('task', {}, { jobId, priority })
    async function take(token = 'token') {
      const [job, id] = await backend.moveToActive(token)
      return job && { ...job, id, opts: { attempts: 0, ...job.opts } }
    }
    return { client, prefix, backend, defined, add, take }
  }

  test('a job is a hash under its id, its lock holds the token, and both go when it ends', async () => {
    const check = reliedOnBy('redis/tickets.ts')
    const { client, prefix, backend, add, take } = await open()
    await add('a')
    check(backend.toKey('a')).toBe(`${prefix}a`)
    check(await client.type(`${prefix}a`)).toBe('hash')
    const job = await take('mine')
    check(await client.get(`${prefix}a:lock`)).toBe('mine')
    await backend.moveToCompleted(job, null, true, 'mine', false)
    check(await client.exists(`${prefix}a`, `${prefix}a:lock`)).toBe(0)
  })

  test("a field of ours in a job's hash outlasts a requeue", async () => {
    const check = reliedOnBy('serve/passed-jobs.ts')
    const { client, prefix, backend, add, take } = await open()
    await add('a')
    await take()
    await client.hset(`${prefix}a`, 'pool:declined:x', 1)
    await backend.moveJobFromActiveToWait('a', 'token')
    check(await take()).toMatchObject({ id: 'a' })
    check(await client.hget(`${prefix}a`, 'pool:declined:x')).toBe('1')
  })

  test('a score is the priority times 2^32 plus a counter, and a requeued job leads its priority', async () => {
    const check = reliedOnBy('redis/priority.ts')
    const { client, prefix, backend, add, take } = await open()
    const score = async (id) => Number(await client.zscore(`${prefix}prioritized`, id))
    await add('a')
    await add('b')
    await add('last', PRIORITY_LIMIT)
    check([await score('a'), await score('b')]).toEqual([BAND + 1, BAND + 2])
    check(Math.floor((await score('last')) / BAND)).toBe(PRIORITY_LIMIT)
    await take()
    await backend.moveJobFromActiveToWait('a', 'token')
    check(await score('a')).toBe(BAND)
  })

  test('jobs are taken by any score that we give them, and then by id', async () => {
    const { client, prefix, add, take } = await open()
    for (const id of ['d', 'c', 'b', 'a']) await add(id)
    await client.zadd(`${prefix}prioritized`, 'XX', Number.MAX_VALUE, 'd', -0.5, 'b', -0.5, 'a')
    const jobs = [await take(), await take(), await take(), await take()]
    reliedOnBy('redis/priority.ts')(jobs.map((job) => job?.id)).toEqual(['a', 'b', 'c', 'd'])
  })

  test("a new job puts '0' in the sorted set `marker`", async () => {
    const { client, prefix, add } = await open()
    await add('a')
    reliedOnBy('serve/jobs.ts')(await client.zrange(`${prefix}marker`, 0, -1)).toEqual(['0'])
  })

  test('a stalled job waits in `wait` or `prioritized`', async () => {
    const { client, prefix, backend, add, take } = await open()
    await add('a')
    await take()
    await client.del(`${prefix}a:lock`)
    await vi.waitFor(async () => {
      await backend.moveStalledJobsToWait()
      const waiting = (await client.llen(`${prefix}wait`)) + (await client.zcard(`${prefix}prioritized`))
      reliedOnBy('serve/jobs.ts')(waiting).toBe(1)
    })
  })

  test('a missing job or lock is an error with a code, and a locked job is not removed', async () => {
    const { client, prefix, backend, add, take } = await open()
    await add('a')
    const job = await take()
    const codeOf = (token) => backend.moveToCompleted(job, null, true, token, false).catch(({ code }) => code)
    const check = reliedOnBy('serve/jobs.ts')
    await backend.remove('a', false)
    reliedOnBy('submit/writer.ts')(await client.exists(`${prefix}a`)).toBe(1)
    check(await codeOf('another')).toBe(ErrorCode.JobLockMismatch)
    await client.del(`${prefix}a:lock`)
    check(await codeOf('token')).toBe(ErrorCode.JobLockNotExist)
    await client.del(`${prefix}a`)
    check(await codeOf('token')).toBe(ErrorCode.JobNotExist)
  })

  test.each(['addPrioritizedJob', 'moveToActive', 'moveToFinished'])(
    '%s is a script of the client, has a fixed number of keys, and is called with one array',
    async (script) => {
      const check = reliedOnBy('redis/connection.ts and script-batch.ts')
      const { client, backend, defined, add, take } = await open()
      const [name, definition] = defined.mock.calls.find(([each]) => each.startsWith(`${script}:`)) ?? []
      check(definition).toMatchObject({ numberOfKeys: expect.any(Number), lua: expect.any(String) })
      // A script that starts with flags cannot be the body of a function.
      check(definition.lua).not.toMatch(/^#!/)
      const called = vi.spyOn(client, name)
      await add('a')
      await backend.moveToCompleted(await take(), null, true, 'token', false)
      check(called.mock.calls).toEqual([[expect.any(Array)]])
    },
  )
})
