import { bullmq } from '@pool/bullmq'
import { expect, onTestFinished, test, vi } from 'vitest'
import { MB, until } from '../../../test/support.js'
import { describeWithRedis, openQueue, sharedRedis } from './support.js'

const NAMES = ['ready', 'started', 'item', 'result', 'failure', 'error', 'exit']
const { setTimeout: realTimeout } = globalThis

/** Plays core's part for a submitter, and records the arguments of its reports. */
function drive(queue) {
  const transport = bullmq(queue.options)
  const reports = Object.fromEntries(NAMES.map((name) => [name, []]))
  const events = Object.fromEntries(NAMES.map((name) => [name, (...args) => void reports[name].push(args)]))
  const handle = transport.launch({}, events)
  let lastId = 0
  onTestFinished(async () => {
    handle.stop()
    await until(() => reports.exit.length > 0)
  })

  function run(name, input, fields = {}) {
    const payload = transport.prepare(input, name)
    const job = { name, payload, attempt: 1, priority: 0, timeout: Number.POSITIVE_INFINITY, credit: 0 }
    handle.run([{ ...job, id: ++lastId, ...fields }])
    return lastId
  }

  /** Polls with a real timer, since `until` would advance fake ones. */
  async function reported(name, id = undefined) {
    const find = () => reports[name].find((args) => id === undefined || args[0] === id)
    while (find() === undefined) await new Promise((resolve) => realTimeout(resolve, 5))
    return find()
  }

  return { handle, reports, run, reported }
}

describeWithRedis('a submitter', () => {
  const redis = sharedRedis()

  test('gets no item while either credit is used up, and its server counts the same bytes', async () => {
    const queue = openQueue(redis)
    queue.serveHere({ max: 2 })
    const { handle, reports, run, reported } = drive(queue)
    run('blocks', { count: 10, size: 1000 }, { credit: 5, byteCredit: 2500 })
    /** After `count` items, a round trip through the same server gives any further item time to arrive. */
    async function expectItems(count) {
      await until(() => reports.item.length >= count)
      await reported('result', run('echo'))
      expect(reports.item).toHaveLength(count)
    }
    await expectItems(3)
    const [[, , size]] = reports.item
    handle.pull(1, 0, 3 * size - 2500)
    await expectItems(3)
    handle.pull(1, 0, 1)
    await expectItems(4)
    handle.pull(1, 0, MB)
    await expectItems(5)
    handle.pull(1, 100, 0)
    expect((await reported('result', 1))[1]).toBeUndefined()
    expect(reports.item).toHaveLength(10)
  })

  test.each([undefined, Number.POSITIVE_INFINITY])(
    'with a byte credit of %s is limited by count alone',
    async (byteCredit) => {
      const queue = openQueue(redis)
      queue.serveHere()
      const { handle, reports, run, reported } = drive(queue)
      run('blocks', { count: 4, size: MB }, { credit: 2, byteCredit })
      await reported('item')
      handle.pull(1, 2, 1)
      await reported('result')
      expect(reports.item).toHaveLength(4)
    },
  )

  test('reports the size of outcomes, and bytes read that a reconnect does not reset', async () => {
    const queue = openQueue(redis, { lostAfter: 5000 })
    queue.serveHere()
    const { handle, run, reported } = drive(queue)
    const large = 'x'.repeat(MB)
    run('echo', large)
    expect(handle.traffic().hasUnsent).toBe(true)
    expect((await reported('result'))[3] / MB).toBeCloseTo(1)
    await queue.client.client('KILL', 'TYPE', 'normal')
    await reported('result', run('echo'))
    expect(handle.traffic().bytesRead).toBeGreaterThan(MB)
    expect((await reported('failure', run('raise', large)))[3] / MB).toBeCloseTo(1)
    await until(() => !handle.traffic().hasUnsent)
  })

  test('runs, cancels and stops while timers are fake', async () => {
    const queue = openQueue(redis)
    await queue.machine()
    const { handle, run, reported } = drive(queue)
    vi.useFakeTimers({
      toFake: ['setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask', 'performance', 'Date'],
    })
    onTestFinished(() => void vi.useRealTimers())
    expect((await reported('result', run('echo', 'fine')))[1]).toBe('fine')
    const id = run('wait', { label: 'long' })
    await reported('started', id)
    handle.cancel(id, 'reason')
    await reported('failure', id)
    handle.stop()
    await reported('exit')
  })
})
