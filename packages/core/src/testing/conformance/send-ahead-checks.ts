import assert from 'node:assert/strict'
import { systemClock } from '../../support/timers.js'
import type { Job } from '../../transport/worker.js'
import type { ConformanceInput } from './task.js'
import type { Check, Trial } from './trial.js'

const echo: ConformanceInput = { act: 'echo', value: 'ran' }

function ahead(trial: Trial, input: ConformanceInput = echo): Job {
  return trial.job(input, { startBy: systemClock.now() + 2 * trial.patience })
}

/** What a transport promises with `sendsAhead`. */
export const sendAheadChecks: readonly Check[] = [
  {
    name: 'jobs sent ahead run one at a time, in order',
    async run(trial) {
      const probe = await trial.ready()
      const jobs = [trial.job({ act: 'wait', value: 30 }), ...Array.from({ length: 50 }, () => ahead(trial))]
      probe.run(...jobs)
      for (const job of jobs) await trial.expect(probe, job, 'result')
      assert.deepEqual(
        probe.all('result').map(([id]) => id),
        jobs.map(({ id }) => id),
      )
    },
  },
  {
    name: 'a job past its startBy is returned, with all that follow until one has no lease',
    async run(trial) {
      const probe = await trial.ready()
      const first = trial.job({ act: 'wait', value: 30 })
      const late = trial.job(echo, { startBy: systemClock.now() + 5 })
      const behind = ahead(trial)
      probe.run(first, late, behind)
      await trial.expect(probe, first, 'result')
      await trial.expect(probe, late, 'returned')
      await trial.expect(probe, behind, 'returned')
      const later = ahead(trial)
      probe.run(later)
      await trial.expect(probe, later, 'returned')
      const resumed = [trial.job(echo), ahead(trial)]
      probe.run(...resumed)
      for (const job of resumed) await trial.expect(probe, job, 'result')
    },
  },
  {
    name: 'recall() returns the jobs sent ahead while the first still runs',
    async run(trial) {
      const probe = await trial.ready()
      const first = trial.endless('wait')
      const rest = [ahead(trial), ahead(trial)]
      probe.run(first, ...rest)
      probe.call('recall')
      for (const job of rest) await trial.expect(probe, job, 'returned')
      assert.equal(probe.endOf(first.id), undefined)
    },
  },
  {
    name: 'a job that is cancelled while it waits is returned',
    needs: 'cancel',
    async run(trial) {
      const probe = await trial.ready()
      const first = trial.endless('wait')
      const waiting = ahead(trial)
      probe.run(first, waiting)
      probe.call('cancel', waiting.id, new Error('cancelled'))
      await trial.expect(probe, waiting, 'returned')
    },
  },
  ...[true, false].map(
    (haltOnFailure): Check => ({
      name: `after a failure ${haltOnFailure ? 'with haltOnFailure the rest are returned' : 'the rest run'}`,
      async run(trial) {
        const probe = await trial.ready()
        const failing = trial.job({ act: 'fail', value: 'no' }, { haltOnFailure })
        const next = ahead(trial)
        probe.run(failing, next)
        await trial.expect(probe, failing, 'failure')
        await trial.expect(probe, next, haltOnFailure ? 'returned' : 'result')
      },
    }),
  ),
  {
    name: 'every result before a crash is reported, so the first unanswered job is the one that crashed',
    needs: 'crash',
    async run(trial) {
      const probe = await trial.ready()
      const before = [trial.job(echo), ...Array.from({ length: 200 }, () => ahead(trial))]
      probe.run(...before, ahead(trial, { act: 'crash', value: 3 }), ahead(trial))
      await trial.exit(probe, 'a crash')
      assert.deepEqual(
        probe.all('result').map(([id]) => id),
        before.map(({ id }) => id),
      )
    },
  },
]
