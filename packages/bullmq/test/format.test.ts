// fixtures/version-1 holds what the first release stored. Never regenerate it: later releases must read it.

import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { PoolError } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'
import { Queue } from 'bullmq'
import { expect, onTestFinished, test } from 'vitest'
import { eventually, rejection } from '../../../test/support.js'
import { everyValue } from './fixtures/every-value.js'
import { describeWithRedis, fixture, openQueue, sharedRedis } from './support.js'

const pinned = (name) => gunzipSync(readFileSync(fixture(`version-1/${name}.gz`)))

const storedJob = {
  v: 1,
  from: 'old',
  task: 1,
  keep: 200_000,
  attempt: 1,
  priority: 0,
  timeout: null,
  credit: 0,
}

function assertIsEveryValue(value) {
  assert.deepStrictEqual(value, everyValue())
  assert.equal(value.references[1].self.shared, value.references[0])
}

function plainQueue({ options, client }) {
  const queue = new Queue(options.queue, { connection: client })
  onTestFinished(() => queue.close())
  return queue
}

async function waitingJobs(queue, count) {
  await eventually(async () => expect(await queue.waiting()).toBe(count))
  return plainQueue(queue).getPrioritized()
}

describeWithRedis('the stored format', () => {
  const redis = sharedRedis()

  test('a submitter writes version 1', async () => {
    const queue = openQueue(redis)
    queue
      .pool()
      .task('echo')
      .run(everyValue())
      .catch(() => {})
    const [{ name, data }] = await waitingJobs(queue, 1)
    expect({ name, data }).toEqual({ name: 'echo', data: { ...storedJob, from: expect.any(String) } })
    const input = await queue.client.hgetBuffer(`${queue.prefix}pool:${data.from}:tickets`, '1')
    expect(input.equals(pinned('input'))).toBe(true)
  })

  test('a server reads a job of version 1, with every kind of value', async () => {
    const queue = openQueue(redis)
    const inputs = []
    await queue.client.hset(`${queue.prefix}pool:old:tickets`, '1', pinned('input'))
    await plainQueue(queue).add('default', storedJob, { priority: 1 })
    queue.serveHere(
      {},
      { ...fakeTransport({ tasks: { default: () => {} } }), prepare: (input) => void inputs.push(input) },
    )
    await eventually(async () =>
      expect(await queue.client.xlen(`${queue.prefix}pool:old:inbox`)).toBeGreaterThan(0),
    )
    assertIsEveryValue(inputs[0])
  })

  test('a submitter reads the messages of version 1, and each only once', async () => {
    const queue = openQueue(redis)
    const pool = queue.pool()
    const progress = []
    const outcomes = Promise.all([
      pool.run(1, { onProgress: (value) => progress.push(value) }),
      rejection(pool.run(2)),
      rejection(pool.run(3)),
      pool.stream(4).next(),
    ])
    const [{ data }] = await waitingJobs(queue, 4)
    const inbox = `${queue.prefix}pool:${data.from}:inbox`
    for (const name of ['reports', 'reports', 'outcomes', 'outcomes'])
      await queue.client.xadd(inbox, '*', 'v', '1', 'from', 'old', 'messages', pinned(name))
    const [result, thrown, poolError, item] = await outcomes
    assertIsEveryValue(result)
    expect(progress).toEqual(['half'])
    expect(thrown).toEqual(new RangeError('thrown'))
    expect(poolError).toBeInstanceOf(PoolError)
    expect(poolError).toMatchObject({ code: 'ERR_POOL_TIMEOUT', pid: 7 })
    expect(item.value).toBe('item')
  })

  test('a job of an unknown version rejects, saying what to upgrade, and does not run', async () => {
    const queue = openQueue(redis)
    const mark = queue.pool().task('mark')
    const failure = rejection(mark.run('future'))
    const [job] = await waitingJobs(queue, 1)
    await job.updateData({ ...job.data, v: 2 })
    queue.serveHere()
    const message = expect.stringMatching(/version 2.*Upgrade @pool\/bullmq/)
    expect(await failure).toMatchObject({ code: 'ERR_POOL_SERIALIZE', message })
    await mark.run('present')
    expect(queue.labels()).toEqual(['present'])
    expect(queue.errors.splice(0)).toEqual([message])
  })

  test("another program's job is kept as failed, with the reason", async () => {
    const queue = openQueue(redis)
    const plain = plainQueue(queue)
    await plain.addBulk([
      { name: 'mark', data: { to: 'someone' } },
      { name: 'mark', data: null },
    ])
    queue.serveHere()
    const failedReason = expect.stringContaining('not submitted through @pool/bullmq')
    await eventually(async () =>
      expect(await plain.getFailed()).toMatchObject([{ failedReason }, { failedReason }]),
    )
    expect(queue.errors.splice(0)).toEqual([failedReason, failedReason])
    expect(queue.labels()).toEqual([])
  })
})
