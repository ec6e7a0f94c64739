import { describe, expect, onTestFinished, test } from 'vitest'
import { brokenJobs } from './broken/jobs.js'
import { brokenLifecycles } from './broken/lifecycle.js'
import { brokenReports } from './broken/reports.js'
import { brokenSendAhead } from './broken/send-ahead.js'
import { brokenStreams } from './broken/streams.js'
import { withHandle } from './broken/tamper.js'
import { registered } from './registered.js'

/** The messages with which the checks whose names match `only` fail. */
async function failures(options, only, patience) {
  const checks = registered({ ...options, patience }).filter(([name]) => only.test(name))
  expect(checks).not.toHaveLength(0)
  const outcomes = await Promise.allSettled(checks.map(([, run]) => run()))
  return outcomes.map((outcome) => outcome.reason?.message ?? 'passed').join('\n')
}

async function expectFailure(options, only, message) {
  // A lost report costs the whole patience, so a short one is tried first. On a busy machine that may run
  // out at an earlier step of the check, and then a long patience decides.
  const quick = await failures(options, only, 300)
  expect(message.test(quick) ? quick : await failures(options, only, 10_000)).toMatch(message)
}

describe.concurrent.each([
  ['reports', brokenReports],
  ['lifecycles', brokenLifecycles],
  ['jobs', brokenJobs],
  ['streams', brokenStreams],
  ['sending ahead', brokenSendAhead],
])('the suite names the fault in %s', (_, rows) => {
  test.each(rows)('%s', (_fault, options, only, message) => expectFailure(options, only, message))
})

test('the suite names a worker that holds the process open', async () => {
  const holding = withHandle(() => {
    // Several, so that a handle of an earlier test that closes meanwhile cannot hide the fault.
    for (const { port1 } of Array.from({ length: 10 }, () => new MessageChannel())) {
      port1.on('message', () => {})
      onTestFinished(() => port1.close())
    }
    return {}
  })
  await expectFailure(holding, /hold the process/, /unref\(\)/)
})
