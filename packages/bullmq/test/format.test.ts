// fixtures/version-1 holds what the first release stored. Never regenerate it: later releases must read it.

import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { PoolError } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'
import { decode, encode } from '@pool/worker/wire'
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

/** Queues task 1 as the first release does. */
async function queueOldJob(queue, name, input, data = {}) {
  await queue.client.hset(`${queue.prefix}pool:old:tickets`, '1', input)
  await plainQueue(queue).add(name, { ...storedJob, ...data }, { priority: 1 })
}

const sendPinned = ({ client, prefix }, to, name) =>
  client.xadd(`${prefix}pool:${to}:inbox`, '*', 'v', '1', 'from', 'old', 'messages', pinned(name))

/** Waits until `count` messages of a kind have reached the old submitter, which reads each entry by itself. */
async function oldInbox({ client, prefix }, kind, count = 1) {
  let found = []
  await eventually(async () => {
    const entries = await client.xrangeBuffer(`${prefix}pool:old:inbox`, '-', '+')
    found = entries
      .flatMap(([, [, , , from, , bytes]]) =>
        decode(bytes).map((message) => ({ from: String(from), message })),
      )
      .filter(({ message }) => message[0] === kind)
    expect(found.length).toBe(count)
  })
  return found
}

const Kind = { Started: 1, Item: 3, Result: 4 }
const large = Buffer.alloc(5 * 2 ** 20, 'pool')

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

  test("a submitter reads the first release's error of a user's class", async () => {
    const queue = openQueue(redis)
    const failure = rejection(queue.pool().run(1))
    const [{ data }] = await waitingJobs(queue, 1)
    await sendPinned(queue, data.from, 'own-error')
    expect(await failure).toBeInstanceOf(RangeError)
    expect(await failure).toMatchObject({ message: 'over', left: 3, cause: { message: 'why' } })
  })

  test('a submitter stores a 5 MB input whole, and reads a result of that size', async () => {
    const queue = openQueue(redis)
    const result = queue.pool().run(large)
    const [{ data }] = await waitingJobs(queue, 1)
    const input = await queue.client.hgetBuffer(`${queue.prefix}pool:${data.from}:tickets`, '1')
    expect(input.equals(pinned('large-input'))).toBe(true)
    await sendPinned(queue, data.from, 'large-result')
    expect(large.equals(await result)).toBe(true)
  })

  test('a server reads a 5 MB input, and stores a result of that size in one entry', async () => {
    const queue = openQueue(redis)
    await queueOldJob(queue, 'echo', pinned('large-input'))
    queue.serveHere()
    const [{ message }] = await oldInbox(queue, Kind.Result)
    expect(message[3].equals(decode(pinned('large-result'))[0][3])).toBe(true)
  })

  test("a server streams on the first release's credit, which counts no bytes", async () => {
    const queue = openQueue(redis)
    await queueOldJob(queue, 'count', encode(4), { credit: 2 })
    queue.serveHere()
    const [{ from }] = await oldInbox(queue, Kind.Item, 2)
    await sendPinned(queue, from, 'pull')
    const items = await oldInbox(queue, Kind.Item, 4)
    expect(items.map(({ message }) => decode(message[3]))).toEqual([0, 1, 2, 3])
    await oldInbox(queue, Kind.Result)
  })

  test("a server obeys the first release's cancel", async () => {
    const queue = openQueue(redis)
    await queueOldJob(queue, 'wait', encode({ label: 'old' }))
    queue.serveHere()
    const [{ from }] = await oldInbox(queue, Kind.Started)
    await eventually(() => expect(queue.labels()).toEqual(['old']))
    await sendPinned(queue, from, 'cancel')
    await eventually(() => expect(queue.labels('abort')).toEqual(['enough']))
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
