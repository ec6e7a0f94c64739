import { writeFileSync } from 'node:fs'
import { fork } from '@pool/fork'
import { describe, expect, onTestFinished, test } from 'vitest'
import { folderOf, MB, until } from '../../../test/support.js'
import { fixture } from './support.js'

const EVENTS = ['ready', 'message', 'reply', 'output', 'item', 'result', 'earlyResult', 'failure', 'exit']
const DEFAULTS = { id: 1, attempt: 1, priority: 0, timeout: Infinity, credit: 0, startBy: Infinity }

/** A real worker without a pool. `seen` has the arguments of each event, and `on` may have a listener for it. */
async function launch(options) {
  const transport = fork(fixture('traffic.js'), options)
  const seen = Object.fromEntries(EVENTS.map((name) => [name, []]))
  const on = {}
  const record =
    (name) =>
    (...args) => {
      seen[name].push(args)
      on[name]?.(...args)
    }
  const context = { id: 1, slot: 0, concurrency: 1, stopTimeout: 5000, slotTaken: false }
  const handle = transport.launch(context, Object.fromEntries(EVENTS.map((name) => [name, record(name)])))
  const heard = (name, count = 1) => until(() => seen[name].length >= count)
  onTestFinished(async () => {
    handle.kill()
    await heard('exit')
  })
  await heard('ready')
  return {
    handle,
    seen,
    on,
    heard,
    run: (name, input, fields) =>
      handle.run([{ ...DEFAULTS, haltOnFailure: false, name, payload: transport.prepare(input), ...fields }]),
    /** How many items the task has made, once the worker has read everything that was sent to it. */
    async made() {
      for (const id of [1, 2]) {
        const count = seen.reply.length + 1
        handle.request(id)
        await heard('reply', count)
      }
      return seen.reply.at(-1)[1].value
    },
  }
}

const bytesOf = (items) => items.reduce((sum, [, , size]) => sum + size, 0)

describe('a stream', () => {
  test('is declared to count bytes', () => {
    expect(fork(fixture('traffic.js')).countsBytes).toBe(true)
  })

  test('stops while either credit is used up', async () => {
    const { run, handle, heard, made, seen } = await launch()
    run('items', { size: 100_000 }, { credit: 5, byteCredit: 250_000 })
    await heard('item', 3)
    handle.pull(1, 1, 0)
    expect(await made()).toBe(3)
    handle.pull(1, 0, 2 ** 40)
    await heard('item', 6)
    expect([await made(), seen.item.length]).toEqual([6, 6])
  })

  test('that starts without bytes makes nothing until it gets some', async () => {
    const { run, handle, heard, made } = await launch()
    run('items', { size: 10 }, { credit: 5, byteCredit: 0 })
    expect(await made()).toBe(0)
    handle.pull(1, 0, 1)
    await heard('item')
    expect(await made()).toBe(1)
  })

  test('without a byteCredit is bounded by its items alone', async () => {
    const { run, heard, made } = await launch()
    run('items', { size: MB }, { credit: 4 })
    await heard('item', 4)
    expect(await made()).toBe(4)
  })

  test('stops within one item of its bytes when tiny items turn large', async () => {
    const { run, made, seen } = await launch()
    run('items', { tiny: 5000, size: 20_000 }, { credit: 1e6, byteCredit: MB })
    await until(() => bytesOf(seen.item) >= MB)
    expect(await made()).toBe(seen.item.length)
    expect(bytesOf(seen.item)).toBeLessThan(MB + 21_000)
  })

  test('is charged exactly the sizes that are reported', async () => {
    const { run, handle, heard, made, seen } = await launch()
    run('items', { tiny: 1e9 }, { credit: 30_000, byteCredit: 10 * MB })
    await heard('item', 30_000)
    // If the two counts agree, the first pull leaves no byte of credit and the second leaves one.
    handle.pull(1, 100, bytesOf(seen.item) - 10 * MB)
    expect(await made()).toBe(30_000)
    handle.pull(1, 0, 1)
    await heard('item', 30_001)
    expect(await made()).toBe(30_001)
  })

  test('that waits for bytes can be cancelled', async () => {
    const { run, handle, heard, made } = await launch()
    run('items', { size: 10 }, { credit: 5, byteCredit: 1 })
    await heard('item')
    handle.cancel(1, 'enough')
    await heard('result')
    expect(await made()).toBe(1)
  })
})

test('a failure is reported with its size', async () => {
  const { run, heard, seen } = await launch()
  run('raise', MB)
  run('missing', undefined, { id: 2 })
  await heard('failure', 2)
  expect(seen.failure[0][3]).toBeGreaterThan(MB)
  expect(seen.failure[1][3]).toBeGreaterThan(0)
})

describe('traffic', () => {
  test('counts the chunk that is being delivered', async () => {
    const { run, handle, heard, on } = await launch({ output: 'events' })
    const counts = [handle.traffic().bytesRead]
    on.result = on.output = () => counts.push(handle.traffic().bytesRead)
    run('echo', 1)
    await heard('result')
    for (const descriptor of [1, 2]) {
      handle.send({ descriptor, text: 'hello' })
      await heard('output', descriptor)
    }
    expect(counts.map((count) => count - counts[0])).toEqual([0, 17, 22, 27])
  })

  test('tells when input waits in the parent', async () => {
    const { run, handle, heard } = await launch()
    const path = folderOf()
    run('blockUntil', path('go'))
    expect(handle.traffic().hasUnsent).toBe(false)
    await heard('message')
    run('echo', Buffer.alloc(16 * MB), { id: 2 })
    expect(handle.traffic().hasUnsent).toBe(true)
    writeFileSync(path('go'), '')
    await heard('result', 2)
    expect(handle.traffic()).toMatchObject({ hasUnsent: false, finishing: undefined })
  })

  test.each([
    ['Result', 7],
    ['Failure', 7],
    ['Refusal', 7],
    ['EarlyResult', 7],
    ['Items', undefined],
    ['Progress', undefined],
  ])('with half of a %s frame read, has finishing %s', async (type, finishing) => {
    const { run, handle } = await launch()
    const before = handle.traffic().bytesRead
    run('writePart', { type, id: 7, length: 500 }, { id: 7 })
    await until(() => handle.traffic().bytesRead === before + 500)
    expect(handle.traffic().finishing).toBe(finishing)
  })

  test('has nothing finishing while a header is incomplete', async () => {
    const { run, handle, heard } = await launch()
    run('echo', 1)
    await heard('result')
    const before = handle.traffic().bytesRead
    run('writePart', { type: 'Result', id: 2, length: 10 }, { id: 2 })
    await until(() => handle.traffic().bytesRead === before + 10)
    expect(handle.traffic().finishing).toBeUndefined()
  })
})
