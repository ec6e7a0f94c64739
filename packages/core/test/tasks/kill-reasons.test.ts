import { expect } from 'vitest'
import { rejection } from '../../../../test/support.js'
import { setUp, sleep, test } from '../support.js'

const deaf = { ms: 60_000, deaf: true }

test('a task that shares a worker with one that ignores its timeout is told so', async () => {
  const { pool } = setUp({ size: 1, concurrency: 2 }, { onRequest: () => sleep(60_000) })
  await pool.ready()
  const exits = []
  pool.on('worker:exit', (_, { reason }) => exits.push(reason))
  const [, sibling, request] = await Promise.all(
    [pool.run(deaf, { timeout: 100 }), pool.run(deaf), pool.workers[0].request('slow')].map(rejection),
  )
  for (const { code, message } of [sibling, request]) {
    expect(code).toBe('ERR_POOL_WORKER_EXITED')
    expect(message).toMatch(/killed by the pool, because task 'default' .* timeout or abort/)
    expect(message).not.toMatch(/memory/)
  }
  expect(exits).toEqual(['cancelled'])
})

test('a request is told that its worker was killed at stopTimeout, or by destroy', async () => {
  for (const [end, reason] of Object.entries({ close: /stopTimeout/, destroy: /destroyed/ })) {
    const never = () => new Promise(() => {})
    const { pool } = setUp({ size: 1 }, { onRequest: never, onStop: never })
    await pool.ready()
    const request = rejection(pool.workers[0].request('slow'))
    await pool[end]()
    expect((await request).message).toMatch(reason)
  }
})
