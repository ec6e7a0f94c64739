import { spawn, spawnWorker } from '@pool/spawn'
import { describe, expect, test } from 'vitest'
import { testBlockedParent, testSlowConsumers, testUnreadStreams } from '../../../test/real-pools.js'
import { collect, MB } from '../../../test/support.js'
import { sizedCommand } from './fixtures/sized.js'
import { fixture, poolOf, python3 } from './support.js'

describe.each([
  ['spawn', () => spawn(sizedCommand), 20, ['close']],
  ['spawnWorker', () => spawnWorker([python3, fixture('sized.py')]), 1000, ['reload', 'close']],
])('%s', (_, transport, smallTasks, cancelledBy) => {
  const open = (options) => poolOf(transport(), options)

  testSlowConsumers(open, { smallTasks })
  testBlockedParent(open)
  testUnreadStreams(open, cancelledBy)
})

test('reload does not wait for a running command, so its unread stream stays whole', async () => {
  const pool = poolOf(spawn(sizedCommand), { stopTimeout: 100 })
  const stream = pool.stream({ small: 0, large: 64, size: MB / 4 })
  await stream.next()
  await pool.reload()
  expect(pool.stats().running).toBe(1)
  expect((await collect(stream)).length).toBe(63)
})
