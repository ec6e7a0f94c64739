import { expect, test } from 'vitest'
import { WorkerJobs } from '../../src/tasks/worker-jobs.js'

// A billion tasks are too many to run. The tests of `recycle.tasks` show that a worker goes when none are left.
test('a worker that has no recycle.tasks is still recycled before its job ids reach 2^31', () => {
  const settings = { concurrency: 1, recycle: { tasks: Infinity } }
  const jobs = new WorkerJobs({ context: { settings } }, { generation: { transport: { takes: 'many' } } })
  expect(jobs.tasksLeft).toBeLessThan(2 ** 31)
})
