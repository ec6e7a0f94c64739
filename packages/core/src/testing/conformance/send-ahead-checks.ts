import assert from 'node:assert/strict'
import { systemClock } from '../../support/timers.js'
import type { Job } from '../../transport/worker.js'
import { assertSame } from './assert-same.js'
import { type Check, range } from './check.js'
import type { Harness } from './harness.js'
import type { Probe } from './probe.js'
import type { ConformanceInput } from './task.js'

const echo: ConformanceInput = { act: 'echo', value: 'ran' }
const crash: ConformanceInput = { act: 'crash', value: 3 }

/** A job sent ahead, whose `startBy` is too far off to pass during a check. */
function ahead(harness: Harness, input: ConformanceInput = echo): Job {
  return harness.job(input, { startBy: systemClock.now() + 10 * harness.patience })
}

function assertResultOrder(probe: Probe, jobs: Job[], problem: string): void {
  const reported = probe.all('result').map(([id]) => id)
  const expected = jobs.map(({ id }) => id)
  assertSame(reported, expected, problem)
}

/** An idle worker that has returned its jobs goes on returning them, until a job comes that was not sent ahead. */
async function expectHalted(harness: Harness, probe: Probe, cause: string): Promise<void> {
  const later = ahead(harness)
  probe.run(later)
  await harness.expect(probe, later, 'returned', `that was sent ahead after ${cause}`)
  const resumed = [harness.job(echo), ahead(harness)]
  probe.run(...resumed)
  for (const job of resumed) await harness.expect(probe, job, 'result', 'once a job has come with no startBy')
}

/** What a transport promises with `sendsAhead`. */
export const sendAheadChecks: readonly Check[] = [
  {
    name: 'jobs sent ahead run one at a time, in order',
    async run(harness) {
      const probe = await harness.ready()
      const jobs = [harness.job({ act: 'wait', value: 30 }), ...range(50).map(() => ahead(harness))]
      probe.run(...jobs)
      for (const job of jobs) await harness.expect(probe, job, 'result')
      assertResultOrder(probe, jobs, 'Jobs sent ahead must run one at a time, in order')
    },
  },
  {
    name: 'an outcome is written before the next job starts',
    needs: ['spin'],
    async run(harness) {
      for (const outcome of ['result', 'failure'] as const) {
        const probe = await harness.ready()
        const first = harness.job(outcome === 'result' ? echo : { act: 'fail', value: 'no' })
        probe.run(first, ahead(harness, { act: 'spin', value: 3 * harness.patience }))
        await harness.expect(probe, first, outcome, 'while the next job blocks')
      }
    },
  },
  {
    name: 'a job whose startBy passes while it waits is returned, with all that follow',
    async run(harness) {
      const probe = await harness.ready()
      const first = harness.job({ act: 'wait', value: 150 })
      const late = harness.job(echo, { startBy: systemClock.now() + 100 })
      const behind = ahead(harness)
      probe.run(first, late, behind)
      await harness.expect(probe, first, 'result')
      await harness.expect(probe, late, 'returned', 'that is past its startBy')
      await harness.expect(probe, behind, 'returned', 'that is behind a late job')
      await expectHalted(harness, probe, 'a late job')
    },
  },
  {
    name: 'a job that arrives past its startBy is returned, and never runs',
    needs: ['crash'],
    async run(harness) {
      const probe = await harness.ready()
      const late = harness.job(crash, { startBy: systemClock.now() - 1 })
      probe.run(late)
      await harness.expect(probe, late, 'returned', 'that arrived past its startBy')
      const next = harness.job(echo)
      probe.run(next)
      await harness.expect(probe, next, 'result', 'after a returned job that must not run')
    },
  },
  {
    name: 'recall() returns the jobs sent ahead while the first still runs',
    async run(harness) {
      const [probe] = await harness.readyPair()
      const first = harness.endlessJob('wait')
      const rest = [ahead(harness), ahead(harness)]
      probe.run(first, ...rest)
      probe.call('recall')
      for (const job of rest) await harness.expect(probe, job, 'returned', 'after recall()')
      await harness.quietPeriod()
      assert.ok(probe.endOf(first) === undefined, 'recall() ended the job that was running.')
    },
  },
  {
    name: 'after recall() jobs sent ahead are returned until one comes with no startBy',
    async run(harness) {
      const probe = await harness.ready()
      const first = harness.job({ act: 'wait', value: 30 })
      probe.run(first)
      probe.call('recall')
      await harness.expect(probe, first, 'result')
      await expectHalted(harness, probe, 'recall()')
    },
  },
  {
    name: 'a job that is cancelled while it waits is returned, and never runs',
    needs: ['cancel'],
    async run(harness) {
      const probe = await harness.ready()
      const first = harness.endlessJob('wait')
      const waiting = ahead(harness)
      probe.run(first, waiting)
      probe.cancel(waiting)
      await harness.expect(probe, waiting, 'returned', 'that was cancelled while it waited')
      await harness.quietPeriod()
      assert.ok(probe.endOf(first) === undefined, 'cancel() of a waiting job ended the job that was running.')
      probe.cancel(first)
      await harness.waitForEnd(probe, first, 'the job to end after cancel()')
      await harness.quietPeriod()
    },
  },
  {
    name: 'after a failure with haltOnFailure the rest are returned',
    async run(harness) {
      const probe = await harness.ready()
      const failing = harness.job({ act: 'fail', value: 'no' }, { haltOnFailure: true })
      const next = ahead(harness)
      probe.run(failing, next)
      await harness.expect(probe, failing, 'failure')
      await harness.expect(probe, next, 'returned', 'after a failure with haltOnFailure')
      await expectHalted(harness, probe, 'a failure with haltOnFailure')
    },
  },
  {
    name: 'after a failure without haltOnFailure, or a result with it, the rest run',
    async run(harness) {
      const probe = await harness.ready()
      for (const first of [
        harness.job({ act: 'fail', value: 'no' }),
        harness.job(echo, { haltOnFailure: true }),
      ]) {
        const next = ahead(harness)
        probe.run(first, next)
        await harness.expect(probe, next, 'result', 'when no job with haltOnFailure has failed')
      }
    },
  },
  {
    name: 'every result before a crash is reported, so the first unanswered job is the one that crashed',
    needs: ['crash'],
    async run(harness) {
      const probe = await harness.ready()
      const before = [harness.job(echo), ...range(200).map(() => ahead(harness))]
      probe.run(...before, ahead(harness, crash), ahead(harness))
      await harness.waitForExit(probe, 'a crash')
      assertResultOrder(probe, before, "Each 'result' before a crash must be reported, and none after it")
    },
  },
]
