// Tests that every transport must pass with real processes. `open(options)` gives a pool whose task depends on its input:
//   { size }                returns a text of that length
//   { text }                returns the length of the text, as a text, `delay` seconds after reading it
//   { small, large, size }  yields `small` short items, then `large` items of that length
// With `gate`, a task first waits for that file. With `log`, it adds a byte to that file for each output or large item.
import { writeFileSync } from 'node:fs'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { block, collect, folderOf, MB, outputLog, range, rejection, runNode, until } from './support.js'

const textOf = (output) => output.stdout ?? output

async function drain(iterable) {
  for await (const _ of iterable);
}

/**
 * No event says that a producer has stopped. So each consumer waits while a second pool does the same work in full,
 * which is long enough for a producer that is not held back to pass the bound.
 */
export function testSlowConsumers(open, { smallTasks = 3000, streamBound = 10 * MB, elsewhere = 0 } = {}) {
  describe('when outputs start small and turn large, a slow consumer', () => {
    test('holds a stream back at its window, and still gets every item', async () => {
      const { log, made } = outputLog()
      const input = { small: 20_000, large: 192, size: MB / 4 }
      let read = 0
      let mostAhead = 0
      for await (const item of open({ max: 1 }).stream({ ...input, log })) {
        if (item.length < input.size) continue
        if (++read === 1) await drain(open({ max: 1 }).stream(input))
        mostAhead = Math.max(mostAhead, made() - read)
      }
      expect(read).toBe(input.large)
      expect(mostAhead * input.size).toBeLessThanOrEqual(streamBound)
    })

    const LARGE = 48
    const SIZE = 2 * MB
    /** Beyond the 32 MB, each of the two workers may have made a few outputs that the parent has not read yet. */
    const BOUND = 48 * MB + elsewhere
    const small = range(smallTasks).map(() => ({ size: 1 }))
    const large = (more) => range(LARGE).map(() => ({ size: SIZE, ...more }))

    async function waitWhileHeldBack(made) {
      await until(() => made() > 0)
      await drain(open({ max: 2 }).settle(large()))
    }

    test.each([false, true])('holds back the tasks of a settle with ordered: %s', async (ordered) => {
      const { log, made } = outputLog()
      let read = 0
      let mostAhead = 0
      for await (const { value } of open({ max: 2 }).settle([...small, ...large({ log })], { ordered })) {
        if (textOf(value).length < SIZE) continue
        if (++read === 1) await waitWhileHeldBack(made)
        mostAhead = Math.max(mostAhead, made() - read)
      }
      expect([read, made()]).toEqual([LARGE, LARGE])
      expect(mostAhead * SIZE).toBeLessThanOrEqual(BOUND)
    })

    test('of an ordered settle has a bounded amount waiting behind one slow task', async () => {
      const { log, made } = outputLog()
      const gate = folderOf()('gate')
      const inputs = [...small, { gate }, ...large({ log })]
      const outcomes = collect(open({ max: 2 }).settle(inputs, { ordered: true }))
      await until(() => made() * SIZE >= 30 * MB)
      await waitWhileHeldBack(made)
      expect(made() * SIZE).toBeLessThanOrEqual(BOUND)
      writeFileSync(gate, '')
      expect((await outcomes).map(({ index, ok }) => ok && index)).toEqual(range(inputs.length))
    })
  })
}

export function testBlockedParent(open) {
  test('a parent that is blocked past a timeout fails the stuck task, and no large one that was quick', async () => {
    const timeout = 1000
    const path = folderOf()
    const pools = range(3).map(() => open({ max: 1 }))
    await Promise.all(pools.map((pool) => pool.run({})))
    const output = pools[0].run({ gate: path('open'), size: 6 * MB }, { timeout })
    const input = pools[1].run({ gate: path('open'), text: 'y'.repeat(6 * MB) }, { timeout })
    const stuck = rejection(pools[2].run({ gate: path('shut') }, { timeout }))
    while (pools.some((pool) => pool.stats().running === 0)) await nextTurn()
    writeFileSync(path('open'), '')
    block(timeout + 100)
    const [made, counted, error] = await Promise.all([output, input, stuck])
    expect(textOf(made).length).toBe(6 * MB)
    expect(Number(textOf(counted))).toBe(6 * MB)
    expect(error).toMatchObject({ code: 'ERR_POOL_TIMEOUT' })
  })

  // A pipe holds 64 KB and a socket about 200 KB, so the rest of one of these inputs leaves in a single write.
  test('a blocked parent does not fail a task whose input leaves in full as soon as the parent is free', async () => {
    const timeout = 1000
    const sizes = [100_000, 300_000]
    const pools = sizes.map(() => open({ max: 1 }))
    await Promise.all(pools.map((pool) => pool.run({})))
    await nextTurn()
    const runs = sizes.map((size, at) => pools[at].run({ text: 'y'.repeat(size), delay: 0.1 }, { timeout }))
    await new Promise((resolve) => process.nextTick(resolve))
    expect(pools.map((pool) => pool.stats().running)).toEqual([1, 1])
    block(timeout + 100)
    expect((await Promise.all(runs)).map((output) => Number(textOf(output)))).toEqual(sizes)
  })
}

export function testUnreadStreams(open, methods = ['reload', 'close']) {
  const codes = { reload: 'ERR_POOL_TIMEOUT', close: 'ERR_POOL_CLOSED' }

  describe.each([
    ['has filled its window', { small: 0, large: 1000, size: MB / 4 }],
    ['has only small items', { small: 5_000_000, large: 0, size: 0 }],
  ])('an unread stream that %s', (_, input) => {
    test.each(methods)('is cancelled, so that %s settles', async (method) => {
      const pool = open({ max: 1, stopTimeout: 100 })
      const stream = pool.stream(input)
      await stream.next()
      await pool[method]()
      expect(await rejection(drain(stream))).toMatchObject({ code: codes[method] })
      if (method === 'reload') expect(textOf(await pool.run({ size: 3 }))).toHaveLength(3)
    })
  })
}

/** What `usePool` of fixtures/fake-timers.js resolves with. */
export const usedPool = (outputs) => ({ outputs, items: 100, timedOut: 'ERR_POOL_TIMEOUT', workers: 0 })

/** `transports` is the code of an array of transports. It runs in the folder `cwd`, and may await imports. */
export function testFakeTimers(transports, count, cwd) {
  const helpers = JSON.stringify(new URL('./fixtures/fake-timers.js', import.meta.url))
  const cases = ['node:test', 'sinon'].flatMap((library) =>
    ['before', 'after'].map((when) => [library, when]),
  )

  // These parents mostly wait, so they run side by side.
  test('pools work under the fake timers of node:test and sinon, installed before or after the import', async () => {
    const runs = cases.map(async ([library, when]) => {
      const main = `
        import { fakeTimers, usePool } from ${helpers}
        ${when === 'before' ? `fakeTimers('${library}')` : ''}
        const { createPool } = await import('@pool/core')
        const transports = ${transports}
        ${when === 'after' ? `fakeTimers('${library}')` : ''}
        const used = await Promise.all(transports.map((each) => usePool(createPool(each, { max: 1 }), ${count})))
        for (const each of used) console.log(JSON.stringify(each))`
      const { code, stdout, stderr } = await runNode(['--no-warnings', '--input-type=module', '-e', main], {
        cwd,
      }).ended
      expect({ code, stderr }, `${library}, ${when}`).toEqual({ code: 0, stderr: '' })
      for (const line of stdout.trim().split('\n')) expect(JSON.parse(line)).toEqual(usedPool(count))
    })
    await Promise.all(runs)
  })
}
