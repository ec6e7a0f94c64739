import assert from 'node:assert/strict'
import { inspect } from 'node:util'
import { createPool } from '../../pool/create-pool.js'
import type { TaskTransport } from '../../transport/transport.js'
import type { Job } from '../../transport/worker.js'
import { assertSame, brief } from './assert-same.js'
import { allowsConcurrency, type Check, range, reportsStart, takesMany } from './check.js'
import type { Harness } from './harness.js'
import type { Probe } from './probe.js'

async function expectError(harness: Harness, probe: Probe, job: Job, text: string): Promise<void> {
  const error = await harness.expect(probe, job, 'failure')
  assert.ok(inspect(error).includes(text), `The 'failure' of job ${job.id} lacks '${text}': ${brief(error)}`)
}

/** Gives two live workers a job each. Both jobs have the id 1, since ids are unique only within a worker. */
async function startTwins(harness: Harness, act: 'echo' | 'fail' | 'progress'): Promise<[Probe, Job][]> {
  const jobs = range(2).map((index) => harness.job({ act, value: `worker ${index}` }, { id: 1 }))
  const twins = await Promise.all(
    jobs.map(async (job): Promise<[Probe, Job]> => [await harness.ready({}, job), job]),
  )
  if (takesMany(harness.transport)) for (const [probe, job] of twins) probe.run(job)
  return twins
}

/** That each job's reports reach that job. */
export const taskChecks: readonly Check[] = [
  {
    name: 'a task that fails is reported with its error',
    async run(harness) {
      const job = harness.job({ act: 'fail', value: 'out of cheese' })
      await expectError(harness, await harness.start(job), job, 'out of cheese')
    },
  },
  {
    name: 'a worker takes one job after another, also after a failure',
    when: takesMany,
    async run(harness) {
      const probe = await harness.ready()
      for (const value of ['a', 'fail', 'b']) {
        const job = harness.job({ act: value === 'fail' ? 'fail' : 'echo', value })
        probe.run(job)
        if (value === 'fail') await harness.expect(probe, job, 'failure')
        else await harness.expectOutput(probe, job, value)
      }
    },
  },
  {
    name: 'a job may have any id below 2^31',
    async run(harness) {
      const job = harness.job({ act: 'echo', value: 'last' }, { id: 2 ** 31 - 1 })
      await harness.expectOutput(await harness.start(job), job, 'last')
    },
  },
  {
    name: 'jobs that are given together each get their own outcome',
    when: allowsConcurrency,
    async run(harness) {
      const probe = await harness.ready({ concurrency: 21 })
      // The first job ends last, so that outcomes which are matched by order go astray.
      const slow = harness.job({ act: 'wait', value: 50 })
      const fails = (index: number): boolean => index % 5 > 2
      const jobs = range(20).map((at) => harness.job({ act: fails(at) ? 'fail' : 'echo', value: `<${at}>` }))
      probe.run(slow, ...jobs)
      for (const [index, job] of jobs.entries()) {
        if (fails(index)) await expectError(harness, probe, job, `<${index}>`)
        else await harness.expectOutput(probe, job, `<${index}>`)
      }
      await harness.expect(probe, slow, 'result')
    },
  },
  {
    name: 'two workers each report their own outcomes',
    async run(harness) {
      for (const [index, [probe, job]] of (await startTwins(harness, 'echo')).entries())
        await harness.expectOutput(probe, job, `worker ${index}`)
      for (const [index, [probe, job]] of (await startTwins(harness, 'fail')).entries())
        await expectError(harness, probe, job, `worker ${index}`)
    },
  },
  {
    name: "'started' comes while the job runs",
    when: reportsStart,
    async run(harness) {
      const job = harness.endlessJob('wait')
      const probe = await harness.startRunning(job)
      assert.ok(probe.endOf(job) === undefined, "'started' was reported only when the job had ended.")
    },
  },
  {
    name: "the task gets the job's attempt",
    async run(harness) {
      if (!(await harness.optionalActs()).includes('attempt')) return
      const job = harness.job({ act: 'attempt', value: null }, { attempt: 3 })
      assertSame(await harness.outputOf(job), 3, 'job.attempt did not reach the task')
    },
  },
  {
    name: "the job's name chooses the task",
    needs: ['names'],
    async run(harness) {
      // A worker that sees nothing of a job but its input, as a command does, has only one task.
      if (!(await harness.optionalActs()).includes('attempt')) return
      const job = harness.job({ act: 'echo', value: 'ran' }, { name: 'noSuchTask' })
      const { name } = await harness.waitForEnd(await harness.start(job), job, 'an unknown task to fail')
      assert.ok(name !== 'result', 'job.name did not reach the worker: an unknown name ran the default task.')
    },
  },
  {
    name: 'progress comes before the result, from the worker that runs the job',
    needs: ['progress'],
    async run(harness) {
      for (const [index, [probe, job]] of (await startTwins(harness, 'progress')).entries()) {
        await harness.expect(probe, job, 'result')
        assertSame(probe.valuesOf('progress', job), [`worker ${index}`], "The job's 'progress' is wrong")
      }
    },
  },
  {
    name: 'jobs that are given together each get their own progress',
    needs: ['progress'],
    when: allowsConcurrency,
    async run(harness) {
      const probe = await harness.ready({ concurrency: 3 })
      const jobs = range(3).map((done) => harness.job({ act: 'progress', value: { done } }))
      probe.run(...jobs)
      for (const [done, job] of jobs.entries()) {
        await harness.expect(probe, job, 'result')
        assertSame(probe.valuesOf('progress', job), [{ done }], "The job's 'progress' is wrong")
      }
    },
  },
  {
    name: 'progress comes in order',
    needs: ['progress'],
    async run(harness) {
      if (!(await harness.optionalActs()).includes('steps')) return
      const job = harness.job({ act: 'steps', value: 10 })
      const probe = await harness.start(job)
      await harness.expect(probe, job, 'result')
      assertSame(probe.valuesOf('progress', job), range(10), "Each 'progress' must come once and in order")
    },
  },
  {
    name: 'a pool maps inputs through it and closes',
    async run(harness) {
      const pool = createPool(harness.transport as TaskTransport, { globalLimit: false })
      const values = [1, 2, 3, 4, 5]
      let outputs: unknown
      let closed = false
      const finish = (outcome: unknown): Promise<void> => {
        outputs = outcome
        return pool.close()
      }
      pool
        .map(values.map((value) => ({ act: 'echo', value })))
        .then((all) => all.map((output) => harness.read(output)))
        .then(finish, finish)
        .then(() => {
          closed = true
        })
      await harness.waitFor('the pool to finish and close', () => closed).finally(() => void pool.destroy())
      assertSame(outputs, values, "The pool's outputs are wrong")
    },
  },
]
