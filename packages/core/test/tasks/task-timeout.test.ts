import { expect, test } from 'vitest'
import { range } from '../../../../test/support.js'
import { TaskTimeout } from '../../src/tasks/task-timeout.js'

const traffic = (bytesRead) => ({ bytesRead, hasUnsent: false })

test('each stall of the parent costs a task that writes output an eighth of its timeout', () => {
  const timeout = new TaskTimeout(800, 0, traffic(0))
  const isUp = range(8).map((stall) => timeout.count(1, (stall + 1) * 10_000, traffic(stall + 1)))
  expect(isUp.indexOf(true)).toBe(7)
})

test('a stall of the parent counts in full for a task that writes nothing', () => {
  expect(new TaskTimeout(800, 0, traffic(0)).count(1, 10_000, traffic(0))).toBe(true)
})
