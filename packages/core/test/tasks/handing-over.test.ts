import { inspect } from 'node:util'
import { createPool } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'
import { expect } from 'vitest'
import { rejection } from '../../../../test/support.js'
import { test, track } from '../support.js'

/** A pool whose transport shows its jobs to `spy` before it runs them. */
function poolWith(spy) {
  const fake = fakeTransport({ tasks: { default: (input) => input } })
  function launch(context, events) {
    const handle = fake.launch(context, events)
    return {
      stop: () => handle.stop(),
      kill: () => handle.kill(),
      run(jobs) {
        spy(jobs)
        handle.run(jobs)
      },
    }
  }
  return track(createPool({ takes: 'many', prepare: (input) => input, launch }, { max: 1 }))
}

test('a job is plain data', async () => {
  const seen = []
  await poolWith((jobs) => seen.push(...structuredClone(jobs))).run('a', { priority: 2, timeout: 50 })
  expect(seen).toEqual([
    {
      id: 1,
      name: 'default',
      payload: 'a',
      attempt: 1,
      priority: 2,
      timeout: 50,
      credit: 0,
      startBy: Infinity,
      haltOnFailure: false,
    },
  ])
})

test("a throw from a transport's run fails that task alone", async () => {
  const pool = poolWith(([job]) => {
    if (job.payload === 'bad') throw new Error('cannot send it')
  })
  const [error, next] = await Promise.all([rejection(pool.run('bad')), pool.run('good')])
  expect(error).toMatchObject({
    code: 'ERR_POOL_WORKER_EXITED',
    message: expect.stringContaining('cannot send it'),
  })
  expect(next).toBe('good')
})

test('a worker prints with its present values', async () => {
  const pool = poolWith(() => {})
  await pool.run(1)
  expect(inspect(pool.workers[0])).toMatch(/state: 'ready',.*tasks: 1,/s)
})
