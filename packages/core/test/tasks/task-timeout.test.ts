import { expect, test } from 'vitest'
import { TaskTimeout } from '../../src/tasks/task-timeout.js'

const JOB = 7
const quiet = () => ({ bytesRead: 500, hasUnsent: false })

/** When a timeout of 800 ms that began at 1000 is up, if the parent is blocked until `freeAt`. Gives up at 10,000. */
function endOf(trafficAt, freeAt = 0) {
  const timeout = new TaskTimeout(800, 1000, trafficAt(1000))
  for (let time = Math.max(timeout.dueAt, freeAt); time < 10_000; time = timeout.dueAt)
    if (timeout.count(JOB, time, trafficAt(time))) return time
  return 'never'
}

const flowing = (finishing) => (time) => ({ bytesRead: time, hasUnsent: false, finishing })
const unsent = () => ({ ...quiet(), hasUnsent: true })

test.each([
  ['no traffic is known', () => undefined],
  ['nothing moves', quiet],
  ['the worker keeps printing', flowing(undefined)],
  ['the worker never reads its input', unsent],
  ["another job's outcome is arriving", flowing(JOB + 1)],
  ['its outcome has stopped arriving', () => ({ ...quiet(), finishing: JOB })],
])('a free parent ends the task on time when %s', (_, trafficAt) => {
  expect(endOf(trafficAt)).toBe(1800)
})

test.each([
  ['counts in full if no traffic is known', () => undefined, 5000],
  ['counts in full if nothing moves', quiet, 5000],
  ['counts as one step if output was waiting', flowing(undefined), 5700],
  ['counts as one step if input is waiting', unsent, 5700],
  [
    'counts as one step if input waited when the step began',
    (time) => ({ ...quiet(), hasUnsent: time === 1000 }),
    5700,
  ],
  [
    'counts as one step if input waited during the step',
    (time) => ({ ...quiet(), queuedWrites: Number(time > 1000) }),
    5700,
  ],
])("a parent's delay %s", (_, trafficAt, end) => {
  expect(endOf(trafficAt, 5000)).toBe(end)
})

test("no time counts while the job's own outcome is arriving", () => {
  expect(endOf(flowing(JOB))).toBe('never')
})
