import { createPool } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'
import { expect } from 'vitest'
import { MB } from '../../../../test/support.js'
import { sleep, test, track } from '../support.js'

/** A pool of one worker that has learnt that each named task is tiny. `sent` lists the jobs from then on. */
async function setUpTiny(names, declared?) {
  const task = (input) => input.ms && sleep(input.ms)
  const fake = fakeTransport({
    sendsAhead: true,
    tasks: Object.fromEntries(names.map((name) => [name, task])),
  })
  const sent = []
  function launch(context, events) {
    const handle = fake.launch(context, events)
    return { ...handle, run: (jobs) => sent.push(...jobs) && handle.run(jobs) }
  }
  const pool = track(createPool({ ...fake, ...declared, launch }, { size: 1 }))
  for (const name of names) await pool.task(name).run({})
  sent.length = 0
  return { pool, sent }
}

const isAhead = (job) => job.startBy !== Infinity

test('a task that has been handed back twice waits for a free worker', async () => {
  const names = ['a', 'b', 'c', 'd', 'last']
  const { pool, sent } = await setUpTiny(names)
  await Promise.all(names.map((name) => pool.task(name).run({ ms: 100 })))
  expect(sent.filter(({ name }) => name === 'last').map(isAhead)).toEqual([true, true, false])
})

test('a tiny task with a large input is not sent ahead', async () => {
  const { pool, sent } = await setUpTiny(['default'], { sizeOf: ({ size = 0 }) => size })
  await Promise.all([0, 0, 8 * MB].map((size) => pool.run({ size })))
  expect(sent.map(isAhead)).toEqual([false, true, false])
})

test('a few tiny tasks are shared evenly among the workers', async () => {
  const fake = fakeTransport({ sendsAhead: true, tasks: { default: () => {} } })
  const sent = [0, 0]
  function launch(context, events) {
    const handle = fake.launch(context, events)
    function run(jobs) {
      sent[context.slot] += jobs.length
      handle.run(jobs)
    }
    return { ...handle, run }
  }
  const pool = track(createPool({ ...fake, launch }, { size: 2 }))
  await pool.ready()
  await pool.run()
  sent.fill(0)
  await Promise.all(Array.from({ length: 20 }, () => pool.run()))
  expect(sent).toEqual([10, 10])
})

test('calls that follow one another need no update of the pool', async () => {
  let updates = 0
  const counter = { checkWorker() {}, isExceeded: () => ++updates < 0 }
  const fake = fakeTransport({ sendsAhead: true, tasks: { default: () => {} } })
  const pool = track(createPool(fake, { size: 2, limits: [counter] }))
  await pool.ready()
  for (let call = 0; call < 5; call++) await pool.run()
  const before = updates
  for (let call = 0; call < 100; call++) await pool.run()
  expect([before > 0, updates - before]).toEqual([true, 0])
})
