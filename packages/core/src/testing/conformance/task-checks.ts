import assert from 'node:assert/strict'
import { inspect } from 'node:util'
import { createPool } from '../../pool/create-pool.js'
import type { TaskTransport, Transport } from '../../transport/transport.js'
import type { Check, Trial } from './trial.js'

const takesMany = ({ takes }: Transport): boolean => takes === 'many'

async function assertEchoes(trial: Trial, value: unknown): Promise<void> {
  const job = trial.job({ act: 'echo', value })
  assert.deepEqual(trial.read(await trial.expect(await trial.start(job), job, 'result')), value)
}

/** What every worker that runs tasks does. */
export const taskChecks: readonly Check[] = [
  {
    name: 'JSON values cross unchanged',
    run: (trial) =>
      assertEchoes(trial, { text: 'two\nlines "é" 日本語 🎉 $(x)', list: [0, -1.5, true, null, '', [], {}] }),
  },
  {
    name: 'the values of structuredClone cross unchanged, and a function is refused',
    needs: 'structuredClone',
    async run(trial) {
      assert.throws(() => trial.job({ act: 'echo', value: () => {} }), 'prepare() took a function.')
      const map = new Map([[1n, new Set([undefined, Number.NaN])]])
      await assertEchoes(trial, { map, date: new Date(0), floats: new Float64Array([0.5]) })
    },
  },
  {
    name: 'prepare() captures the input',
    async run(trial) {
      const value = { list: ['before'] }
      const job = trial.job({ act: 'echo', value })
      value.list[0] = 'after'
      const output = await trial.expect(await trial.start(job), job, 'result')
      assert.deepEqual(trial.read(output), { list: ['before'] })
    },
  },
  {
    name: 'a payload can be sent again, as for a retry',
    async run(trial) {
      const first = trial.job({ act: 'echo', value: 'again' })
      for (const job of [first, { ...first, attempt: 2 }])
        assert.equal(trial.read(await trial.expect(await trial.start(job), job, 'result')), 'again')
    },
  },
  {
    name: 'a task that fails is reported with its error',
    async run(trial) {
      const job = trial.job({ act: 'fail', value: 'out of cheese' })
      assert.match(inspect(await trial.expect(await trial.start(job), job, 'failure')), /out of cheese/)
    },
  },
  {
    name: 'a worker takes one job after another, also after a failure',
    when: takesMany,
    async run(trial) {
      const probe = await trial.ready()
      for (const value of ['a', 'fail', 'b']) {
        const job = trial.job({ act: value === 'fail' ? 'fail' : 'echo', value })
        probe.run(job)
        if (value === 'fail') await trial.expect(probe, job, 'failure')
        else assert.equal(trial.read(await trial.expect(probe, job, 'result')), value)
      }
    },
  },
  {
    name: 'jobs that are given together each get their own result',
    when: (transport) => takesMany(transport) && transport.unsupported?.concurrency === undefined,
    async run(trial) {
      const probe = await trial.ready({ concurrency: 20 })
      const jobs = Array.from({ length: 20 }, (_, value) => trial.job({ act: 'echo', value }))
      probe.run(...jobs)
      for (const [value, job] of jobs.entries())
        assert.equal(trial.read(await trial.expect(probe, job, 'result')), value)
    },
  },
  {
    name: "'started' comes before the result",
    when: (transport) => transport.takes === 'many' && transport.reportsStart === true,
    async run(trial) {
      const job = trial.job({ act: 'wait', value: 100 })
      const probe = await trial.start(job)
      await trial.expect(probe, job, 'result')
      assert.deepEqual(probe.all('started'), [[job.id]])
    },
  },
  ...(['wait', 'spin'] as const).map(
    (act): Check => ({
      name: `kill() ends a worker whose task ${act}s`,
      needs: act === 'spin' ? act : undefined,
      async run(trial) {
        const probe = await trial.running(trial.endless(act))
        probe.handle.kill()
        await trial.exit(probe, 'kill()')
      },
    }),
  ),
  {
    name: 'a crash ends the job, and does not pass it off as never started',
    needs: 'crash',
    async run(trial) {
      const job = trial.job({ act: 'crash', value: 3 })
      const { name, args } = await trial.end(await trial.start(job), job)
      assert.ok(name === 'exit' || name === 'failure', `The job ended in '${name}'.`)
      if (name === 'exit') assert.ok(!(args[0] as { idle?: boolean }).idle, 'The task would run twice.')
    },
  },
  {
    name: 'cancel() ends a job that waits',
    needs: 'cancel',
    async run(trial) {
      const job = trial.endless('wait')
      const probe = await trial.running(job)
      probe.call('cancel', job.id, new Error('cancelled'))
      await trial.end(probe, job)
    },
  },
  {
    name: 'cancel() of a job that has ended does nothing',
    needs: 'cancel',
    when: takesMany,
    async run(trial) {
      const ended = trial.job({ act: 'echo', value: 1 })
      const next = trial.job({ act: 'wait', value: 20 })
      const probe = await trial.start(ended)
      await trial.expect(probe, ended, 'result')
      probe.run(next)
      probe.call('cancel', ended.id, new Error('too late'))
      await trial.expect(probe, next, 'result')
    },
  },
  {
    name: 'progress comes before the result',
    needs: 'progress',
    async run(trial) {
      const job = trial.job({ act: 'progress', value: { done: 1 } })
      const probe = await trial.start(job)
      await trial.expect(probe, job, 'result')
      assert.deepEqual(probe.all('progress'), [[job.id, { done: 1 }]])
    },
  },
  {
    name: 'a stream keeps to its credit, and goes on in order after pull()',
    needs: 'streams',
    async run(trial) {
      const job = trial.job({ act: 'count', value: 40 }, { credit: 16 })
      const probe = await trial.start(job)
      await trial.until('16 items', () => probe.all('item').length === 16)
      await trial.quiet()
      probe.pull(job.id, 100)
      await trial.expect(probe, job, 'result')
      assert.deepEqual(
        probe.all('item').map(([, item]) => Number(item)),
        Array.from({ length: 40 }, (_, item) => item),
      )
    },
  },
  {
    name: 'a pool maps inputs through it and closes',
    async run(trial) {
      const pool = createPool(trial.transport as TaskTransport, { globalLimit: false })
      const values = [1, 2, 3, 4, 5]
      let outputs: unknown
      let closed = false
      const finish = (outcome: unknown): Promise<void> => {
        outputs = outcome
        return pool.close()
      }
      pool
        .map(values.map((value) => ({ act: 'echo', value })))
        .then((all) => all.map((output) => trial.read(output)))
        .then(finish, finish)
        .then(() => {
          closed = true
        })
      await trial.until('the pool to finish and close', () => closed).finally(() => void pool.destroy())
      assert.deepEqual(outputs, values)
    },
  },
]
