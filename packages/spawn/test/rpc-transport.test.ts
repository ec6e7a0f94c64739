import { spawnWorker } from '@pool/spawn'
import { describe, expect, test } from 'vitest'
import { block, MB, range, until } from '../../../test/support.js'
import { drive } from './driver.js'
import { commandPool, fixture, python3 } from './support.js'

const transport = (args = [], options = {}) =>
  spawnWorker([python3, fixture('worker.py'), ...args], { output: 'events', ...options })

/** A stream of items of about 10 KB. */
const blocks = (count, byteCredit = MB) => ({ id: 1, name: 'blocks', input: count, credit: 8192, byteCredit })
const echo = { id: 2, input: { act: 'echo', value: 'answer' } }
const longWait = { id: 2, input: { act: 'wait', value: 50_000 } }

test('a stream stops at its byte credit, and its result waits behind its items', async () => {
  const { handle, run, all, first } = drive(transport(['--in-turn']))
  run(blocks(10, 25_000), echo)
  await first('result', 2)
  expect([all('item').length, all('result', 1)]).toEqual([3, []])
  handle.pull(1, 100, 0)
  expect(all('item')).toHaveLength(3)
  handle.pull(1, 0, MB)
  expect([all('item').length, all('result', 1)[0][1]]).toEqual([10, undefined])
})

test("a stream's plain result is reported once, as an item, and null not at all", async () => {
  const { run, all, first } = drive(transport(['--in-turn']))
  run({ ...blocks(0), id: 1 }, { ...echo, credit: 16 })
  await first('result', 2)
  expect(all('item')).toEqual([[2, 'answer', expect.any(Number)]])
  expect(all('result').map(([, value]) => value)).toEqual([undefined, undefined])
})

test('sizes are those of the JSON, with the items that a result collects', async () => {
  const { prepare, sizeOf } = transport()
  expect(sizeOf(prepare('x'.repeat(98), 'default'))).toBe(100)
  const { run, first } = drive(transport())
  run({ name: 'blocks', input: 10 }, { id: 2, input: { act: 'fail', value: 'x'.repeat(50_000) } })
  expect((await first('result', 1))[3] / 100_000).toBeCloseTo(1, 1)
  expect((await first('failure', 2))[3] / 50_000).toBeCloseTo(1, 1)
})

test('traffic counts an unfinished line, and a request that the pipe has no room for', async () => {
  const { handle, run, first } = drive(transport())
  run({ name: 'raw', input: 'x'.repeat(4 * MB) })
  expect(handle.traffic()).toEqual({ bytesRead: 0, hasUnsent: true, queuedWrites: 1 })
  await first('ready')
  await until(() => handle.traffic().bytesRead === 4 * MB)
  expect(handle.traffic().hasUnsent).toBe(false)
})

test('what a worker wrote before it exited arrives, though the parent was blocked', async () => {
  const { run, first } = drive(transport())
  run({ name: 'lastWords', input: `{"jsonrpc":"2.0","id":ID,"result":"${'x'.repeat(100_000)}"}\n` })
  block(1000)
  expect((await first('result'))[1]).toHaveLength(100_000)
})

describe('a stream that shares its pipe with another call', () => {
  test('has a bounded backlog for as long as its consumer takes items', async () => {
    const { handle, run, all, itemBytes } = drive(transport())
    const clock = commandPool()
    run(blocks(100_000), longWait)
    await until(() => handle.traffic().bytesRead > 2 * MB)
    // Longer in all than a stall, which each pull must postpone.
    for (const _ of range(30)) {
      handle.pull(1, 0, 20_000)
      await clock.run(['sleep', 0.05])
    }
    expect(handle.traffic().bytesRead - itemBytes()).toBeLessThan(1.5 * MB)
    expect(all('failure')).toEqual([])
  })

  test('lets the call through when its consumer awaits that call, and loses no item', async () => {
    const { handle, run, all, first } = drive(transport(['--in-turn']))
    run(blocks(400), echo)
    await first('result', 2)
    handle.pull(1, 0, 100 * MB)
    expect(all('item').map(([, [number]]) => number)).toEqual(range(400))
  })

  test('does not delay the answer to a cancel', async () => {
    const { handle, run, all } = drive(transport())
    run(blocks(100_000), longWait)
    await until(() => handle.traffic().bytesRead > 2 * MB)
    handle.cancel(2)
    await until(() => {
      // A pull rules out a stall, which would also let the answer through.
      handle.pull(1, 0, 0)
      return all('failure', 2).length > 0
    })
  })

  test('fails alone, naming the cause, when its backlog passes maxBuffer', async () => {
    const { run, all, first } = drive(transport(['--in-turn'], { maxBuffer: '1.5MB' }))
    run(blocks(600), echo)
    const [, error] = await first('failure', 1)
    expect(error).toMatchObject({
      code: 'ERR_POOL_TOO_LARGE',
      message: expect.stringMatching(/maxBuffer.*other calls/),
    })
    await first('result', 2)
    expect([all('failure').length, all('result', 1), all('output'), all('exit')]).toEqual([1, [], [], []])
  })

  test('costs its worker if it has failed and goes on for stopTimeout', async () => {
    const worker = transport(['--in-turn'], { maxBuffer: '100KB' })
    const { run, all, first } = drive(worker, undefined, { stopTimeout: 100 })
    run(blocks(1_000_000), echo)
    const [{ error }] = await first('exit')
    expect(error.message).toContain("did not end the task 'blocks'")
    expect(all('failure', 1)[0][1].code).toBe('ERR_POOL_TOO_LARGE')
  })
})

test('a stream that is alone on its worker waits for its consumer, whatever maxBuffer is', async () => {
  const { handle, run, all, first } = drive(transport([], { maxBuffer: '11KB' }))
  run(blocks(200, 1))
  await first('item')
  await commandPool().run(['sleep', 1.2])
  handle.pull(1, 0, 100 * MB)
  await first('result')
  expect(all('item')).toHaveLength(200)
})
